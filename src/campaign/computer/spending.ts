// The computer's purchases: fighters first, then armour and guns.

import type { Kit } from '../../content/gang';
import { equip } from '../../gang/equip';
import { MAX_HEAVIES } from '../../gang/legality';
import { remembered } from '../../gang/remembered';
import { tell, thrones } from '../journal';
import { balanceOf, canPay, pay } from '../ledger';
import {
  type Item,
  issue,
  itemOf,
  stow,
  unstow,
  valueOfWare,
  wareOf,
  weaponsOn,
  whyNotCarry,
  without,
  withWare,
} from '../members/kit';
import { dearestFirst, gangersOf, spareHandsOf } from '../members/queries';
import { drawRecruit, enrol, heaviesIn, sheetOfRecruit } from '../members/recruits';
import { weekOf } from '../state/campaign';
import type { Gang, Ware } from '../state/gang';
import type { Member } from '../state/member';
import type { Game, Step } from '../step';
import { bionicsOf, curedBy, fitBionic } from '../trade/bionics';
import { whyNotShop, whyNotStocked } from '../trade/market';
import { commonPriceOf, payFor, SHOPPING_COMMANDS } from '../trade/shopping';
import { attempt } from './attempt';

const RESERVE = 20;
/** A rival with this much buys more than flak. */
const RICH = 1000;
const WEEKS_TO_GROW = 5;
const SURVIVORS = { fighters: 9, most: 15 };
/** What it buys for those who have worse, in order. */
const WISHES = ['flak-armour', 'carapace-armour', 'boltgun'];

function strengthWanted({ campaign, rules }: Game, gang: Gang) {
  const { fighters, most } = rules.rivals.find(({ id }) => id === gang.id) ?? SURVIVORS;
  return Math.min(most, fighters + Math.floor(weekOf(campaign) / WEEKS_TO_GROW));
}

function recruit(step: Step, gang: Gang) {
  while (gangersOf(step, gang.id).length < strengthWanted(step, gang)) {
    const budget = balanceOf(step, gang.id) - RESERVE;
    // A poor gang would otherwise fill its ranks with children.
    if (budget < 130 && gangersOf(step, gang.id).length > 3) return false;
    const found = drawRecruit(step, gang.stock, budget, heaviesIn(step, gang) < MAX_HEAVIES);
    if (!found) return false;
    const { id, sheet } = enrol(step, gang, sheetOfRecruit(step, gang, found));
    pay(step, gang.id, null, found.cost, `Hired ${sheet.name}`);
    tell(
      step,
      { gang: gang.id, member: id },
      `${sheet.name} joins as a ${sheet.role}, with kit, for ${thrones(found.cost)}.`,
    );
  }
  return true;
}

const equipped = remembered<Member['sheet'], Kit>(equip);

/** Armour with a better save, or a much dearer weapon of the kind that it has in hand. */
function wouldGain(game: Game, { sheet }: Member, ware: Ware) {
  const item = itemOf(game, ware.name);
  const kit = equipped(game.rules.market, sheet);
  if ('save' in item) return item.save < (kit.armour?.save ?? 7);
  const [held] = weaponsOn(sheet);
  const isGun = 'hands' in item && ['basic', 'special', 'heavy'].includes(item.kind) && !item.tags.includes('launcher');
  const isBlade = 'hands' in item && item.kind === 'melee' && kit.weapons[0]?.kind === 'melee';
  return (
    (isGun ? sheet.stats.bs >= sheet.stats.ws : isBlade) &&
    (!held || valueOfWare(game, ware) > 1.4 * valueOfWare(game, held) + 10) &&
    !whyNotCarry(game, sheet, withWare(game, without(sheet, 0), ware))
  );
}

function arm(step: Step, gang: Gang, member: Member, ware: Ware) {
  const [held] = weaponsOn(member.sheet);
  if ('save' in itemOf(step, ware.name)) return issue(step, member, ware);
  if (held) stow(gang, [held]);
  member.sheet = {
    ...member.sheet,
    weapons: [ware.with.length ? { name: ware.name, with: ware.with } : ware.name, ...member.sheet.weapons.slice(1)],
  };
}

const gangersToArm = (game: Game, gang: Gang) => dearestFirst(game, spareHandsOf(game, gang));

/** Those of these items that somebody would be the better for, the most prized first. */
export function* wantedAmong(game: Game, gang: Gang, items: readonly Item[], prize = ({ cost }: Item) => cost) {
  const gangers = gangersToArm(game, gang);
  const prized = items
    .filter((item) => 'save' in item || 'hands' in item)
    .map((item) => ({ item, worth: prize(item) }));
  for (const { item } of prized.sort((a, b) => b.worth - a.worth))
    if (gangers.some((member) => wouldGain(game, member, { name: item.name, with: [] }))) yield item;
}

/** Hands a ware in the stash, by default the newest, to the dearest fighter who would gain by it. */
export function handOut(step: Step, gang: Gang, place = gang.stash.length - 1) {
  const taker = place >= 0 && gangersToArm(step, gang).find((member) => wouldGain(step, member, gang.stash[place]));
  if (taker) arm(step, gang, taker, unstow(gang, place));
}

/** Says whether it could pay for them all. */
function buyWishes(step: Step, gang: Gang, gangers: readonly Member[]) {
  for (const id of gang.survivors || balanceOf(step, gang.id) > RICH ? WISHES : WISHES.slice(0, 1)) {
    const [ware, item] = [wareOf(step, id), itemOf(step, id)];
    const price = commonPriceOf(step, gang, item);
    if (whyNotStocked(step, item)) continue;
    for (const member of gangers.filter(
      (each) => !each.absence && each.fate === 'free' && wouldGain(step, each, ware),
    )) {
      if (!canPay(step, gang.id, price + RESERVE)) return false;
      payFor(step, { gang: gang.id }, item, price);
      arm(step, gang, member, ware);
    }
  }
  return true;
}

export function spendBank(step: Step, gang: Gang) {
  const gangers = gangersToArm(step, gang);
  const takerOf = (ware: Ware) => gangers.find((member) => wouldGain(step, member, ware));
  const isOpen = () => !whyNotShop(step, gang);

  if (isOpen()) for (const hooks of step.rules.hooks) hooks.barters?.(step, gang);
  for (const offer of isOpen() ? (gang.market?.offers ?? []) : []) {
    const lot = offer.lots.findIndex(({ ware, price }) => canPay(step, gang.id, 2 * price) && takerOf(ware));
    if (lot >= 0) attempt(() => SHOPPING_COMMANDS.buyRare(step, { gang: gang.id, offer: offer.id, lot }));
  }
  for (let place = gang.stash.length - 1; place >= 0; place--) {
    const taker = takerOf(gang.stash[place]);
    if (taker) arm(step, gang, taker, unstow(gang, place));
    else if (isOpen() && gang.stash[place].name !== 'Cheap bionics')
      attempt(() => SHOPPING_COMMANDS.sell(step, { gang: gang.id, stashed: place }));
  }
  for (const member of isOpen() ? gangers : []) {
    const cure = bionicsOf(step).find((item) => curedBy(item, member).length && canPay(step, gang.id, 2 * item.cost));
    if (cure) attempt(() => fitBionic(step, { member: member.id, item: cure.id }));
  }
  const isFlush = recruit(step, gang) && buyWishes(step, gang, gangers);
  if (isFlush && isOpen()) for (const hooks of step.rules.hooks) hooks.shops?.(step, gang);
}
