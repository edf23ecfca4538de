// How little the enforcers know of a gang, and the raids that come when they know too much.

import { offer } from '../../../campaign/choices';
import { MOST_A_SIDE } from '../../../campaign/fights/fights';
import { tell } from '../../../campaign/journal';
import { balanceOf } from '../../../campaign/ledger';
import type { Item } from '../../../campaign/members/kit';
import { handsOf } from '../../../campaign/members/queries';
import type { Scope } from '../../../campaign/state/effect';
import type { Gang } from '../../../campaign/state/gang';
import { gangOf, rollFor, type Step, setTally } from '../../../campaign/step';
import { RARITY, rarityOf } from './availability';
import { CURRENCY_A_THRONE } from './influence';

const SUBTLETY = { usual: 50, weekly: 1, afterRaid: 10 };
export const BIG_PURCHASE = Math.floor(1000 / CURRENCY_A_THRONE);
const ILLEGAL = ['lux'];
const SEIZED_SHARE = 1 / 4;
const LEAST_BRIBE = 30;

export const subtletyOf = ({ tallies }: Gang) => SUBTLETY.usual - (tallies.exposure ?? 0);

/** In a hundred: two for each point lost. */
export const raidChanceOf = (gang: Gang) => 2 * (SUBTLETY.usual - subtletyOf(gang));

function shift(gang: Gang, by: number) {
  setTally(gang, 'exposure', Math.max(0, Math.min(SUBTLETY.usual, (gang.tallies.exposure ?? 0) - by)));
}

export function expose(step: Step, scope: Scope, loss: number | 'D5', why: string) {
  const [gang, total] = [gangOf(step, scope.gang), rollFor(step, loss)];
  shift(gang, -total);
  tell(step, scope, `${why} Subtlety falls to ${subtletyOf(gang)}.`, {
    tone: 'bad',
    ...(loss === 'D5' && { roll: { label: 'Subtlety lost', die: loss, total } }),
  });
}

export const isConspicuous = (item: Item, price: number) =>
  price > BIG_PURCHASE || rarityOf(item) >= RARITY['very-rare'] || ILLEGAL.includes(item.id);

export function noticePurchase(step: Step, scope: Scope, item: Item, price: number) {
  if (isConspicuous(item, price)) expose(step, scope, 'D5', `People ask who wanted the ${item.name.toLowerCase()}.`);
}

function raid(step: Step, gang: Gang) {
  const party = handsOf(step, gang.id)
    .filter((member) => member.place === gang.home && member.id !== step.campaign.nemesis)
    .slice(0, MOST_A_SIDE)
    .map(({ id }) => id);
  const share = Math.max(0, Math.floor(SEIZED_SHARE * balanceOf(step, gang.id)));
  const seize = { do: 'thrones', amount: -share, why: 'Seized by enforcers' };
  const fight = { do: 'strangers', name: 'Enforcers’ raid', who: 'Guild Enforcers', stock: ['guild'], count: 'D3' };
  const bribe = Math.max(LEAST_BRIBE, Math.floor(share / 2));
  shift(gang, SUBTLETY.afterRaid);
  offer(step, { gang: gang.id, place: gang.home, party }, 'Enforcers are at the door of the base. What now?', [
    { label: 'Pay them off', cost: bribe, appeal: 2, effects: [] },
    ...(party.length
      ? [
          {
            label: 'Fight',
            hint: `D3 enforcers for every three at home. If they win, they take ${share} thrones.`,
            appeal: -1,
            effects: [{ ...fight, lost: [seize] }],
          },
        ]
      : []),
    { label: 'Let them in', hint: `They take ${share} thrones, a quarter of the bank.`, effects: [seize] },
  ]);
}

export function rollForRaid(step: Step, gang: Gang) {
  const chance = raidChanceOf(gang);
  if (!chance || !gang.base) return;
  const total = rollFor(step, 'D100');
  const roll = { label: `Raided on ${chance} or less`, die: 'D100', total };
  if (total > chance) {
    shift(gang, SUBTLETY.weekly);
    return tell(step, { gang: gang.id }, `The enforcers look elsewhere. Subtlety rises to ${subtletyOf(gang)}.`, {
      roll,
    });
  }
  tell(step, { gang: gang.id }, 'The enforcers have followed the money home.', { roll, tone: 'dire', notable: true });
  raid(step, gang);
}
