// Effects on a gang's money and standing.
import { z } from '../../content/zod';
import { sum } from '../../rules/dice';
import { offer } from '../choices';
import { notice, outlaw, resent } from '../gangs/standing';
import { tell, thrones } from '../journal';
import { accountOf, pay, takeUpTo } from '../ledger';
import { holds } from '../map/territories';
import { worthOf } from '../members/queries';
import { gangOf, rollFor, type Step } from '../step';
import { amount, effect, run, toMember } from './run';

/** A D10, and again for as long as it shows 9 or 10. A third roll of 10 is a rare find too. */
function scrapRolls(step: Step): number[] {
  const face = rollFor(step, 'D10');
  return face < 9 ? [face] : [face, ...scrapRolls(step)];
}

export const FORTUNE_EFFECTS = {
  /** A loss stops at an empty account, unless it may run into `debt`. */
  thrones: effect({ amount, why: z.string(), debt: z.boolean().default(false) }, (step, scope, given) => {
    const [account, total] = [accountOf(scope), rollFor(step, given.amount)];
    const moved = total < 0 && !given.debt ? -takeUpTo(step, account, null, -total, given.why) : total;
    if (total >= 0 || given.debt) pay(step, null, account, total, given.why);
    const roll = typeof given.amount === 'string' && {
      roll: {
        label: total < 0 ? 'Thrones lost' : 'Thrones',
        die: given.amount.replace(/^-/, ''),
        total: Math.abs(total),
      },
    };
    const text = `${given.why}: ${moved < 0 ? '−' : '+'}${thrones(Math.abs(moved))}.`;
    tell(step, scope, text, { ...roll, tone: total < 0 ? 'bad' : 'good' });
  }),

  scrap: effect({}, (step, scope) => {
    const faces = scrapRolls(step);
    run(step, scope, [
      { do: 'thrones', amount: sum(faces), why: 'Scavenging' },
      ...(faces[2] === 10 ? [{ do: 'roll', table: 'rare-trade' }] : []),
    ]);
  }),

  heat: effect({ by: z.int() }, (step, scope, { by }) => {
    const gang = gangOf(step, scope.gang);
    gang.heat = Math.max(0, gang.heat + by);
  }),

  noticed: effect({}, (step, scope) => notice(step, gangOf(step, scope.gang))),
  outlaw: effect({}, (step, scope) => outlaw(step, gangOf(step, scope.gang))),

  /** The foe's, against the gang. */
  grudge: effect({ by: z.int() }, (step, scope, { by }) => {
    if (scope.foe) resent(gangOf(step, scope.foe), scope.gang, by);
  }),

  /** A share of its price puts a wreck back on the road. A Workshop halves that. */
  repair: toMember({ share: z.number() }, (step, scope, member, { share }) => {
    const cost = Math.ceil((share * worthOf(step, member)) / (holds(step, scope.gang, 'workshop') ? 2 : 1));
    offer(step, scope, `Is ${member.sheet.name} worth mending?`, [
      { label: `Repair ${member.sheet.name}`, cost, effects: [] },
      { label: 'Leave it to rust', effects: [{ do: 'vanish' }] },
    ]);
  }),
};
