// The harm that a fighter comes to in town.
import { takeTest } from '../../../campaign/effects/flow';
import { amount, run, toMember } from '../../../campaign/effects/run';
import { tell, worded } from '../../../campaign/journal';
import { ail } from '../../../campaign/members/harm';
import { isFixed, kitOf, wareName, without } from '../../../campaign/members/kit';
import { statOf } from '../../../campaign/members/queries';
import { effectSchema } from '../../../campaign/state/effect';
import { STAT_KEY } from '../../../campaign/state/member';
import { oneAmong, rollFor } from '../../../campaign/step';
import { counted, listed, STAT_NAMES } from '../../../content/words';
import { z } from '../../../content/zod';
import { STAT_KEYS } from '../../../gang/advances';
import { sum } from '../../../rules/dice';

const INJURY_PER_WOUND = 6;

export const MISHAP_EFFECTS = {
  /** Adds to the book's injury total. A wound that the fighter cannot spare acts as a flesh wound. */
  hurt: toMember({ amount, times: amount.default(1) }, (step, scope, member, given) => {
    const total = sum(Array.from({ length: rollFor(step, given.times) }, () => rollFor(step, given.amount)));
    const wounds = Math.max(1, Math.floor(total / INJURY_PER_WOUND));
    const lost = Math.min(wounds, statOf(step, member, 'w') - 1);
    const grazes = wounds - lost;
    ail(member, {
      name: 'Hurt in town',
      changes: { ...(lost && { w: -lost }), ...(grazes && { ws: -grazes, bs: -grazes }) },
      traits: [],
    });
    const costs = [lost && `−${counted(lost, 'Wound')}`, grazes && `−${grazes} WS and BS`]
      .filter(Boolean)
      .join(', and ');
    tell(step, scope, `${member.sheet.name} is hurt: ${costs} for the next battle.`, { tone: 'bad' });
  }),

  /** For the next battle, rounding up. */
  halve: toMember({ name: z.string(), stats: z.array(STAT_KEY) }, (step, scope, member, { name, stats }) => {
    const changes = Object.fromEntries(stats.map((stat) => [stat, 0 - Math.floor(statOf(step, member, stat) / 2)]));
    ail(member, { name, changes, traits: [] });
    const left = listed(stats.map((stat) => `${STAT_NAMES[stat]} ${statOf(step, member, stat)}`));
    tell(step, scope, `${member.sheet.name} is down to ${left} for the next battle.`, { tone: 'bad' });
  }),

  /** −1 for good to so many characteristics, by lot. */
  maim: toMember({ times: z.int().default(1) }, (step, scope, member, { times }) => {
    let open = STAT_KEYS.filter((key) => member.sheet.stats[key] > 1);
    for (let left = times; left > 0 && open.length; left--) {
      const stat = oneAmong(step, open);
      open = open.filter((other) => other !== stat);
      run(step, scope, [{ do: 'stat', stat, by: -1 }]);
    }
  }),

  /** A test whose failure is worse for each pip past the first: `effect` happens once more, or its roll is at −1. */
  ordeal: toMember(
    {
      stat: STAT_KEY,
      passed: z.string(),
      failed: z.string(),
      effect: effectSchema,
      scales: z.enum(['times', 'modifier']),
    },
    (step, scope, member, { stat, passed, failed, effect, scales }) => {
      const pips = takeTest(step, scope, member, stat);
      tell(step, scope, worded(step, scope, pips ? failed : passed));
      if (pips) run(step, scope, [{ ...effect, [scales]: scales === 'times' ? pips : 1 - pips }]);
    },
  ),

  takeSouvenir: toMember({}, (step, scope, member) => {
    const loose = [...kitOf(member.sheet).entries()].filter(([, ware]) => !isFixed(step, ware));
    if (!loose.length) return;
    const [place, ware] = oneAmong(step, loose);
    member.sheet = without(member.sheet, place);
    tell(step, scope, `Confiscated: ${wareName(step, ware)}.`, { tone: 'bad' });
  }),
};
