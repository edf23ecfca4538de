import type { Point, Spot } from '../../art/projection';
import type { FigureState } from './bearing';
import * as clips from './combatClips';
import { Traveller } from './Traveller';

export type { FigureState };

const MS = { aim: 130, fire: 300, strike: 150, flinch: 260, duck: 380, collapse: 440, rise: 380 };
/** Aim is kept while the dice fall, so that a burst does not twitch between shots. */
const HOLD_MS = { aim: 1100, fire: 700, blow: 90 };

/** A fighter on the board. */
export class Figure extends Traveller {
  /** Of the first gun in hand. */
  get muzzle(): Point {
    const { held } = this.puppet.frame;
    return this.tipOf(held.find((weapon) => this.appearance.weapons[weapon].kind !== 'melee') ?? held[0] ?? null);
  }

  /** Where a weapon's business end is now. */
  tipOf(weapon: number | null): Point {
    return this.puppet.tipOf(weapon);
  }

  aim(target: Spot, weapon: number) {
    this.perform(MS.aim, clips.aim(this.bearing, this.puppet.frame.pose, weapon, this.face(target)), HOLD_MS.aim);
  }

  /** The gun is on target as soon as this has been called. */
  fire(target: Spot, weapon: number, recoil: clips.Recoil) {
    this.perform(MS.fire, clips.fire(this.bearing, weapon, this.face(target), recoil), HOLD_MS.fire);
  }

  /** Ends at the moment of contact, and then stays there for `hold`. A `weapon` of null is bare hands. */
  strike(target: Spot, weapon: number | null, hold = HOLD_MS.blow): Promise<void> {
    return this.perform(MS.strike, clips.strike(this.bearing, weapon, this.face(target)), hold);
  }

  /** Knocked so many pixels away from `source`. */
  flinch(source: Spot, pixels: number) {
    this.perform(MS.flinch, clips.flinch(this.bearing, this.headingTo(source), pixels));
  }

  duck() {
    if (this.state.stance === 'standing') this.perform(MS.duck, clips.duck(this.bearing));
  }

  /** Ends as the body meets the floor. */
  collapse(stance: 'down' | 'out'): Promise<void> {
    const duration = this.bearing.upright ? MS.collapse : MS.collapse / 2;
    const clip = clips.collapse(this.bearing, stance);
    this.adopt({ ...this.state, stance });
    this.perform(duration, clip);
    return this.pacer.play(duration * clips.THUD);
  }

  rise(): Promise<void> {
    this.adopt({ ...this.state, stance: 'standing' });
    return this.perform(MS.rise, clips.rise(this.bearing));
  }
}
