import type { Point, Spot } from '../../art/projection';
import { armOf } from '../../content/arms';
import type { FigureState } from './bearing';
import * as clips from './combatClips';
import { Traveller } from './Traveller';

export type { FigureState };

const MS = {
  aim: 130,
  fire: 300,
  strike: 150,
  lunge: 240,
  flinch: 260,
  duck: 380,
  collapse: 440,
  rise: 380,
  toss: 110,
  tend: 520,
  react: 400,
};
/** Aim is kept while the dice fall, so that a burst does not twitch between shots. */
const HOLD_MS = { aim: 1100, fire: 700, blow: 90, windUp: 2400 };

const REACTIONS = { writhe: clips.writhe, brace: clips.brace };

/** A fighter on the board. */
export class Figure extends Traveller {
  /** Of the first gun in hand. */
  get muzzle(): Point {
    const { held } = this.puppet.frame;
    return this.tipOf(held.find((weapon) => this.appearance.weapons[weapon].kind !== 'melee') ?? held[0] ?? null);
  }

  /** Where the business end of an arm's weapon is now. */
  tipOf(arm: number | null): Point {
    return this.puppet.tipOf(arm === null ? null : armOf(this.appearance, arm).host);
  }

  aim(target: Spot, weapon: number, hold = HOLD_MS.aim) {
    this.perform(MS.aim, clips.aim(this.bearing, this.puppet.frame.pose, weapon, this.face(target)), hold);
  }

  /** The gun is on target as soon as this has been called. */
  fire(target: Spot, weapon: number, recoil: clips.Recoil) {
    this.perform(MS.fire, clips.fire(this.bearing, weapon, this.face(target), recoil), HOLD_MS.fire);
  }

  /** Ends at the moment of contact, and then stays there for `hold`. */
  strike(target: Spot, means: clips.Means, hold = HOLD_MS.blow): Promise<void> {
    return this.perform(MS.strike, clips.strike(this.bearing, means, this.steer(target)), hold);
  }

  /** Throws its whole body at a neighbour. It ends at the moment of contact. */
  lunge(target: Spot): Promise<void> {
    return this.perform(MS.lunge, clips.lunge(this.bearing, this.steer(target)), HOLD_MS.blow);
  }

  /** Draws back to throw, and stays there while the dice fall. */
  windUp(target: Spot, arm: number): Promise<void> {
    this.face(target);
    return this.perform(MS.aim, clips.windUp(this.bearing, this.puppet.frame.pose, arm), HOLD_MS.windUp);
  }

  toss(target: Spot, arm: number, hold = HOLD_MS.fire) {
    this.perform(MS.toss, clips.toss(this.bearing, arm, this.face(target)), hold);
  }

  /** Raises its hands, and keeps them there while the dice fall. */
  gather(): Promise<void> {
    return this.perform(MS.lunge, clips.conjure(this.bearing, false), HOLD_MS.windUp);
  }

  unleash(target: Spot): Promise<void> {
    this.face(target);
    return this.perform(MS.strike, clips.conjure(this.bearing, true), HOLD_MS.aim);
  }

  /** Kneels to a patient or a charge. */
  tend(spot: Spot, hold = 0): Promise<void> {
    this.face(spot);
    return this.perform(MS.tend, clips.tend(this.bearing), hold);
  }

  sidestep(threat: Spot) {
    this.perform(MS.react, clips.sidestep(this.bearing, this.headingTo(threat)));
  }

  react(how: keyof typeof REACTIONS) {
    this.perform(MS.react, REACTIONS[how](this.bearing));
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
