import type Phaser from 'phaser';
import type { Point } from '../../art/projection';
import type { WeaponFamily } from '../../content/items';
import type { Pacer } from '../pacer';
import type { Viewpoint } from '../Viewpoint';
import { type Effect, together } from './effect';
import { FloorMarks } from './FloorMarks';
import { FAMILIES } from './families';
import { headingOf } from './headings';
import { IMPACTS, type ImpactKind } from './impacts';
import { Sketchpad } from './Sketchpad';
import { ARRIVAL } from './tracers';

const SHOT_MS = 460;
const IMPACT_MS = 400;
/** The share of its light that an effect keeps under reduced motion. */
const CALM_LIGHT = 0.3;

/** Gunfire and blows, and what they leave. Points are in world pixels. Nothing waits for an effect to die away. */
export class Effects {
  readonly marks: FloorMarks;
  private readonly pads = new Set<Sketchpad>();
  private readonly glowTextures = new Set<string>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly pacer: Pacer,
    view: Viewpoint,
  ) {
    this.marks = new FloorMarks(scene, pacer, view);
  }

  /** Puts the lasting marks back in their places after the view has turned, and drops the passing ones. */
  viewTurned() {
    for (const pad of this.pads) this.discard(pad);
    this.marks.placeAll();
  }

  /** Ends as the shot lands. */
  async shot(family: WeaponFamily, from: Point, to: Point) {
    const { muzzle, tracers, colour } = FAMILIES[family];
    const heading = headingOf(from, to);
    const flash = muzzle ? [muzzle(from, heading, colour)] : [];
    this.play(SHOT_MS, together(...tracers.map((tracer) => tracer(from, to, colour)), ...flash));
    await this.pacer.play(SHOT_MS * ARRIVAL);
    this.blow(family, from, to);
  }

  blow(family: WeaponFamily, from: Point, at: Point) {
    const { impact, colour } = FAMILIES[family];
    this.play(IMPACT_MS, impact(at, headingOf(from, at), colour));
  }

  /** `from` is where the cause of it came from. */
  impact(kind: ImpactKind, at: Point, from: Point = { x: at.x, y: at.y + 1 }) {
    this.play(IMPACT_MS, IMPACTS[kind](at, headingOf(from, at)));
  }

  destroy() {
    for (const pad of this.pads) this.discard(pad);
    for (const key of this.glowTextures) this.scene.textures.remove(key);
    this.glowTextures.clear();
    this.marks.clear();
  }

  private play(duration: number, effect: Effect) {
    if (this.pacer.instant) return;
    const pad = new Sketchpad(this.scene, this.glowTextures, this.pacer.calm ? CALM_LIGHT : 1);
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
