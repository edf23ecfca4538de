// A sale waits on a roll. The ware has left the stash by then, so it travels in the scope.

import { effect, run } from '../../../campaign/effects/run';
import { tell } from '../../../campaign/journal';
import { stow } from '../../../campaign/members/kit';
import { gangersOf } from '../../../campaign/members/queries';
import type { Scope } from '../../../campaign/state/effect';
import { type Gang, wareSchema } from '../../../campaign/state/gang';
import { clearTallies, gangOf, type Step, setTally } from '../../../campaign/step';
import { rollOn } from '../../../campaign/tables/rolling';
import { z } from '../../../content/zod';

const UNSOLD = 'unsold ';

/** By the ware's full name. No buyer will look at it again this week. */
export const isUnwanted = ({ tallies }: Gang, name: string) => Boolean(tallies[UNSOLD + name]);

export const forgetRefusals = (gang: Gang) => clearTallies(gang, UNSOLD);

function keep(step: Step, scope: Scope) {
  const { ware, packed } = scope.values ?? {};
  if (!packed) return;
  const gang = gangOf(step, scope.gang);
  stow(gang, [wareSchema.parse(JSON.parse(String(packed)))]);
  setTally(gang, UNSOLD + ware, 1);
  tell(step, scope, `${ware} stays in the stash. Nobody will look at it before next week.`);
}

export const SELLING_EFFECTS = {
  sale: effect({ ware: wareSchema, name: z.string(), price: z.int() }, (step, scope, { ware, name, price }) => {
    const gangers = gangersOf(step, scope.gang);
    const seller = gangers.find(({ id }) => id === scope.member) ?? gangers[0];
    const values = { ware: name, packed: JSON.stringify(ware), price, half: Math.floor(price / 2) };
    const own = { ...scope, member: seller?.id, values };
    if (!seller || isUnwanted(gangOf(step, scope.gang), name)) keep(step, own);
    else rollOn(step, own, 'town-selling');
  }),

  sold: effect({ share: z.number() }, (step, scope, { share }) => {
    const { ware, price } = scope.values ?? {};
    if (ware) run(step, scope, [{ do: 'thrones', amount: Math.floor(share * Number(price)), why: `Sold ${ware}` }]);
  }),

  unsold: effect({}, keep),
};
