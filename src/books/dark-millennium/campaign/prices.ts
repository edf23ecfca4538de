// The book's price list, in its Imperial credits.
import type { Item } from '../../../campaign/members/kit';
import { BOOK_ID } from '../combat/weaponTable';

export const CREDITS_A_THRONE = 4;

/** Each is the least that a D6 must show for a trader to have it. */
export const [COMMON, RARE, VERY_RARE] = [1, 5, 6];
export const AVAILABILITY_NAMES: Record<number, string> = {
  [COMMON]: 'Common',
  [RARE]: 'Rare',
  [VERY_RARE]: 'Very rare',
};

export interface Listing {
  credits: number;
  need: number;
}

const listings = (need: number, prices: Record<string, number>) =>
  Object.entries(prices).map(([id, credits]): [string, Listing] => [id, { credits, need }]);

export const PRICE_LIST = new Map([
  ...listings(COMMON, {
    flail: 5,
    chainsword: 300,
    club: 0,
    knife: 5,
    'massive-axe': 65,
    'massive-sword': 65,
    'massive-club': 65,
    sword: 10,
    autopistol: 85,
    laspistol: 90,
    autogun: 190,
    flamer: 325,
    lasgun: 200,
    shotgun: 180,
    'photon-flash-flare': 40,
    'smoke-bomb': 25,
    'flak-armour': 50,
    'solid-slug': 5,
    'clip-harness': 25,
    'filter-plugs': 5,
    grapnel: 135,
    'infra-goggles': 60,
    'medi-pack': 875,
    'photo-visor': 45,
    respirator: 35,
    'sealed-suit': 175,
  }),
  ...listings(RARE, {
    'power-axe': 750,
    'power-maul': 450,
    'power-sword': 800,
    'bolt-pistol': 175,
    'hand-flamer': 200,
    'plasma-pistol': 950,
    boltgun: 425,
    'grenade-launcher': 375,
    'plasma-gun': 1900,
    autocannon: 1600,
    'heavy-bolter': 1200,
    'heavy-stubber': 575,
    'missile-launcher': 950,
    'choke-gas': 40,
    'frag-grenade': 60,
    'hallucinogen-gas': 55,
    'krak-grenade': 80,
    'scare-gas': 45,
    'frag-missile': 85,
    'krak-missile': 190,
    'carapace-armour': 425,
    'mesh-armour': 295,
    'bolt-shells': 15,
    'hot-shot-shells': 15,
    'bionic-arm': 475,
    'bionic-eye': 400,
    'bionic-leg': 550,
    'concealed-blade': 85,
    'bio-scanner': 250,
    'blade-venom': 185,
    'cutting-beam': 450,
    'energy-scanner': 425,
    'grav-chute': 1250,
    'infra-red-sight': 580,
    'photo-contacts': 75,
    'red-dot-laser-sight': 295,
    silencer: 55,
    'telescopic-sight': 175,
    'isotropic-fuel-rod': 225,
  }),
  ...listings(VERY_RARE, {
    'power-fist': 1800,
    'needle-pistol': 485,
    meltagun: 1800,
    'needle-rifle': 2200,
    'heavy-plasma-gun': 2850,
    lascannon: 3450,
    'multi-melta': 5750,
    'hot-shot-power-pack': 75,
    'melta-bomb': 120,
    'plasma-grenade': 90,
    'auto-repairer': 950,
    'bio-booster': 300,
    exterminator: 350,
    lifter: 1950,
    suspensor: 225,
  }),
]);

/** A full magazine, by the id of its gun. A shotgun's is eight shells. */
export const MAGAZINES = new Map([
  ...listings(COMMON, { autogun: 15, autopistol: 10, flamer: 20, laspistol: 20, lasgun: 25, shotgun: 40 }),
  ...listings(RARE, {
    autocannon: 95,
    boltgun: 55,
    'bolt-pistol': 35,
    'hand-flamer': 15,
    'heavy-bolter': 250,
    'heavy-stubber': 120,
    'plasma-gun': 50,
    'plasma-pistol': 30,
  }),
  ...listings(VERY_RARE, {
    'heavy-plasma-gun': 150,
    lascannon: 125,
    meltagun: 150,
    'multi-melta': 650,
    'needle-pistol': 50,
    'needle-rifle': 95,
  }),
]);

export const inThrones = (credits: number) => Math.ceil(credits / CREDITS_A_THRONE);

/** One for each 100 credits or part of it. */
export const markUpDice = ({ credits }: Listing) => Math.ceil(credits / 100);

export function listPrice({ id }: Item) {
  const listing = PRICE_LIST.get(id);
  return listing && inThrones(listing.credits);
}

export const isMasterwork = (item: Item) => item.book === BOOK_ID && 'kind' in item && item.kind === 'craft';

export function whyNotStocked(item: Item) {
  const { id, name } = item;
  if (isMasterwork(item)) return `${name} needs a master. Ask the Free Trader.`;
  const need = PRICE_LIST.get(id)?.need ?? COMMON;
  if (need > COMMON) return `${name} is ${AVAILABILITY_NAMES[need].toLowerCase()}. Ask the Free Trader.`;
}
