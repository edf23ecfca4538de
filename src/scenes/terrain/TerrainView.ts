import type Phaser from 'phaser';
import type { Point } from '../../art/projection';
import { Occlusion } from '../../art/terrain/layout/Occlusion';
import { isShown, type Part } from '../../art/terrain/layout/part';
import { layOutParts } from '../../art/terrain/layout/parts';
import type { Site } from '../../art/terrain/layout/site';
import { findStreams } from '../../art/terrain/layout/streams';
import { areaOf, type Bounds, overlap } from '../../art/terrain/space';
import type { Cell } from '../../board/terrain';
import type { Order } from './Bakery';
import { Currents } from './Currents';
import { baseScale, MATCHED_PIXELS, matchedScale } from './resolution';
import { Sprite } from './Sprite';

/** Screen pixels staged beyond the view, since the camera may move again before the frame is drawn. */
const STAGE_MARGIN = 48;

/** What a camera takes in: a point of the picture, and so many device pixels around it. */
export interface Sight extends Point {
  width: number;
  height: number;
  zoom: number;
  topStorey: number;
}

const totalArea = (sprites: readonly Sprite[]) => sprites.reduce((sum, { part }) => sum + areaOf(part.bounds), 0);

/** The scenery as seen from one corner. It can be baked before it is shown. Cells are the board's own. */
export class TerrainView {
  /** How much of the base budget it takes once it is all baked. */
  readonly pixels: number;
  private readonly sprites: Map<Part, Sprite>;
  private readonly currents: Currents[];
  private readonly occlusion: Occlusion;
  private readonly cells: Cell[] = [];
  private readonly baseScale: number;
  private unbaked: Sprite[];
  private inSight = new Set<Sprite>();
  private lively: Sprite[] = [];
  private faded: Part[] = [];
  private sightKey = '';
  private scale = 1;

  constructor(
    scene: Phaser.Scene,
    readonly site: Site,
  ) {
    const parts = layOutParts(site);
    this.sprites = new Map(parts.map((part, index) => [part, new Sprite(scene, part, index)]));
    this.unbaked = [...this.sprites.values()];
    this.baseScale = baseScale(totalArea(this.unbaked));
    this.pixels = totalArea(this.unbaked) * this.baseScale ** 2;
    this.currents = findStreams(site).map((stream) => new Currents(scene, stream));
    this.occlusion = new Occlusion(site.terrain, parts);
    for (const [cell, origin] of site.origins.entries()) this.cells[origin] = cell;
  }

  /** All that is in sight has a picture. */
  get drawn() {
    return !this.unbaked.some((sprite) => !sprite.base && this.inSight.has(sprite));
  }

  get sharp() {
    return [...this.inSight].every(({ base, matched = base }) => matched?.scale === this.scale);
  }

  seeThrough(cells: readonly Cell[]) {
    for (const part of this.faded) this.sprites.get(part)?.setFaded(false);
    this.faded = cells.flatMap((cell) => this.occlusion.inFrontOf(this.cells[cell]));
    for (const part of this.faded) this.sprites.get(part)?.setFaded(true);
  }

  hides(cell: Cell, topStorey: number) {
    return this.occlusion.hides(this.cells[cell], topStorey);
  }

  animate(time: number) {
    for (const sprite of this.lively) sprite.animate(time);
    for (const current of this.currents) current.animate(time);
  }

  /** Works out what is in sight, and puts it on stage if this view is the one `shown`. */
  watch(sight: Sight, shown: boolean) {
    const sightKey = [...Object.values(sight), shown].join();
    if (sightKey === this.sightKey) return;
    this.sightKey = sightKey;
    const { x, y, width, height, zoom, topStorey } = sight;
    const [aside, above] = [width, height].map((side) => (side / 2 + STAGE_MARGIN) / zoom);
    const seen: Bounds = { left: x - aside, top: y - above, right: x + aside, bottom: y + above };
    const all = [...this.sprites.values()];
    const inSight = all.filter(({ part }) => isShown(part, topStorey) && overlap(seen, part.bounds));
    this.inSight = new Set(inSight);
    this.lively = inSight.filter(({ part }) => part.flicker || part.drift);
    for (const sprite of all) sprite.setOnStage(shown && this.inSight.has(sprite));
    for (const current of this.currents) current.setOnStage(shown);
    const remoteness = ({ part: { bounds, subject } }: Sprite) =>
      Math.abs(bounds.left + bounds.right - 2 * x) +
      Math.abs(bounds.top + bounds.bottom - 2 * y) +
      (subject.kind === 'ground' ? 0 : 600);
    this.unbaked.sort((first, second) => remoteness(first) - remoteness(second));
    this.scale = shown ? matchedScale(zoom, totalArea(inSight), this.baseScale) : this.baseScale;
    this.freeMatched(all, inSight);
  }

  /** What is in sight and has no picture. */
  gaps = () => this.order(this.missing().filter((sprite) => this.inSight.has(sprite)));

  /** What is in sight and would be sharper at another scale. */
  blurs() {
    if (this.scale === this.baseScale) return;
    return this.order(
      [...this.inSight].filter(({ base, matched, awaited }) => base && !awaited && matched?.scale !== this.scale),
      this.scale,
    );
  }

  rest = () => this.order(this.missing());

  destroy() {
    for (const sprite of this.sprites.values()) sprite.destroy();
    for (const current of this.currents) current.destroy();
  }

  private missing() {
    this.unbaked = this.unbaked.filter(({ base }) => !base);
    return this.unbaked.filter(({ awaited }) => !awaited);
  }

  private order(sprites: Sprite[], scale = this.baseScale): Order | undefined {
    return sprites.length ? { quarter: this.site.quarter, sprites, scale } : undefined;
  }

  /** Drops zoom-matched pictures if the base will do, or those no longer wanted once there are too many. */
  private freeMatched(all: Sprite[], inSight: Sprite[]) {
    const spare = all.filter(({ matched, onStage }) => matched && (!onStage || matched.scale !== this.scale));
    const held = spare.reduce((sum, { part, matched }) => sum + areaOf(part.bounds) * (matched?.scale ?? 0) ** 2, 0);
    if (this.scale === this.baseScale || held + totalArea(inSight) * this.scale ** 2 > MATCHED_PIXELS)
      for (const sprite of spare) sprite.dropMatched();
  }
}
