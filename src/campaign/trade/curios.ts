// Things in the stash that are used there.

import { z } from '../../content/zod';
import { effect, run } from '../effects/run';
import { tell } from '../journal';
import { addTerritory, territoryName } from '../map/territories';
import { itemOf, unstow } from '../members/kit';
import { handsOf } from '../members/queries';
import { gangOf, insist, type Step, setTally } from '../step';
import { rollOn } from '../tables/rolling';

export const USABLE = ['ratskin-map', 'isotropic-fuel-rod'];

export function use(step: Step, command: { gang: string; stashed: number }) {
  const gang = gangOf(step, command.gang);
  const { id, name } = itemOf(step, unstow(gang, command.stashed).name);
  insist(USABLE.includes(id), `${name} is not used that way.`);
  const scope = { gang: gang.id, place: gang.home };
  if (id === 'isotropic-fuel-rod') {
    const settlement = addTerritory(step, gang, 'settlement', gang.home);
    return tell(step, scope, `The rod lights up ${territoryName(step, settlement)}.`, { tone: 'good' });
  }
  const party = handsOf(step, gang.id).filter((member) => member.place === gang.home);
  insist(party.length, 'Nobody is at the base to follow it.');
  rollOn(step, { ...scope, party: party.map((member) => member.id) }, 'ratskin-map');
}

export const CURIO_EFFECTS = {
  lead: effect({ bonus: z.int() }, (step, scope, { bonus }) => {
    const gang = gangOf(step, scope.gang);
    gang.lead = Math.max(gang.lead ?? 0, bonus);
  }),

  trueVase: effect({}, (step, scope) => {
    const gang = gangOf(step, scope.gang);
    setTally(gang, 'trueVase', 1);
    run(step, scope, [{ do: 'noticed' }]);
    for (const other of step.campaign.gangs) run(step, { gang: gang.id, foe: other.id }, [{ do: 'grudge', by: 5 }]);
  }),

  loseVase: effect({}, (step, scope) => {
    setTally(gangOf(step, scope.gang), 'trueVase', 0);
    tell(step, scope, 'The vase goes off in a hunter’s arms.', { tone: 'dire', notable: true });
  }),

  /** The item that a Fixer was sent for. */
  fixed: effect({}, (step, scope) => run(step, scope, [{ do: 'rare', item: scope.values?.item ?? 'Power sword' }])),
};
