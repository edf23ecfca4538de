// Who pays, and who is being kitted out. Both are kept from shop to shop.
import { signal } from '@preact/signals';
import { hasHands } from '../../../campaign/members/queries';
import { useOwnGang } from '../gang/Outfitting';
import { accountsOf } from '../ledger/statement';
import { underOrders } from '../parts/underOrders';

export const payer = signal<string | undefined>(undefined);
/** A member's id. */
export const customer = signal<string | undefined>(undefined);

export function useTill() {
  const own = useOwnGang();
  const { game, gang } = own;
  const accounts = accountsOf(game, gang);
  const account = accounts.find(({ id }) => id === payer.value) ?? accounts[0];
  const purse = account.id === gang.id ? undefined : account.id;
  return { ...own, accounts, account, purse, deal: { gang: gang.id, purse } };
}

/** Work on `hands` is for no beast or vehicle, and never for the stash. */
export function useCustomers(hands: boolean) {
  const { game, gang } = useOwnGang();
  const members = underOrders(game, gang.id).filter(
    (member) => hasHands(game, member) || (!hands && member.sheet.weapons.length),
  );
  const chosen = members.find(({ id }) => id === customer.value);
  return { members, chosen: hands ? (chosen ?? members.at(0)) : chosen };
}
