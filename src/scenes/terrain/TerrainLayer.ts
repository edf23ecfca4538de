import { wrap } from 'comlink';
import type Phaser from 'phaser';
import type { Baker } from '../../art/terrain/bake.worker';
import { Occlusion } from '../../art/terrain/layout/Occlusion';
import { isShown, type Part } from '../../art/terrain/layout/part';
import { layOutParts } from '../../art/terrain/layout/parts';
import { surveySite } from '../../art/terrain/layout/site';
import { areaOf, type Bounds, overlap } from '../../art/terrain/space';
import type { Level } from '../../board/level';
import type { Cell } from '../../board/terrain';
import { baseScale, MATCHED_PIXELS, matchedScale } from './resolution';
import { Sprite } from './Sprite';

/** Small enough that the bake order follows a moving camera. */
const BATCH_PIXELS = 400_000;
/** With a second batch queued, the worker never waits for a busy main thread. */
const BATCHES_IN_FLIGHT = 2;
/** Screen pixels staged beyond the view, since the camera may move again before the frame is drawn. */
const STAGE_MARGIN = 48;

const totalArea = (sprites: readonly Sprite[]) => sprites.reduce((sum, { part }) => sum + areaOf(part.bounds), 0);

function milestone() {
  let reach = () => {};
  let fail = (_: unknown) => {};
  const reached = new Promise<void>((resolve, reject) => {
    [reach, fail] = [resolve, reject];
  });
  return { reached, reach, fail };
}

/** A level's scenery, baked in a worker and streamed in, nearest the middle of the view first. */
export class TerrainLayer {
  private readonly firstView = milestone();
  private readonly wholeBoard = milestone();
  /** What the main camera shows has been drawn. Rejects if baking fails. */
  readonly ready = this.firstView.reached;
  readonly complete = this.wholeBoard.reached;

