// Moving kit between a fighter's sheet and the stash.
import { isHandWeapon, isNatural } from '../../content/arms';
import type { FighterFile } from '../../content/gang';
import type { Ammo, Armour, Gear, Weapon } from '../../content/items';
import { findNamed } from '../../content/names';
import { weaponFrom } from '../../gang/equip';
import { fighterFaults } from '../../gang/legality';
import type { Market } from '../../gang/profiles';
import { remembered } from '../../gang/remembered';
import { sum } from '../../rules/dice';
import type { Gang, Ware } from '../state/gang';
import type { Member } from '../state/member';
import { type Game, gangOf, insist, memberOf, refuseFor, type Step } from '../step';
import { hasHands, whyIdle } from './queries';

type Rules = Pick<Game, 'rules'>;
export type Item = Weapon | Armour | Ammo | Gear;

const itemsIn = remembered((_, { weapons, armour, ammo, gear }: Market): readonly Item[] => [
  ...weapons,
  ...armour,
  ...ammo,
  ...gear,
]);

export const itemsOf = ({ rules: { market } }: Rules) => itemsIn(market, market);
export const itemOf = (game: Rules, name: string) => findNamed(itemsOf(game), 'item', name);
export const wareOf = (game: Rules, name: string): Ware => ({ name: itemOf(game, name).name, with: [] });
export const isBionic = (item: Item) => 'kind' in item && item.kind === 'bionic';

export function wareName(game: Rules, ware: Ware) {
  if (!ware.with.length) return ware.name;
  const { name, fittings } = weaponFrom(game.rules.market, ware);
  const extras = fittings.filter(({ id }) => !game.rules.market.gear.some((item) => item.id === id && item.prefix));
  return extras.length ? `${name} (${extras.map((fitting) => fitting.name).join(', ')})` : name;
}

/** Its list price, with what is fitted to it. */
export const valueOfWare = (game: Rules, ware: Ware) =>
  itemOf(game, ware.name).cost +
  (ware.with.length ? sum(weaponFrom(game.rules.market, ware).fittings.map(({ cost }) => cost)) : 0);

export const weaponsOn = ({ weapons }: FighterFile): Ware[] =>
  weapons.map((entry) => (typeof entry === 'string' ? { name: entry, with: [] } : entry));

/** Its weapons, then its gear, then its armour. Commands name an item by its place in this list. */
export const kitOf = (sheet: FighterFile): Ware[] => [
  ...weaponsOn(sheet),
  ...[...sheet.gear, ...(sheet.armour ? [sheet.armour] : [])].map((name) => ({ name, with: [] })),
];

/** Bionics and claws do not come off. */
export function isFixed(game: Rules, { name }: Ware) {
  const item = itemOf(game, name);
  return isBionic(item) || item.availability === 'workshop' || ('tags' in item && isNatural(item));
}

export const withWeapons = (sheet: FighterFile, weapons: Ware[]): FighterFile => ({
  ...sheet,
  weapons: weapons.map((ware) => (ware.with.length ? { name: ware.name, with: ware.with } : ware.name)),
});

export function without(sheet: FighterFile, place: number): FighterFile {
  const { weapons, gear } = sheet;
  if (place < weapons.length) return { ...sheet, weapons: weapons.toSpliced(place, 1) };
  if (place < weapons.length + gear.length) return { ...sheet, gear: gear.toSpliced(place - weapons.length, 1) };
  const { save: _, ...bare } = sheet;
  return { ...bare, armour: null };
}

/** `slot` is the weapon that it is fitted to. Armour replaces what was worn. */
export function withWare(game: Rules, sheet: FighterFile, ware: Ware, slot?: number): FighterFile {
  const item = itemOf(game, ware.name);
  const weapons = weaponsOn(sheet);
  if (slot !== undefined) {
    insist(weapons[slot], 'There is no such weapon.');
    return withWeapons(sheet, weapons.with(slot, { ...weapons[slot], with: [...weapons[slot].with, item.name] }));
  }
  if ('save' in item) return { ...without(sheet, Number.POSITIVE_INFINITY), armour: item.name };
  if ('hands' in item && isHandWeapon(item)) return withWeapons(sheet, [...weapons, ware]);
  return { ...sheet, gear: [...sheet.gear, item.name] };
}

