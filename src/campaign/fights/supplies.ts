// Grenades, special ammunition and broken weapons, after a battle.
import { listed } from '../../content/words';
import { weaponFrom } from '../../gang/equip';
import { tell, thrones } from '../journal';
import { canPay, pay } from '../ledger';
import { itemOf, kitOf, stow, weaponsOn, without, withWeapons } from '../members/kit';
import type { Scope } from '../state/effect';
import type { Member } from '../state/member';
import { type Game, gangOf, type Step } from '../step';
import { listPriceOf, whyNotStocked } from '../trade/market';

/** The sheet with one of an item gone, and what that cost. */
function lacking(game: Game, { sheet }: Member, id: string) {
  const isIt = (name: string) => itemOf(game, name).id === id;
  const kit = kitOf(sheet);
  const place = kit.findIndex(({ name }) => isIt(name));
  if (place >= 0) return { sheet: without(sheet, place), cost: listPriceOf(game, itemOf(game, id)), ware: kit[place] };
  const weapons = weaponsOn(sheet);
  const slot = weapons.findIndex((weapon) => weapon.with.some(isIt));
  if (slot < 0) return;
  const fitting = weapons[slot].with.findIndex(isIt);
  const bare = { ...weapons[slot], with: weapons[slot].with.toSpliced(fitting, 1) };
  const cost = listPriceOf(game, itemOf(game, id), weaponFrom(game.rules.market, weapons[slot]));
  return { sheet: withWeapons(sheet, weapons.with(slot, bare)), cost };
}

export function useUp(step: Step, scope: Scope, member: Member, used: readonly string[]) {
  const gang = gangOf(step, member.gang);
  const [bought, lost] = [[] as string[], [] as string[]];
  let bill = 0;
  for (const id of used) {
    const left = lacking(step, member, id);
    if (!left) continue;
    const item = itemOf(step, id);
    const isRestocked = gang.restocks && !whyNotStocked(step, item) && canPay(step, gang.id, bill + left.cost);
    if (isRestocked) bill += left.cost;
    else member.sheet = left.sheet;
    (isRestocked ? bought : lost).push(item.name);
  }
  pay(step, gang.id, null, bill, `Restocked ${member.sheet.name}`);
  if (bought.length) tell(step, scope, `Restocked for ${thrones(bill)}: ${listed(bought)}.`);
  if (lost.length) tell(step, scope, `Used up: ${listed(lost)}.`);
}

export function forfeit(step: Step, scope: Scope, member: Member, id: string, taker: string | undefined) {
  const left = lacking(step, member, id);
  if (!left?.ware) return;
  member.sheet = left.sheet;
  if (taker) stow(gangOf(step, taker), [left.ware]);
  const seenBy = taker ? [member.gang, taker] : [member.gang];
  tell(step, scope, `${member.sheet.name} was disarmed, and loses the ${left.ware.name.toLowerCase()}.`, { seenBy });
}