  private readonly worker = new Worker(new URL('../../art/terrain/bake.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly baker = wrap<Baker>(this.worker);
  private readonly sprites: Map<Part, Sprite>;
  private readonly occlusion: Occlusion;
  private readonly baseScale: number;
  private topStorey: number;
  private unbaked: Sprite[];
  private onStage: Sprite[] = [];
  private faded: Part[] = [];
  private viewKey = '';
  private scale = 1;
  private batches = 0;
  private state: 'opening' | 'baking' | 'stopped' = 'opening';

  constructor(
    private readonly scene: Phaser.Scene,
    level: Level,
  ) {
    const site = surveySite(level);
    const parts = layOutParts(site);
    this.sprites = new Map(parts.map((part, index) => [part, new Sprite(scene, part, index)]));
    this.unbaked = [...this.sprites.values()];
    this.baseScale = baseScale(totalArea(this.unbaked));
    this.occlusion = new Occlusion(level.terrain, parts);
    this.topStorey = level.terrain.storeys - 1;
    // A failure reaches callers through `ready`, so they need not watch both.
    this.complete.catch(() => {});
    this.worker.onerror = ({ message }) => this.fail(new Error(message ?? 'the terrain worker did not load'));
    this.baker
      .open(site)
      .then(() => {
        if (this.state === 'stopped') return;
        this.state = 'baking';
        this.advance();
      })
      .catch((error) => this.fail(error));
  }

  /** Hides the floors and pieces above a storey. */
  setCutaway(topStorey: number) {
    this.topStorey = topStorey;
  }

  /** Fades whatever covers these cells or a fighter on them, and restores the rest. */
  seeThrough(cells: readonly Cell[]) {
    for (const part of this.faded) this.sprites.get(part)?.setFaded(false);
    this.faded = cells.flatMap((cell) => this.occlusion.inFrontOf(cell));
    for (const part of this.faded) this.sprites.get(part)?.setFaded(true);
  }

  /** Whether scenery, at the current cutaway and ignoring fades, covers a good part of a fighter in this cell. */
  hides(cell: Cell) {
    return this.occlusion.hides(cell, this.topStorey);
  }

  update(time: number) {
    this.advance();
    for (const sprite of this.onStage) if (sprite.part.flicker) sprite.flicker(time);
  }

  destroy() {
    this.stop();
    for (const sprite of this.sprites.values()) sprite.destroy();
    this.sprites.clear();
    this.onStage = [];
  }

  private stop() {
    this.state = 'stopped';
    this.worker.terminate();
  }

  private fail(error: unknown) {
    this.stop();
    this.firstView.fail(error);
    this.wholeBoard.fail(error);
  }

  private advance() {
    if (this.state !== 'baking') return;
    this.followCamera();
    if (this.onStage.every(({ base }) => base)) this.firstView.reach();
    if (!this.unbaked.length) this.wholeBoard.reach();
    while (this.batches < BATCHES_IN_FLIGHT) {
      const [waiting, scale] = this.mostUrgent();
      if (!waiting.length) return;
      this.bake(waiting, scale).catch((error) => this.fail(error));
    }
  }

  private followCamera() {
    // The camera's own `worldView` is a frame behind, and empty before the first.
    const { scrollX, scrollY, width, height, zoom } = this.scene.cameras.main;
    const viewKey = [scrollX, scrollY, width, height, zoom, this.topStorey].join();
    if (viewKey === this.viewKey) return;
    this.viewKey = viewKey;
    const [x, y] = [scrollX + width / 2, scrollY + height / 2];
    const [aside, above] = [width, height].map((side) => (side / 2 + STAGE_MARGIN) / zoom);
    const view: Bounds = { left: x - aside, top: y - above, right: x + aside, bottom: y + above };
    this.onStage = [];
    for (const sprite of this.sprites.values()) {
      sprite.setOnStage(isShown(sprite.part, this.topStorey) && overlap(view, sprite.part.bounds));
      if (sprite.onStage) this.onStage.push(sprite);
    }
    const remoteness = ({ part: { bounds, subject }, onStage }: Sprite) =>
      Math.abs(bounds.left + bounds.right - 2 * x) +
      Math.abs(bounds.top + bounds.bottom - 2 * y) +
      (subject.kind === 'ground' ? 0 : 600) +
      (onStage ? 0 : 1e6);
    this.unbaked.sort((first, second) => remoteness(first) - remoteness(second));
    this.scale = matchedScale(zoom, totalArea(this.onStage), this.baseScale);
    this.freeMatched();
  }

  /** Drops zoom-matched pictures where the base will do, and those no longer wanted once there are too many. */
  private freeMatched() {
    if (this.scale === this.baseScale) for (const sprite of this.onStage) sprite.dropMatched();
    const spare = [...this.sprites.values()].filter(
      ({ matched, onStage }) => matched && (!onStage || matched.scale !== this.scale),
    );
    const held = spare.reduce((sum, { part, matched }) => sum + areaOf(part.bounds) * (matched?.scale ?? 0) ** 2, 0);
    const wanted = this.scale === this.baseScale ? 0 : totalArea(this.onStage) * this.scale ** 2;
    if (held + wanted > MATCHED_PIXELS) for (const sprite of spare) sprite.dropMatched();
  }

  /** Gaps in the view come first, then sharpening the view, then the rest of the board. */
  private mostUrgent(): [Sprite[], number] {
    const missing = this.unbaked.filter(({ awaited }) => !awaited);
    if (missing[0]?.onStage) return [missing.filter(({ onStage }) => onStage), this.baseScale];
    const blurred = this.onStage.filter(
      ({ base, matched = base, awaited }) => !awaited && this.scale !== this.baseScale && matched?.scale !== this.scale,
    );
    return blurred.length ? [blurred, this.scale] : [missing, this.baseScale];
  }

  private async bake(waiting: Sprite[], scale: number) {
    const batch: Sprite[] = [];
    let pixels = 0;
    for (const sprite of waiting) {
      if (pixels >= BATCH_PIXELS) break;
      pixels += areaOf(sprite.part.bounds) * Math.max(1, scale * scale);
      sprite.awaited = true;
      batch.push(sprite);
    }
    this.batches++;
    const pictures = await this.baker.bake(
      batch.map(({ part }) => part),
      scale,
    );
    this.batches--;
    if (this.state === 'stopped') return;
    for (const [index, sprite] of batch.entries()) {
      sprite.awaited = false;
      sprite.receive(pictures[index], scale);
    }
    this.unbaked = this.unbaked.filter(({ base }) => !base);
    // The camera may have moved on while these were baked.
    if (scale !== this.baseScale) this.freeMatched();
    this.advance();
  }
}
