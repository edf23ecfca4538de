// A campaign's file may be edited, and some numbers in it would stop the days or never finish.
import type { Campaign } from '../../campaign/state/campaign';
import { insist } from '../../campaign/step';
import { AVERAGE_DICE } from '../../rules/dice';
import { rollExpression } from '../../rules/diceExpression';

const MOST_REPEATS = 1000;
/** The generator's carry is under its multiplier. */
const MOST_CARRY = 2_091_640;

export function checkDice({ dice }: Campaign) {
  const { c, ...fractions } = dice.source === 'seeded' ? dice.generator : { c: -1 };
  insist(
    c >= 0 && c <= MOST_CARRY && Object.values(fractions).every((value) => value >= 0 && value < 1),
    'dice: these are not the state of seeded dice',
  );
}

const highestOf = (amount: unknown) =>
  typeof amount === 'string'
    ? rollExpression(amount, { ...AVERAGE_DICE, roll: (sides) => sides }).total
    : Number(amount ?? 1);

/** How often what an effect holds may happen, given how often the effect itself may. */
export function repeatsOf({ times, count }: Record<string, unknown>, around: number) {
  const repeats = around * Math.max(1, highestOf(times));
  insist(Math.max(repeats, highestOf(count)) <= MOST_REPEATS, `it repeats over the limit of ${MOST_REPEATS} times`);
  return repeats;
}
