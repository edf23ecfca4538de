// Winning, losing and owing money in town.
import { offer } from '../../../campaign/choices';
import { amount, effect, run, toMember } from '../../../campaign/effects/run';
import { tell, thrones } from '../../../campaign/journal';
import { accountOf, balanceOf } from '../../../campaign/ledger';
import { effectsSchema } from '../../../campaign/state/effect';
import type { Gang } from '../../../campaign/state/gang';
import { type Game, rollFor } from '../../../campaign/step';
import { z } from '../../../content/zod';
import { ask } from './asking';
import { leaveTown } from './outings';

/** The most of an account that a fighter has on it. */
const POCKET = 60;

export function whyInDebt(game: Game, gang: Gang) {
  const owed = -balanceOf(game, gang.id);
  if (owed > 0)
    return `Nobody in Gelttown will deal with the gang until it has paid the ${thrones(owed)} that it owes.`;
}

const BEGGING = {
  do: 'test',
  stat: 'ld',
  pass: [{ do: 'thrones', amount: '2D3x10', why: 'Begging' }],
  fail: [{ do: 'note', text: 'All day, {name} collects one button.' }],
};

export const MONEY_EFFECTS = {
  /** Wins or loses a share of what is in the fighter's pocket. */
  pocket: effect({ share: z.number(), why: z.string() }, (step, scope, { share, why }) => {
    const moved = Math.trunc(share * Math.max(0, Math.min(POCKET, balanceOf(step, accountOf(scope)))));
    run(step, scope, [
      moved ? { do: 'thrones', amount: moved, why } : { do: 'note', text: '{name} had nothing to spend.' },
    ]);
  }),

  /** A theft or a trick, which is the only way into debt. */
  fleeced: toMember({ amount: z.string(), why: z.string() }, (step, scope, member, given) => {
    run(step, scope, [{ do: 'thrones', amount: `-${given.amount}`, why: given.why, debt: true }]);
    const owed = -balanceOf(step, accountOf(scope));
    if (owed <= 0) return;
    const { name } = member.sheet;
    tell(step, scope, `${name} cannot pay the innkeeper, and owes ${thrones(owed)}.`, { tone: 'bad', notable: true });
    leaveTown(step, scope, member);
    offer(step, scope, `The watch is coming to throw ${name} out. Is there time to beg?`, [
      { label: 'Hold out a hat', hint: 'A Leadership test for 20 to 60 thrones.', effects: [BEGGING] },
      { label: 'Leave with head high', effects: [] },
    ]);
  }),

  /** The price is rolled before the fighter decides. The computer pays up to `worth`. */
  bargain: effect(
    {
      price: amount,
      worth: z.int(),
      prompt: z.string(),
      label: z.string(),
      hint: z.string().optional(),
      effects: effectsSchema,
      refusal: z.string(),
      otherwise: effectsSchema,
    },
    (step, scope, { price, worth, prompt, label, hint, effects, refusal, otherwise }) => {
      const cost = rollFor(step, price);
      ask(step, scope, prompt, [
        { label, ...(hint && { hint }), cost, appeal: worth - cost, effects },
        { label: refusal, effects: otherwise },
      ]);
    },
  ),
};
