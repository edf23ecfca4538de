import type Phaser from 'phaser';
import { areaOf, overlap } from '../../art/geometry';
import { Occlusion } from '../../art/terrain/layout/Occlusion';
import { isShown, type Part } from '../../art/terrain/layout/part';
import { layOutParts } from '../../art/terrain/layout/parts';
import { nameOf, revisionOf } from '../../art/terrain/layout/revision';
import type { Site } from '../../art/terrain/layout/site';
import { findStreams } from '../../art/terrain/layout/streams';
import type { Cell } from '../../board/terrain';
import type { Order } from './Bakery';
import { Currents } from './Currents';
import { isAsGood, type Outlook, stagedIn } from './outlook';
import { baseScale, MATCHED_PIXELS, matchedScale } from './resolution';
import { Sprite } from './Sprite';
import { firstUnbaked, Vicinity } from './Vicinity';

const totalArea = (sprites: readonly Sprite[]) => sprites.reduce((sum, { part }) => sum + areaOf(part.bounds), 0);

/** The scenery as seen from one corner. It can be baked before it is shown. Cells are the board's own. */
export class TerrainView {
  /** How much of the base budget it takes once it is all baked. */
  readonly pixels: number;
  private sprites: Map<Part, Sprite>;
  /** Made when they are first shown. */
  private currents: Currents[] | undefined;
  private occlusion: Occlusion;
  private readonly cells: Cell[] = [];
  private readonly baseScale: number;
  private unbaked: Sprite[];
  private inSight = new Set<Sprite>();
  /** After a revision, the parts that are gone stay up until all that replace them can be shown at once. */
  private leaving: Sprite[] = [];
  private readonly arriving = new Set<Sprite>();
  private lively: Sprite[] = [];
  private seenThrough: readonly Cell[] = [];
  private faded: Sprite[] = [];
  private surveyed: (Outlook & { shown: boolean }) | undefined;
  /** Those in sight that may lack a picture which is up to date, or one at the right scale. Both lists only shrink. */
  private undrawn: Sprite[] = [];
  private unsharp: Sprite[] = [];
  private vicinity: Vicinity | undefined;
  private scale = 1;

  constructor(
    private readonly scene: Phaser.Scene,
    public site: Site,
  ) {
    const parts = layOutParts(site);
    this.sprites = new Map(parts.map((part, index) => [part, new Sprite(scene, part, index)]));
    this.unbaked = [...this.sprites.values()];
    this.baseScale = baseScale(totalArea(this.unbaked), devicePixelRatio);
    this.pixels = totalArea(this.unbaked) * this.baseScale ** 2;
    this.occlusion = new Occlusion(site.terrain, parts);
    for (const [cell, origin] of site.origins.entries()) this.cells[origin] = cell;
  }

  /** All that is in sight has a picture that is up to date. */
  get drawn() {
    return !this.swapping && this.undrawn.every(({ current }) => current);
  }

  get sharp() {
    return this.drawn && this.unsharp.every(({ current }) => current?.scale === this.scale);
  }

  /** Pieces that are gone are still on show, or new ones are not yet. */
  get swapping() {
    return this.arriving.size + this.leaving.length > 0;
  }

  /** Keeps every picture that the new site leaves as it was. */
  revise(site: Site, parts = layOutParts(site)) {
    const remotenessOf = revisionOf(this.site, site);
    const known = new Map([...this.sprites.values()].map((sprite) => [sprite.nameIn(this.site), sprite]));
    const sprites = parts.map((part, index) => {
      const name = nameOf(site, part);
      const sprite = known.get(name) ?? new Sprite(this.scene, part, index);
      const remoteness = known.delete(name) ? remotenessOf(part) : 0;
      if (!this.sprites.has(sprite.part)) this.arriving.add(sprite);
      if (remoteness !== undefined) sprite.outdate(remoteness);
      return sprite;
    });
    for (const sprite of known.values()) {
      if (this.arriving.delete(sprite)) sprite.destroy();
      else this.leaving.push(sprite);
    }
    if (site.terrain.floors !== this.site.terrain.floors) {
      for (const current of this.currents ?? []) current.destroy();
      this.currents = undefined;
    }
    this.site = site;
    this.sprites = new Map(sprites.map((sprite) => [sprite.part, sprite]));
    this.unbaked = sprites.filter(({ needsBase }) => needsBase);
    this.occlusion = new Occlusion(site.terrain, [...this.sprites.keys()]);
    this.surveyed = undefined;
    this.undrawn = [...this.inSight];
    this.vicinity = undefined;
  }

  seeThrough(cells: readonly Cell[]) {
    for (const sprite of this.faded) sprite.setFaded(false);
    this.seenThrough = cells;
    this.faded = cells
      .flatMap((cell) => this.occlusion.inFrontOf(this.cells[cell]))
      .flatMap((part) => this.sprites.get(part) ?? []);
    for (const sprite of this.faded) sprite.setFaded(true);
  }

  hides(cell: Cell, topStorey: number) {
    return this.occlusion.hides(this.cells[cell], topStorey);
  }

