// A campaign's file may be edited, and dice in a state that no seed gives would stop the days.
import type { Campaign } from '../../campaign/state/campaign';
import { insist } from '../../campaign/step';

/** The generator's carry is under its multiplier. */
const MOST_CARRY = 2_091_640;

export function checkDice({ dice }: Campaign) {
  const { c, ...fractions } = dice.source === 'seeded' ? dice.generator : { c: -1 };
  insist(
    c >= 0 && c <= MOST_CARRY && Object.values(fractions).every((value) => value >= 0 && value < 1),
    'dice: these are not the state of seeded dice',
  );
}
