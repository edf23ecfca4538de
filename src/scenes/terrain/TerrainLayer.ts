import type Phaser from 'phaser';
import type { Point } from '../../art/projection';
import { surveySite } from '../../art/terrain/layout/site';
import type { Level } from '../../board/level';
import type { Cell, Terrain } from '../../board/terrain';
import { Bakery } from './Bakery';
import { BASE_PIXELS } from './resolution';
import { type Sight, TerrainView } from './TerrainView';

const MOST_FORMER = 3;

const sameTiles = (a: Terrain, b: Terrain) => a.floors === b.floors && a.pieces === b.pieces;

/** A level's scenery, baked in a worker and streamed in, nearest the middle of the view first. */
export class TerrainLayer {
  private settle = { drawn: () => {}, failed: (_: unknown) => {} };
  /** What the camera shows has been drawn, or the layer has been destroyed. Rejects if baking fails. */
  readonly ready = new Promise<void>((drawn, failed) => {
    this.settle = { drawn, failed };
  });

  private readonly bakery = new Bakery(() => this.nextOrder(), this.settle.failed);
  /** The views that are kept, the most recently used first. */
  private views: TerrainView[] = [];
  private shown: TerrainView;
  /** The view that a turn is waiting for. */
  private coming: TerrainView | undefined;
  /** The view of the terrain as it was, which stays up until the changed one is drawn. */
  private outdated: TerrainView | undefined;
  /** Views of other terrain, the latest first, since a replay or an undo may go back to it. */
  private former: TerrainView[] = [];
  private readonly terrains = new WeakMap<TerrainView, Terrain>();
  private topStorey: number;

  constructor(
    private readonly scene: Phaser.Scene,
    private level: Level,
  ) {
    this.topStorey = level.terrain.storeys - 1;
    this.shown = this.viewFrom(0);
  }

  /** What the camera shows is drawn as well as it will be. */
  get sharp() {
    return !this.outdated && this.shown.sharp;
  }

  /** The terrain has changed, and what is on the screen does not show it yet. */
  get stale() {
    return Boolean(this.outdated);
  }

  retile(terrain: Terrain) {
    const { quarter } = this.shown.site;
    this.outdated ??= this.shown;
    for (const view of this.views.splice(0)) if (view !== this.outdated) view.destroy();
    this.level = { ...this.level, terrain };
    this.coming = undefined;
    const known = [this.outdated, ...this.former].find(
      (view) => view.site.quarter === quarter && sameTiles(terrain, this.terrains.get(view) as Terrain),
    );
    if (known) this.restore(known);
    this.shown = this.viewFrom(quarter);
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
    this.coming.watch({ ...sight, x: sight.x + shift.x, y: sight.y + shift.y }, false);
    return this.coming.drawn;
  }

  /** Has the views to either side baked when there is nothing else to do, as far as the budget allows. */
  anticipateTurns() {
    const { shown, views } = this;
    if (shown.rest() || (views.length + this.former.length + 1) * shown.pixels > BASE_PIXELS) return;
    const unseen = [1, 3]
      .map((step) => (shown.site.quarter + step) % 4)
      .find((quarter) => views.every(({ site }) => site.quarter !== quarter));
    if (unseen !== undefined) views.push(this.survey(unseen));
  }

  show(quarter: number) {
    if (quarter !== this.shown.site.quarter) this.shown.watch(this.sight, false);
    this.coming = undefined;
    this.shown = this.viewFrom(quarter);
    this.dropOutdated();
    this.keepWithinBudget();
  }

  /** `time` moves the lamps and the liquids. */
  update(time: number) {
    this.bakery.keepBusy();
    this.watch();
    (this.outdated ?? this.shown).animate(time);
    if (!this.shown.drawn) return;
    this.dropOutdated();
    this.settle.drawn();
  }

  destroy() {
    this.bakery.close();
    for (const view of [...this.views, ...this.former, this.outdated]) view?.destroy();
    this.settle.drawn();
  }

  private get sight(): Sight {
    // The camera's own `worldView` is a frame behind, and empty before the first.
    const { scrollX, scrollY, width, height, zoom } = this.scene.cameras.main;
    return { x: scrollX + width / 2, y: scrollY + height / 2, width, height, zoom, topStorey: this.topStorey };
  }

  private watch() {
    this.shown.watch(this.sight, !this.outdated);
    this.outdated?.watch(this.sight, true);
  }

  private dropOutdated() {
    const { outdated } = this;
    this.outdated = undefined;
    this.watch();
    if (!outdated) return;
    outdated.seeThrough([]);
    outdated.watch(this.sight, false);
    this.former.unshift(outdated);
    this.keepWithinBudget();
  }

  private restore(view: TerrainView) {
    if (view === this.outdated) this.outdated = undefined;
    this.former = this.former.filter((other) => other !== view);
    this.views = [view];
    this.bakery.furnish(view.site);
  }

  private survey(quarter: number) {
    const site = surveySite(this.level, quarter);
    this.bakery.furnish(site);
    const view = new TerrainView(this.scene, site);
    this.terrains.set(view, this.level.terrain);
    return view;
  }

  private viewFrom(quarter: number) {
    const view = this.views.find(({ site }) => site.quarter === quarter) ?? this.survey(quarter);
    this.views = [view, ...this.views.filter((other) => other !== view)];
    return view;
  }

  private keepWithinBudget() {
    const { views, former } = this;
    const isOver = () => [...views, ...former].reduce((sum, { pixels }) => sum + pixels, 0) > BASE_PIXELS;
    while (former.length > MOST_FORMER || (former.length && isOver())) former.pop()?.destroy();
    while (views.length > 1 && isOver()) views.pop()?.destroy();
  }

  /** Gaps in the view come first, then a view that is waited for, then sharpening, then all the rest. */
  private nextOrder() {
    const { shown, coming } = this;
    const spare = () => (coming ? undefined : this.views.find((view) => view.rest())?.rest());
    this.watch();
    return shown.gaps() ?? coming?.gaps() ?? shown.blurs() ?? shown.rest() ?? spare();
  }
}
