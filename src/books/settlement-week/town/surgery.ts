// Every bionic goes in by a roll on the surgery table. The operation travels in the scope.
import { effect, run, toMember } from '../../../campaign/effects/run';
import { tell, thrones } from '../../../campaign/journal';
import { spend } from '../../../campaign/ledger';
import { type Item, itemOf, unstow } from '../../../campaign/members/kit';
import { memberOf, refuseFor, type Step } from '../../../campaign/step';
import { rollOn } from '../../../campaign/tables/rolling';
import { curedBy, whyNotImplant } from '../../../campaign/trade/bionics';
import { inGelttown } from '../../../campaign/trade/shopping';
import { z } from '../../../content/zod';

const FEE_STEP = 10;
const COST_PER_GRADE = 25;
const GRADES = 4;

/** For a part that the gang brings. Valorum's own prices include it. */
export const surgeryFeeOf = ({ cost }: Item) => FEE_STEP * Math.min(GRADES, Math.ceil(cost / COST_PER_GRADE));

export function operate(step: Step, command: { member: string; stashed: number; cures?: string; purse?: string }) {
  const member = memberOf(step, command.member);
  const { gang, account, scope } = inGelttown(step, { gang: member.gang, purse: command.purse });
  const item = itemOf(step, unstow(gang, command.stashed).name);
  const cures = command.cures ?? curedBy(item, member)[0];
  refuseFor(whyNotImplant(step, member, item, cures));
  const [fee, own] = [surgeryFeeOf(item), { ...scope, member: member.id }];
  spend(step, account, fee, `Surgery for ${member.sheet.name}`);
  tell(step, own, `The Doc takes ${thrones(fee)} to fit ${member.sheet.name} with the ${item.name.toLowerCase()}.`);
  run(step, own, [{ do: 'surgery', item: item.id, cures }]);
}

export const SURGERY_EFFECTS = {
  surgery: toMember({ item: z.string(), cures: z.string().optional() }, (step, scope, _, { item, cures }) =>
    rollOn(step, { ...scope, values: { part: item, ...(cures && { cures }) } }, 'town-surgery'),
  ),

  /** After a mere treatment there is no part, and these two do nothing. */
  fitPart: effect({}, (step, scope) => {
    const { part, cures } = scope.values ?? {};
    if (part) run(step, scope, [{ do: 'implant', item: part, cures }]);
  }),

  returnPart: effect({}, (step, scope) => {
    const { part } = scope.values ?? {};
    if (part) run(step, scope, [{ do: 'stow', ware: { name: part } }]);
  }),
};
