// The map in the battle's art. After an edit each picture stays up until it is baked again, nearest the edit first.

import { areaOf, type Bounds, middleOf, overlap } from '../../../art/geometry';
import { centreOf, type Point, project } from '../../../art/projection';
import { isShown, type Part } from '../../../art/terrain/layout/part';
import { layOutParts } from '../../../art/terrain/layout/parts';
import type { Site } from '../../../art/terrain/layout/site';
import { findStreams, type Stream } from '../../../art/terrain/layout/streams';
import type { Terrain } from '../../../board/terrain';
import { baseScale } from '../../../scenes/terrain/resolution';
import { drawLiquids } from './liquids';
import { type Baked, drawBaked, Studio } from './Studio';

const SCALES = [0.125, 0.25, 0.5, 1, 1.5];
const BATCH_PIXELS = 300_000;
/** A part with no picture counts as this much nearer, in pixels, than one that is only out of date. */
const GAP_URGENCY = 100_000;

interface Slot {
  key: string;
  part: Part;
  baked?: Baked;
}

const firstChange = (before: Terrain, after: Terrain) =>
  [...after.floors].findIndex(
    (floor, cell) => floor !== before.floors[cell] || after.pieces[cell] !== before.pieces[cell],
  );

export class Scenery {
  private readonly studio = new Studio();
  private site: Site | undefined;
  private streams: Stream[] = [];
  private slots: Slot[] = [];
  private inSight: Slot[] = [];
  private scale = 1;
  private focus: Point = { x: 0, y: 0 };
  private lastEdit: Point | undefined;
  private baking = false;

  constructor(
    private readonly onBaked: () => void,
    private readonly onFailure: (error: Error) => void,
  ) {}

  /** Whether all that is in sight is up to date. */
  get settled() {
    return !this.wanted().length;
  }

  show(site: Site) {
    if (site === this.site) return;
    const changed = this.site?.quarter === site.quarter ? firstChange(this.site.terrain, site.terrain) : -1;
    this.lastEdit = changed < 0 ? undefined : project(centreOf(site.terrain, changed));
    this.site = site;
    this.streams = findStreams(site);
    const old = new Map(this.slots.map((slot) => [slot.key, slot]));
    this.slots = layOutParts(site)
      // Steam and sparks mean nothing in a still picture.
      .filter(({ drift }) => !drift)
      .sort((a, b) => a.depth - b.depth)
      .map((part) => {
        const key = [site.quarter, part.subject.kind, part.depth, ...Object.values(part.bounds)].join();
        const slot = old.get(key) ?? { key };
        old.delete(key);
        return Object.assign(slot, { part });
      });
    for (const { baked } of old.values()) baked?.picture.close();
    this.inSight = [];
  }

  /** The brush is set to draw in the picture's pixels. */
  draw(brush: CanvasRenderingContext2D, seen: Bounds, topStorey: number) {
    const zoom = brush.getTransform().a;
    const shown = new Set(this.slots.filter(({ part }) => isShown(part, topStorey) && overlap(seen, part.bounds)));
    this.inSight = [...shown];
    const area = this.inSight.reduce((sum, { part }) => sum + areaOf(part.bounds), 0);
    const most = baseScale(area) < 1 ? baseScale(area) : SCALES[SCALES.length - 1];
    this.scale = SCALES.find((scale) => scale >= zoom * 0.9 && scale <= most) ?? most;
    this.focus = this.lastEdit ?? middleOf(seen);
    drawLiquids(brush, this.streams);
    for (const slot of this.slots) {
      if (shown.has(slot) && slot.baked) drawBaked(brush, slot.baked);
      else if (slot.baked && slot.baked.scale > 1) this.replace(slot, undefined);
    }
    this.keepBusy().catch(this.onFailure);
  }

  close() {
    this.studio.close();
    for (const slot of this.slots) this.replace(slot, undefined);
  }

  private replace(slot: Slot, baked: Baked | undefined) {
    slot.baked?.picture.close();
    slot.baked = baked;
  }

  private wanted() {
    return this.inSight.filter(({ part, baked }) => baked?.part !== part || baked.scale < this.scale);
  }

  private async keepBusy() {
    const { site, focus, scale } = this;
    const wanted = this.baking ? [] : this.wanted();
    if (!site || !wanted.length) return;
    const remoteness = ({ part, baked }: Slot) => {
      const { x, y } = middleOf(part.bounds);
      return Math.hypot(x - focus.x, y - focus.y) - (baked ? 0 : GAP_URGENCY);
    };
    let pixels = 0;
    const batch = wanted
      .sort((a, b) => remoteness(a) - remoteness(b))
      .filter(({ part }) => {
        const fits = pixels < BATCH_PIXELS;
        pixels += areaOf(part.bounds) * Math.max(0.5, scale * scale);
        return fits;
      });
    this.baking = true;
    const parts = batch.map(({ part }) => part);
    const pictures = await this.studio.bake(site, parts, scale).finally(() => {
      this.baking = false;
    });
    for (const [place, slot] of batch.entries()) this.replace(slot, pictures[place]);
    this.onBaked();
    await this.keepBusy();
  }
}
