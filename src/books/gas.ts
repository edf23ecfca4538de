import type { Trait } from '../traits/trait';

/** A grenade's payload. `effect` is what befalls one who breathes it. */
export const gas = (name: string, mark: string, effect: string): Trait => ({
  name,
  summary: `Everyone standing under it tests Initiative to hold their breath, or ${effect}.`,
  shoot(shot) {
    shot.affliction = { mark, cause: name, against: 'gas' };
  },
});
