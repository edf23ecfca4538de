import type Phaser from 'phaser';
import type { Point } from '../../art/projection';
import type { Part } from '../../art/terrain/layout/part';
import { layOutParts } from '../../art/terrain/layout/parts';
import { type Circumstances, type Site, surveySite } from '../../art/terrain/layout/site';
import { changesLight } from '../../art/terrain/moods';
import type { Level } from '../../board/level';
import type { Cell } from '../../board/terrain';
import { STAGE_MARGIN, sightOf } from '../camera/sight';
import { Bakery } from './Bakery';
import { BASE_PIXELS } from './resolution';
import { TerrainView } from './TerrainView';

/** Screen pixels beyond the view that the first screenful includes, since the HUD moves the camera a little. */
const OPENING_MARGIN = 16;

const lightOf = ({ conditions }: Circumstances) => conditions.filter(changesLight).join();

const lookAlike = (a: Circumstances, b: Circumstances) =>
  a.terrain.floors === b.terrain.floors && a.terrain.pieces === b.terrain.pieces && lightOf(a) === lightOf(b);

/** A level's scenery, baked in a worker and streamed in, nearest the middle of the view first. */
export class TerrainLayer {
  private settle = { drawn: () => {}, failed: (_: unknown) => {} };
  /** What the camera shows has been drawn, or the layer has been destroyed. Rejects if baking fails. */
  readonly ready = new Promise<void>((drawn, failed) => {
    this.settle = { drawn, failed };
  });

