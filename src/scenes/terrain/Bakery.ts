import type { Remote } from 'comlink';
import { areaOf } from '../../art/geometry';
import type { Baker } from '../../art/terrain/bake.worker';
import type { Site } from '../../art/terrain/layout/site';
import { type Employee, employ } from '../../match/workers/employ';
import { OPENING_PAINTERS, takePainter } from './painters';
import type { Sprite } from './Sprite';

/** Small enough that the bake order follows a moving camera. */
const BATCH_PIXELS = 400_000;
const YIELDING_PIXELS = 40_000;
/** With a second batch queued, the worker never waits for a busy main thread. */
const BATCHES_IN_FLIGHT = 2;

/** Sprites of one view that need pictures at a scale, the most urgent first. */
export interface Order {
  quarter: number;
  sprites: Sprite[];
  scale: number;
  isBase: boolean;
  /** It goes in small batches, so that a door that opens meanwhile has not long to wait. */
  yields: boolean;
}

interface Painter extends Employee<Baker> {
  batches: number;
}

/** The workers that paint scenery. Whenever one has room for more, it asks what is wanted next. */
export class Bakery {
  /** By quarter. */
  private readonly sites = new Map<number, Site>();
  private readonly painters = Array.from({ length: OPENING_PAINTERS }, () => this.hire());

  constructor(
    private readonly nextOrder: () => Order | undefined,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  furnish(site: Site) {
    this.sites.set(site.quarter, site);
    for (const painter of this.painters) painter.ask((baker) => baker.furnish(site)).catch(this.fail);
  }

  keepBusy() {
    for (;;) {
      const [painter] = this.painters.toSorted((first, second) => first.batches - second.batches);
      const order = painter?.batches < BATCHES_IN_FLIGHT && this.nextOrder();
      if (!order) return;
      this.bake(painter, order).catch(this.fail);
    }
  }

  /** Once the first screenful is in, one painter is enough, and leaves the other cores to play. */
  slacken() {
    for (const painter of this.painters.splice(1)) this.releaseIfDone(painter);
  }

  close() {
    for (const painter of this.painters.splice(0)) painter.dismiss();
  }

  private hire(): Painter {
    // Messages arrive in order, so the first batch need not wait for a busy page to hear the answers.
    const brief = async (baker: Remote<Baker>) => {
      for (const site of this.sites.values()) baker.furnish(site).catch(this.fail);
    };
    return { ...employ<Baker>({ name: 'The scenery painter', start: takePainter, brief }), batches: 0 };
  }

  /** One that is no longer wanted first finishes what it has begun, since nobody else would be asked for that. */
  private releaseIfDone(painter: Painter) {
    if (!painter.batches && !this.painters.includes(painter)) painter.dismiss();
  }

  private fail = (error: unknown) => {
    this.close();
    this.onFailure(error);
  };

  private async bake(painter: Painter, { quarter, sprites, scale, isBase, yields }: Order) {
    const batch: Sprite[] = [];
    let pixels = 0;
    for (const sprite of sprites) {
      if (pixels >= (yields ? YIELDING_PIXELS : BATCH_PIXELS)) break;
      pixels += areaOf(sprite.part.bounds) * Math.max(1, scale * scale);
      sprite.awaited = true;
      batch.push(sprite);
    }
    const editions = batch.map(({ edition }) => edition);
    painter.batches++;
    const parts = batch.map(({ part }) => part);
    const pictures = await painter.ask((baker) => baker.bake(quarter, parts, scale));
    painter.batches--;
    this.releaseIfDone(painter);
    for (const [index, sprite] of batch.entries()) sprite.receive(pictures[index], scale, isBase, editions[index]);
    this.keepBusy();
  }
}