  /** Only the view that is shown is animated. */
  animate(time: number) {
    for (const sprite of this.lively) sprite.animate(time);
    if (!this.currents) {
      this.currents = findStreams(this.site).map((stream) => new Currents(this.scene, stream));
      this.stageCurrents();
    }
    for (const current of this.currents) current.animate(time);
  }

  /** Works out what is in sight, and puts it on stage if this view is the one `shown`. */
  watch(sight: Outlook, shown: boolean) {
    this.survey(sight, shown);
    if (!this.swapping || [...this.arriving].some((sprite) => !sprite.current && this.inSight.has(sprite))) return;
    for (const sprite of this.arriving) sprite.setOnStage(shown && this.inSight.has(sprite));
    this.arriving.clear();
    this.seeThrough(this.seenThrough);
    for (const sprite of this.leaving.splice(0)) sprite.destroy();
  }

  /** What is in sight and has no picture, or one that is out of date. */
  gaps(): Order | undefined {
    if (!this.surveyed || !this.undrawn.length) return;
    this.undrawn = this.undrawn.filter(({ current }) => !current);
    const gaps = this.undrawn.filter(({ awaited }) => !awaited);
    const arriving = gaps.filter((sprite) => this.arriving.has(sprite));
    const outdated = gaps
      .filter(({ pictured }) => pictured)
      .sort((first, second) => first.remoteness - second.remoteness);
    // Revisions go straight to the scale on show, so that nothing blurs on the way.
    return (
      this.order(arriving, this.scale) ??
      this.order(gaps.filter(({ pictured }) => !pictured)) ??
      this.order(outdated, this.scale, true)
    );
  }

  /** What is in sight and would be sharper at another scale. */
  blurs() {
    const isBase = this.scale === this.baseScale;
    if (isBase) for (const sprite of this.unsharp) sprite.dropMatched();
    // One that is awaited may yet arrive at another scale.
    this.unsharp = this.unsharp.filter(({ current, awaited }) => awaited || current?.scale !== this.scale);
    if (isBase) return;
    return this.order(
      this.unsharp.filter(({ current, awaited }) => current && !awaited),
      this.scale,
    );
  }

  /** What has no picture yet, starting around the camera. */
  rest() {
    const near = firstUnbaked(this.vicinity?.unbaked ?? []);
    return this.order(near.length ? near : firstUnbaked(this.unbaked), this.baseScale, true);
  }

  destroy() {
    for (const sprite of [...this.sprites.values(), ...this.leaving]) sprite.destroy();
    for (const current of this.currents ?? []) current.destroy();
  }

  private survey(sight: Outlook, shown: boolean) {
    if (this.surveyed?.shown === shown && isAsGood(this.surveyed, sight)) return;
    this.surveyed = { ...sight, shown };
    const { zoom, topStorey } = sight;
    const seen = stagedIn(sight);
    const isInSight = ({ part }: Sprite) => isShown(part, topStorey) && overlap(seen, part.bounds);
    const [last, before, scaleBefore] = [this.vicinity, this.inSight, this.scale];
    if (!this.vicinity?.covers(seen)) this.vicinity = new Vicinity(this.sprites.values(), seen);
    const inSight = this.vicinity.sprites.filter(isInSight);
    this.inSight = new Set(inSight);
    this.undrawn = inSight;
    this.unsharp = inSight;
    this.lively = inSight.filter(({ part }) => part.flicker || part.drift);
    for (const sprite of before)
      if (!this.inSight.has(sprite) && this.sprites.has(sprite.part)) sprite.setOnStage(false);
    for (const sprite of inSight) sprite.setOnStage(shown && !this.arriving.has(sprite));
    for (const sprite of this.leaving) sprite.setOnStage(shown && isInSight(sprite));
    this.stageCurrents();
    this.scale = shown ? matchedScale(zoom, totalArea(inSight), this.baseScale) : this.baseScale;
    if (this.vicinity !== last || this.scale !== scaleBefore) this.freeMatched([...this.sprites.values()], inSight);
  }

  private stageCurrents() {
    const seen = this.surveyed?.shown ? stagedIn(this.surveyed) : undefined;
    for (const current of this.currents ?? []) current.showWithin(seen);
  }

  private order(sprites: Sprite[], scale = this.baseScale, yields = false): Order | undefined {
    const { quarter } = this.site;
    return sprites.length ? { quarter, sprites, scale, isBase: scale === this.baseScale, yields } : undefined;
  }

  /** Drops zoom-matched pictures if the base will do, or those no longer wanted once there are too many. */
  private freeMatched(all: Sprite[], inSight: Sprite[]) {
    const spare = all.filter(({ matched, onStage }) => matched && (!onStage || matched.scale !== this.scale));
    const held = spare.reduce((sum, { part, matched }) => sum + areaOf(part.bounds) * (matched?.scale ?? 0) ** 2, 0);
    if (this.scale === this.baseScale || held + totalArea(inSight) * this.scale ** 2 > MATCHED_PIXELS)
      for (const sprite of spare) sprite.dropMatched();
  }
}