  private readonly bakery = new Bakery(
    () => this.nextOrder(),
    (error) => this.fail(error),
  );
  private begun = false;
  private opening = true;
  /** The views that are kept, the most recently used first. */
  private views: TerrainView[] = [];
  private shown: TerrainView;
  /** The view that a turn is waiting for. */
  private coming: TerrainView | undefined;
  /** What each view was last brought up to date with. Those that are not shown catch up when they are wanted. */
  private readonly surveyed = new WeakMap<TerrainView, Circumstances>();
  /** On a single core, baking what may never be looked at would hold up play. */
  private readonly bakesAhead = navigator.hardwareConcurrency !== 1;
  private revising = false;
  private draft: { circumstances: Circumstances; site: Site; parts?: Part[] } | undefined;
  private awaitingSwap: (() => void)[] = [];
  private topStorey: number;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly level: Level,
    private circumstances: Circumstances,
  ) {
    this.topStorey = level.terrain.storeys - 1;
    this.shown = this.viewFrom(0);
  }

  /** What the camera shows is drawn as well as it will be. */
  get sharp() {
    return !this.revising && this.shown.sharp;
  }

  /** The terrain or its light has changed, and what is on the screen does not show all of that yet. */
  get stale() {
    return this.revising;
  }

  /** Bakes again whatever has changed, from the next frame, so that a run of changes is laid out once. */
  follow(circumstances: Circumstances) {
    if (lookAlike(circumstances, this.circumstances)) return;
    this.circumstances = circumstances;
    this.revising = true;
  }

  /** The pieces in sight are the right ones, though their shadows may be yet to follow. */
  swapped() {
    return new Promise<void>((done) => this.awaitingSwap.push(done));
  }

  /** Hides the floors and pieces above a storey. */
  setCutaway(topStorey: number) {
    this.topStorey = topStorey;
  }

  /** Fades whatever covers these cells or a fighter on them, and restores the rest. */
  seeThrough(cells: readonly Cell[]) {
    this.shown.seeThrough(cells);
  }

  /** Whether scenery, at the current cutaway and ignoring fades, covers a good part of a fighter in this cell. */
  hides(cell: Cell) {
    return this.shown.hides(cell, this.topStorey);
  }

  /** Has another view baked, as the camera would see it after moving by `shift`, and says whether it is drawn yet. */
  prepare(quarter: number, shift: Point) {
    const { sight } = this;
    this.coming = this.viewFrom(quarter);
    this.coming.watch({ ...sight, x: sight.x + shift.x, y: sight.y + shift.y, margin: STAGE_MARGIN }, false);
    return this.coming.drawn;
  }

  /** Has the views to either side baked when there is nothing else to do, as far as the budget allows. */
  anticipateTurns() {
    const { shown, views } = this;
    if (!this.bakesAhead || shown.rest()) return;
    const behind = views.find((view) => !this.isUpToDate(view));
    if (behind) return this.catchUp(behind);
    if ((views.length + 1) * shown.pixels > BASE_PIXELS) return;
    const unseen = [1, 3]
      .map((step) => (shown.site.quarter + step) % 4)
      .find((quarter) => views.every(({ site }) => site.quarter !== quarter));
    if (unseen !== undefined) views.push(this.survey(unseen));
  }

  show(quarter: number) {
    if (quarter !== this.shown.site.quarter) this.shown.watch(this.sight, false);
    this.coming = undefined;
    this.shown = this.viewFrom(quarter);
    this.watch();
    this.keepWithinBudget();
  }

  /** `time` moves the lamps and the liquids. */
  update(time: number) {
    this.reviseInSteps();
    this.watch();
    this.bakery.keepBusy();
    // The liquids take a while to paint, so the workers are set going first.
    if (this.begun) this.shown.animate(time);
    this.begun = true;
    if (!this.isUpToDate(this.shown)) return;
    if (!this.shown.swapping) for (const done of this.awaitingSwap.splice(0)) done();
    if (!this.shown.drawn) return;
    this.revising = false;
    this.opening = false;
    this.bakery.slacken();
    this.settle.drawn();
  }

  destroy() {
    this.bakery.close();
    for (const view of this.views) view.destroy();
    this.settle.drawn();
  }

  private get sight() {
    return { ...sightOf(this.scene), topStorey: this.topStorey, margin: this.opening ? OPENING_MARGIN : undefined };
  }

  /** After the opening, nobody is waiting on `ready` to hear of it. */
  private fail(error: unknown) {
    if (this.opening) this.settle.failed(error);
    else reportError(error);
  }

  private watch() {
    this.shown.watch(this.sight, true);
  }

  /** One step a frame, since on a large board the three together would be a long task. */
  private reviseInSteps() {
    const { shown, circumstances, draft } = this;
    const { quarter } = shown.site;
    if (this.isUpToDate(shown)) this.draft = undefined;
    else if (draft?.circumstances !== circumstances || draft.site.quarter !== quarter)
      this.draft = { circumstances, site: surveySite(this.level, quarter, circumstances) };
    else if (!draft.parts) draft.parts = layOutParts(draft.site);
    else {
      this.bakery.furnish(draft.site);
      shown.revise(draft.site, draft.parts);
      this.surveyed.set(shown, circumstances);
    }
  }

  private isUpToDate(view: TerrainView) {
    return this.surveyed.get(view) === this.circumstances;
  }

  private catchUp(view: TerrainView) {
    if (this.isUpToDate(view)) return;
    view.revise(this.furnish(view.site.quarter));
    this.surveyed.set(view, this.circumstances);
  }

  private furnish(quarter: number) {
    const site = surveySite(this.level, quarter, this.circumstances);
    this.bakery.furnish(site);
    return site;
  }

  private survey(quarter: number) {
    const view = new TerrainView(this.scene, this.furnish(quarter));
    this.surveyed.set(view, this.circumstances);
    return view;
  }

  private viewFrom(quarter: number) {
    const view = this.views.find(({ site }) => site.quarter === quarter) ?? this.survey(quarter);
    this.catchUp(view);
    this.views = [view, ...this.views.filter((other) => other !== view)];
    return view;
  }

  private keepWithinBudget() {
    const { views } = this;
    while (views.length > 1 && views.reduce((sum, { pixels }) => sum + pixels, 0) > BASE_PIXELS) views.pop()?.destroy();
  }

  /** Gaps in the view come first, then a view that is waited for, then sharpening, then all the rest. */
  private nextOrder() {
    if (document.hidden) return;
    const { shown, coming } = this;
    const spare = () => (coming ? undefined : this.views.find((view) => view.rest())?.rest());
    this.watch();
    if (this.opening) return shown.gaps();
    const wanted = shown.gaps() ?? coming?.gaps() ?? shown.blurs();
    return wanted ?? (this.bakesAhead ? (shown.rest() ?? spare()) : undefined);
  }
}
