// Rare items, offered for sale or simply found.
import type { Weapon } from '../../content/items';
import { z } from '../../content/zod';
import { fitsOn } from '../../gang/fittings';
import { offer } from '../choices';
import { effect } from '../effects/run';
import { tell, thrones } from '../journal';
import { itemOf, stow, valueOfWare, wareName } from '../members/kit';
import type { Scope } from '../state/effect';
import { type Ware, wareSchema } from '../state/gang';
import { type Game, gangOf, newId, rollFor, type Step } from '../step';

const GROUPS = {
  oneHanded: ({ kind, hands, availability }: Weapon) => kind === 'melee' && hands < 2 && availability === 'common',
  twoHanded: ({ kind, hands, availability }: Weapon) => kind === 'melee' && hands === 2 && availability === 'common',
  power: ({ id, family, availability }: Weapon) =>
    family === 'power' && availability === 'rare' && id !== 'thunder-hammer',
  pistol: ({ kind, availability, ammo }: Weapon) => kind === 'pistol' && availability === 'common' && ammo,
  basic: ({ kind, availability }: Weapon) => kind === 'basic' && availability === 'common',
  special: ({ kind, availability }: Weapon) => kind === 'special' && availability === 'common',
  heavy: ({ kind, availability }: Weapon) => kind === 'heavy' && availability === 'common',
  rareGun: ({ kind, availability, ammo }: Weapon) => kind !== 'melee' && availability === 'rare' && ammo,
  great: ({ id }: Weapon) => id.startsWith('massive-'),
};

function waresOf(game: Game, given: { item?: string; among?: keyof typeof GROUPS; craft?: string }): Ware[] {
  const craft = given.craft ? itemOf(game, given.craft) : undefined;
  const takes = (weapon: Weapon) => !craft || ('fits' in craft && fitsOn(weapon, craft));
  const { item, among } = given;
  const items = among
    ? game.rules.market.weapons.filter((weapon) => GROUPS[among](weapon) && takes(weapon))
    : [itemOf(game, item ?? '')];
  return items.map(({ name }) => ({ name, with: craft ? [craft.name] : [] }));
}

function putOnSale(step: Step, scope: Scope, name: string, wares: Ware[]) {
  const gang = gangOf(step, scope.gang);
  const dice = wares.length === 1 && !wares[0].with.length ? itemOf(step, wares[0].name).price : undefined;
  const lots = wares.map((ware) => ({ ware, price: dice ? rollFor(step, dice) : valueOfWare(step, ware) }));
  const added = { id: newId(step, 'r'), name, lots, ...(dice && { dice }) };
  if (!gang.market) return;
  gang.market = { ...gang.market, offers: [...gang.market.offers, added] };
  const least = Math.min(...lots.map(({ price }) => price));
  tell(step, scope, `On offer: ${name}${least ? `, ${lots.length > 1 ? 'from' : 'for'} ${thrones(least)}` : ''}.`);
}

export const RARE_EFFECTS = {
  /** One item, or any `among` a group of weapons, with a `craft` such as a monoweapon's. */
  rare: effect(
    {
      item: z.string().optional(),
      among: z.enum(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).optional(),
      craft: z.string().optional(),
      name: z.string().optional(),
    },
    (step, scope, given) => {
      const wares = waresOf(step, given);
      const name = given.name ?? wareName(step, wares[0]);
      if (scope.forSale) return putOnSale(step, scope, name, wares);
      const options = wares.map((ware) => ({
        label: wareName(step, ware),
        appeal: valueOfWare(step, ware),
        effects: [{ do: 'stow', ware: { ...ware, found: true } }],
      }));
      offer(step, scope, `${name}: which is it?`, options);
    },
  ),

  stow: effect({ ware: wareSchema }, (step, scope, { ware }) => {
    const kept = { ...ware, name: itemOf(step, ware.name).name };
    const text = `${wareName(step, kept)} goes into the stash.`;
    stow(gangOf(step, scope.gang), [kept]);
    tell(step, scope, text, { tone: 'good', notable: true });
  }),
};
