import type Phaser from 'phaser';
import { headingOf, isWithin, raised } from '../../art/geometry';
import { steps } from '../../art/numbers';
import { depth, type Point } from '../../art/projection';
import type { Setup } from '../../battle/setup';
import { type Cell, pieceAt, storeyOf, type Terrain } from '../../board/terrain';
import { boundsInSight, sightOf } from '../camera/sight';
import type { Figure } from '../figures/Figure';
import type { Pacer } from '../pacer';
import type { Viewpoint } from '../Viewpoint';
import { blowUp, COLLAPSE_MS, collapse, demolished, fallingStone, LANDS } from './demolition';
import { CALM_LIGHT, during, type Effect, jostled, together } from './effect';
import { FloorMarks } from './floor/FloorMarks';
import { IMPACTS, type ImpactKind } from './impacts';
import { Lingering } from './lasting/Lingering';
import { Sketchpad } from './Sketchpad';
import { FAMILIES, type FamilyName } from './weapons/families';
import { ARRIVAL } from './weapons/tracers';

const SHOT_MS = 460;
const IMPACT_MS = 400;
const MOST_COLLAPSES = 16;
const ROCKFALL_MS = 1800;
const STRAY_STONES = 26;
const WRECK_MS = 1400;
const WRECK_REACH_PX = 110;

/** Gunfire and blows, and what they leave. Points are in world pixels. Nothing waits for an effect to die away. */
export class Effects {
  readonly marks: FloorMarks;
  readonly lingering: Lingering;
  private readonly pads = new Set<Sketchpad>();
  private readonly textures = new Set<string>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly pacer: Pacer,
    private readonly view: Viewpoint,
    private readonly figures: readonly Figure[],
    setup: Setup,
  ) {
    this.marks = new FloorMarks(scene, pacer, view);
    this.lingering = new Lingering(() => new Sketchpad(scene, this.textures), pacer, view, figures, setup);
  }

  /** Puts the lasting marks back in their places after the view has turned, and drops the passing ones. */
  viewTurned() {
    for (const pad of this.pads) this.discard(pad);
    this.marks.placeAll();
  }

  /** Only the flash at the gun. */
  muzzle(family: FamilyName, from: Point, to: Point) {
    const { muzzle, colour } = FAMILIES[family];
    if (muzzle) this.play(SHOT_MS, muzzle(from, headingOf(from, to), colour));
  }

  /** Ends as the shot lands. */
  async shot(family: FamilyName, from: Point, to: Point) {
    const { tracers, colour } = FAMILIES[family];
    this.play(SHOT_MS, together(...tracers.map((tracer) => tracer(from, to, colour))));
    this.muzzle(family, from, to);
    await this.pacer.play(SHOT_MS * ARRIVAL);
    this.blow(family, from, to);
  }

  blow(family: FamilyName, from: Point, at: Point) {
    const { impact, colour } = FAMILIES[family];
    this.play(IMPACT_MS, impact(at, headingOf(from, at), colour));
  }

  /** `from` is where the cause of it came from. */
  impact(kind: ImpactKind, at: Point, from: Point = { x: at.x, y: at.y + 1 }) {
    this.play(IMPACT_MS, IMPACTS[kind](at, headingOf(from, at)));
  }

  /** Dust and debris, wherever a piece has been destroyed. */
  demolish(before: Terrain, after: Terrain, topStorey: number) {
    for (const cell of demolished(before, after).slice(0, MOST_COLLAPSES)) {
      if (storeyOf(before, cell) > topStorey) continue;
      this.play(COLLAPSE_MS, collapse(this.view.pointIn(cell), pieceAt(before, cell)));
    }
  }

  /** The roof comes down on every fighter in view, and all about them. It ends as the first stones land. */
  async rockfall() {
    const { view, scene, figures } = this;
    const sight = boundsInSight(sightOf(scene));
    const heads = figures.filter(({ outline }) => outline.order !== undefined).map(({ outline }) => outline.feet);
    const floors = steps(0, view.terrain.width * view.terrain.height).map((cell) => view.pointIn(cell));
    const [onFighters, open] = [heads, floors].map((points) => points.filter((point) => isWithin(sight, point, 0)));
    const stones = [
      ...onFighters.map((foot) => during(0, 0.7, fallingStone(jostled(foot, 12), 21))),
      ...steps(0, Math.min(open.length, STRAY_STONES)).map(() => {
        const [start, foot] = [Math.random() * 0.3, open[Math.floor(Math.random() * open.length)]];
        return during(start, start + 0.7, fallingStone(foot, 10 + Math.random() * 16));
      }),
    ];
    this.play(ROCKFALL_MS, together(...stones));
    await this.pacer.play(ROCKFALL_MS * 0.7 * LANDS);
  }

  explodeVehicle(cell: Cell) {
    const foot = this.view.pointIn(cell);
    this.play(WRECK_MS, blowUp({ heart: raised(foot, 24), foot, reach: WRECK_REACH_PX, cells: [foot] }));
  }

  destroy() {
    for (const pad of this.pads) this.discard(pad);
    this.lingering.clear();
    for (const key of this.textures) this.scene.textures.remove(key);
    this.textures.clear();
    this.marks.clear();
  }

  /** `order` is the depth that it is drawn at. */
  play(duration: number, effect: Effect, order = depth.effects) {
    if (this.pacer.instant) return;
    const pad = new Sketchpad(this.scene, this.textures);
    pad.brightness = this.pacer.calm ? CALM_LIGHT : 1;
    pad.sortAt(order);
    this.pads.add(pad);
    this.pacer.play(duration, (progress) => {
      if (!this.pads.has(pad)) return;
      pad.wipe();
      if (progress < 1) effect(pad, progress);
      else this.discard(pad);
    });
  }

  private discard(pad: Sketchpad) {
    this.pads.delete(pad);
    pad.destroy();
  }
}