/** Loot may be anybody's make, and a launcher's supply is bought next. */
const WAIVED = ['npc', 'supply'];

/** The first rule that the change would break. */
export function whyNotCarry({ rules: { market } }: Rules, before: FighterFile, after: FighterFile, waived = WAIVED) {
  const old = fighterFaults(market, before).map(({ reason }) => reason);
  return fighterFaults(market, after).find(({ rule, reason }) => !waived.includes(rule) && !old.includes(reason))
    ?.reason;
}

export function stow(gang: Gang, wares: readonly Ware[]) {
  gang.stash = [...gang.stash, ...wares];
}

export function unstow(gang: Gang, place: number) {
  const ware = gang.stash[place];
  insist(ware, 'That is no longer in the stash.');
  gang.stash = gang.stash.toSpliced(place, 1);
  return ware;
}

/** Armour that it replaces goes to the stash. */
export function issue(step: Step, member: Member, ware: Ware, slot?: number) {
  const { sheet } = member;
  refuseFor(whyIdle(step, member));
  insist(!isBionic(itemOf(step, ware.name)), 'A bionic has to be fitted at Valorum’s workshop.');
  const changed = withWare(step, sheet, ware, slot);
  refuseFor(whyNotCarry(step, sheet, changed));
  if (sheet.armour && 'save' in itemOf(step, ware.name)) stow(gangOf(step, member.gang), [wareOf(step, sheet.armour)]);
  member.sheet = changed;
}

/** Takes off everything that comes off. */
export function strip(game: Rules, member: Member): Ware[] {
  if (!hasHands(game, member)) return [];
  const loose = [...kitOf(member.sheet).entries()].filter(([, ware]) => !isFixed(game, ware));
  member.sheet = loose.reduceRight((sheet, [place]) => without(sheet, place), member.sheet);
  return loose.map(([, ware]) => ware);
}

export const KIT_COMMANDS = {
  /** `stashed` is a place in the stash. */
  give(step: Step, { member: id, stashed, slot }: { member: string; stashed: number; slot?: number }) {
    const member = memberOf(step, id);
    const gang = gangOf(step, member.gang);
    insist(gang.stash[stashed], 'That is no longer in the stash.');
    issue(step, member, gang.stash[stashed], slot);
    unstow(gang, stashed);
  },

  /** `carried` is a place in `kitOf`. With `fitting`, only that comes off the weapon. */
  take(step: Step, { member: id, carried, fitting }: { member: string; carried: number; fitting?: number }) {
    const member = memberOf(step, id);
    const ware = kitOf(member.sheet)[carried];
    refuseFor(whyIdle(step, member));
    insist(ware && (fitting === undefined || ware.with[fitting]), `${member.sheet.name} does not carry that.`);
    const gang = gangOf(step, member.gang);
    if (fitting === undefined) {
      insist(hasHands(step, member) && !isFixed(step, ware), `${ware.name} does not come off.`);
      member.sheet = without(member.sheet, carried);
      return stow(gang, [ware]);
    }
    const item = itemOf(step, ware.with[fitting]);
    const isBuiltIn = item.availability === 'npc' || ('costShare' in item && item.costShare > 0);
    insist(!isBuiltIn, `${item.name} is made for that weapon, and does not come off.`);
    const weapons = weaponsOn(member.sheet).with(carried, { ...ware, with: ware.with.toSpliced(fitting, 1) });
    member.sheet = withWeapons(member.sheet, weapons);
    stow(gang, [wareOf(step, item.id)]);
  },

  /** The first weapons listed are the ones in hand as a battle starts. */
  ready(step: Step, { member: id, slot }: { member: string; slot: number }) {
    const member = memberOf(step, id);
    const weapons = weaponsOn(member.sheet);
    refuseFor(whyIdle(step, member));
    insist(weapons[slot], 'There is no such weapon.');
    member.sheet = withWeapons(member.sheet, [weapons[slot], ...weapons.toSpliced(slot, 1)]);
  },

  restock(step: Step, { gang, on }: { gang: string; on: boolean }) {
    gangOf(step, gang).restocks = on;
  },
};
