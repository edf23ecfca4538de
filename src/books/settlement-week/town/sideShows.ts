import { needFor } from '../../../campaign/effects/flow';
import { toMember } from '../../../campaign/effects/run';
import { fighterOf } from '../../../campaign/members/queries';
import type { Effect } from '../../../campaign/state/effect';
import { STAT_KEY } from '../../../campaign/state/member';
import { gangOf, rollFor } from '../../../campaign/step';
import { STAT_NAMES } from '../../../content/words';
import { z } from '../../../content/zod';
import { ask } from './asking';

const ENTRY = 'D3x10';
const PRIZE = '(D3+1)x10';
const MEAN_PRIZE = 30;
const FACES = [1, 2, 3, 4, 5, 6];
const TWO_DICE = FACES.flatMap((first) => FACES.map((second) => first + second));

/** The ids of traits, or how they begin. */
const traitIds = z.array(z.string()).default([]);

export const SIDE_SHOW_EFFECTS = {
  /** A gang that is still unnoticed chooses between holding back and being talked about. */
  sideShow: toMember(
    { name: z.string(), stat: STAT_KEY, modifier: z.int().default(0), helps: traitIds, hinders: traitIds },
    (step, scope, member, { name, stat, modifier, helps, hinders }) => {
      const { traits, armour } = fighterOf(step, member);
      const has = (ids: string[]) =>
        Number([...traits, ...(armour?.traits ?? [])].some((trait) => ids.some((id) => trait.startsWith(id))));
      const cost = rollFor(step, ENTRY);

      function go(label: string, handicap: number, warning = '', ...after: Effect[]) {
        const edge = modifier + has(helps) - has(hinders) + handicap;
        const totals = stat === 'ld' ? TWO_DICE : FACES;
        const chance = totals.filter((total) => total <= needFor(step, member, stat, edge)).length / totals.length;
        const pass = [{ do: 'thrones', amount: PRIZE, why: name }];
        return {
          label,
          hint: `A ${STAT_NAMES[stat]} test: ${Math.round(100 * chance)}% to win 20 to 40 thrones. ${warning}`.trim(),
          cost,
          appeal: chance * MEAN_PRIZE - cost,
          effects: [{ do: 'test', stat, modifier: edge, pass }, ...after],
        };
      }

      const tries = gangOf(step, scope.gang).noticed
        ? [go('Have a go', 0)]
        : [
            go('Play to the crowd', 0, 'People will talk of the gang.', { do: 'heat', by: 1 }),
            go('Have a quiet go', -1),
          ];
      ask(step, scope, 'Does {name} step up?', [{ label: 'Walk on', effects: [] }, ...tries]);
    },
  ),
};
