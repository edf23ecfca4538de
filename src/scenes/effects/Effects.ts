import type Phaser from 'phaser';
import type { Point } from '../../art/projection';
import type { WeaponFamily } from '../../content/items';
import type { Pacer } from '../pacer';
import type { Viewpoint } from '../Viewpoint';
import { type Effect, IMPACTS, type ImpactKind } from './impacts';
import { Sketchpad } from './Sketchpad';
import { shotEffect } from './shots';

const SHOT_MS = 220;
const IMPACT_MS: Record<ImpactKind, number> = { saved: 240, wound: 280, clash: 220, dust: 340 };

/** Gunfire and blows. Points are in world pixels. */
export class Effects {
  private readonly pads = new Set<Sketchpad>();
  private readonly glowTextures = new Set<string>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly pacer: Pacer,
    readonly view: Viewpoint,
  ) {}

  /** Puts the lasting marks back in their places after the view has turned. */
  viewTurned() {}

  shot(family: WeaponFamily, from: Point, to: Point, hit: boolean): Promise<void> {
    return this.play(SHOT_MS, shotEffect(family, from, to, hit));
  }

  impact(kind: ImpactKind, at: Point): Promise<void> {
    return this.play(IMPACT_MS[kind], IMPACTS[kind](at));
  }

  destroy() {
    for (const pad of this.pads) this.discard(pad);
    for (const key of this.glowTextures) this.scene.textures.remove(key);
    this.glowTextures.clear();
  }

  private play(duration: number, effect: Effect) {
    const pad = new Sketchpad(this.scene, this.glowTextures);
    this.pads.add(pad);
    return this.pacer.play(duration, (progress) => {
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
