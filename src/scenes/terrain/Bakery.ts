import { wrap } from 'comlink';
import type { Baker } from '../../art/terrain/bake.worker';
import BakeWorker from '../../art/terrain/bake.worker?worker';
import type { Site } from '../../art/terrain/layout/site';
import { areaOf } from '../../art/terrain/space';
import type { Sprite } from './Sprite';

/** Small enough that the bake order follows a moving camera. */
const BATCH_PIXELS = 400_000;
const YIELDING_PIXELS = 100_000;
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

/** The worker that paints scenery. Whenever it has room for more, it asks what is wanted next. */
export class Bakery {
  private readonly worker = new BakeWorker();
  private readonly baker = wrap<Baker>(this.worker);
  private state: 'opening' | 'baking' | 'closed' = 'opening';
  private batches = 0;

  constructor(
    private readonly nextOrder: () => Order | undefined,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.worker.onerror = ({ message }) => this.fail(new Error(message ?? 'the terrain worker did not load'));
    this.baker
      .open()
      .then(() => {
        if (this.state === 'opening') this.state = 'baking';
        this.keepBusy();
      })
      .catch(this.fail);
  }

  furnish(site: Site) {
    this.baker.furnish(site).catch(this.fail);
  }

  keepBusy() {
    while (this.state === 'baking' && this.batches < BATCHES_IN_FLIGHT) {
      const order = this.nextOrder();
      if (!order) return;
      this.bake(order).catch(this.fail);
    }
  }

  close() {
    this.state = 'closed';
    this.worker.terminate();
  }

  private fail = (error: unknown) => {
    this.close();
    this.onFailure(error);
  };

  private async bake({ quarter, sprites, scale, isBase, yields }: Order) {
    const batch: Sprite[] = [];
    let pixels = 0;
    for (const sprite of sprites) {
      if (pixels >= (yields ? YIELDING_PIXELS : BATCH_PIXELS)) break;
      pixels += areaOf(sprite.part.bounds) * Math.max(1, scale * scale);
      sprite.awaited = true;
      batch.push(sprite);
    }
    const editions = batch.map(({ edition }) => edition);
    this.batches++;
    const pictures = await this.baker.bake(
      quarter,
      batch.map(({ part }) => part),
      scale,
    );
    this.batches--;
    for (const [index, sprite] of batch.entries()) sprite.receive(pictures[index], scale, isBase, editions[index]);
    this.keepBusy();
  }
}
