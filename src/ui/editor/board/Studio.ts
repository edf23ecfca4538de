import type { Baker } from '../../../art/terrain/bake.worker';
import BakeWorker from '../../../art/terrain/bake.worker?worker';
import type { Part } from '../../../art/terrain/layout/part';
import { type Site, surveySite } from '../../../art/terrain/layout/site';
import type { Terrain } from '../../../board/terrain';
import type { LevelFile } from '../../../content/level';
import { employ } from '../../../match/workers/employ';

/** Scenery is laid out from a level's file and terrain alone, so an unfinished map has some too. */
export const unfinishedLevel = (file: LevelFile, terrain: Terrain) => ({
  file,
  terrain,
  deployment: [],
  prize: [],
  objectives: { stash: [], caches: [], checkpoints: [] },
});

export const siteOf = (file: LevelFile, terrain: Terrain, quarter = 0) =>
  surveySite(unfinishedLevel(file, terrain), quarter);

export interface Baked {
  picture: ImageBitmap;
  part: Part;
  scale: number;
}

export function drawBaked(brush: CanvasDrawImage & CanvasCompositing, { picture, part, scale }: Baked) {
  const [left, top] = [part.bounds.left, part.bounds.top].map((edge) => Math.floor(edge * scale) / scale);
  brush.globalCompositeOperation = part.additive ? 'lighter' : 'source-over';
  brush.drawImage(picture, left, top, picture.width / scale, picture.height / scale);
}

/** The battle's own scenery painter, without Phaser. */
export class Studio {
  private furnished: Site | undefined;
  private readonly painter = employ<Baker>({
    name: 'The scenery painter',
    start: () => new BakeWorker(),
    brief: (baker) => {
      this.furnished = undefined;
      return baker.open();
    },
  });

  bake(site: Site, parts: Part[], scale: number): Promise<Baked[]> {
    return this.painter.ask(async (baker) => {
      const furnishing = site !== this.furnished && baker.furnish(site);
      this.furnished = site;
      const [pictures] = await Promise.all([baker.bake(site.quarter, parts, scale), furnishing]);
      return pictures.map((picture, place) => ({ picture, part: parts[place], scale }));
    });
  }

  close() {
    this.painter.dismiss();
  }
}
