// How hard each item is to come by.
import { type Item, isBionic, itemsOf } from '../../../campaign/members/kit';
import type { Game } from '../../../campaign/step';
import type { Weapon } from '../../../content/items';
import { parse } from '../../../content/parse';
import { capitalised } from '../../../content/words';
import { z } from '../../../content/zod';
import { fitsOn } from '../../../gang/fittings';
import { remembered } from '../../../gang/remembered';

const LADDER = [
  'ubiquitous',
  'abundant',
  'plentiful',
  'common',
  'average',
  'scarce',
  'rare',
  'very-rare',
  'extremely-rare',
  'near-unique',
  'unique',
] as const;
type Rung = (typeof LADDER)[number];

/** A rarity is a place on the ladder. */
export const RARITY = Object.fromEntries(LADDER.map((rung, place) => [rung, place])) as Record<Rung, number>;
export const rarityName = (rarity: number) => capitalised(LADDER[rarity].replace('-', ' '));

const files = import.meta.glob('../../../../assets/packs/malice/availability/*.json', {
  eager: true,
  import: 'default',
});
const RATED: Record<string, Rung> = Object.assign(
  // As the book's examples have them.
  { chainsword: 'scarce', boltgun: 'very-rare' },
  ...Object.values(files).map((file) => parse(z.record(z.string(), z.enum(LADDER)), file)),
);

/** What the book does not rate goes by its price: the most that each rung from Plentiful up costs. */
const CEILINGS = [10, 25, 50, 75, 150, 250, 450, 1000, Number.POSITIVE_INFINITY];

export function rarityOf({ id, cost, availability }: Item) {
  if (Object.hasOwn(RATED, id)) return RARITY[RATED[id]];
  const byPrice = RARITY.plentiful + CEILINGS.findIndex((ceiling) => cost <= ceiling);
  return availability === 'rare' ? Math.max(RARITY.rare, byPrice) : byPrice;
}

/** Ammunition is never easier to get than the commonest gun that takes it. */
const rarityIn = remembered((market, item: Item) => {
  const guns = 'standard' in item ? market.weapons.filter((weapon) => fitsOn(weapon, item)) : [];
  return Math.max(rarityOf(item), guns.length && Math.min(...guns.map(rarityOf)));
});
export const rarityToGet = ({ rules }: Pick<Game, 'rules'>, item: Item) => rarityIn(rules.market, item);

/** They win a campaign or a territory. */
const TREASURES = ['mung-vase', 'ratskin-map', 'isotropic-fuel-rod'];

export const isIssued = (item: Item) =>
  item.cost > 0 && ['common', 'rare'].includes(item.availability) && !isBionic(item) && !TREASURES.includes(item.id);
export const issuedIn = (game: Game) => itemsOf(game).filter(isIssued);

/** What a gun's price is divided by, for rounds from Scarce up that are rarer than the gun. */
const RARE_ROUNDS = [15, 10, 8, 5, 3, 3];
const [CLIP, SPECIAL_CLIP] = [20, 10];

export function ammunitionPrice(item: Item, gun?: Weapon) {
  if (!gun) return;
  if (item.id === 'extra-ammo') return Math.ceil(gun.cost / CLIP);
  if (!('standard' in item) || item.standard) return;
  const rarity = rarityOf(item);
  const share = rarity > rarityOf(gun) ? RARE_ROUNDS[rarity - RARITY.scarce] : undefined;
  return Math.ceil(gun.cost / (share ?? SPECIAL_CLIP));
}
