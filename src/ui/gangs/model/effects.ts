// What items and skills do, in words.
import { isNatural } from '../../../content/arms';
import type { Ammo, Gear, Weapon } from '../../../content/items';
import { signed } from '../../../content/words';
import { isAmmo, isWeapon, needsLauncher } from '../../../gang/fittings';
import { countsOf } from '../../../present/counts';
import { armourText } from '../../../present/glossary/labels';
import { effectOf, type Quality, qualitiesOf } from '../../../present/qualities';
import { WEAPON_COLUMNS } from '../../../present/wording';
import { RULESET } from '../../../ruleset/ruleset';
import { isArmour, type Ware } from './holdings';

/** It works only between a campaign's battles. */
export const isIdle = ({ traits }: { traits: readonly string[] }) =>
  traits.length > 0 && traits.every((id) => RULESET.traits[id].campaignOnly);

/** Short headings, and the columns that they stand for. */
export const FIGURE_HEADINGS = {
  Short: 'Short',
  Long: 'Long',
  Str: 'Strength',
  Dmg: 'Damage',
  Save: 'Save',
  Ammo: 'Ammo',
};

export const figuresOf = (weapon: Weapon) =>
  Object.entries(FIGURE_HEADINGS).map(([heading, column]) => ({
    heading,
    value: WEAPON_COLUMNS[column](weapon),
  }));

export const weaponQualities = (weapon: Weapon) => [
  ...(weapon.kind === 'melee' && weapon.hands === 2 && !isNatural(weapon)
    ? [{ name: 'Two hands', summary: 'Nothing else can be held with it.' }]
    : []),
  ...(needsLauncher(weapon)
    ? [{ name: 'Needs a launcher', summary: 'It is a supply for a launcher, and cannot be used without one.' }]
    : []),
  ...countsOf(weapon),
  ...qualitiesOf(weapon),
];

/** Such as "Short +1 · Str 3 · Ammo 4+". The usual damage goes without saying. */
export const briefOf = (weapon: Weapon) =>
  figuresOf(weapon)
    .filter(({ heading, value }) => value && value !== '+0' && !(heading === 'Dmg' && value === '1'))
    .map(({ heading, value }) => `${heading}\u00a0${value}`)
    .join(' · ');

export const weaponLine = (weapon: Weapon) =>
  [briefOf(weapon), ...weaponQualities(weapon).map(({ name }) => name)].filter(Boolean).join(' · ');

const ADJUSTED = { short: 'Short range', long: 'Long range', strength: 'Strength', damage: 'Damage', saveMod: 'Save' };

/** What ammunition or a fitting does to its weapon's figures. */
function changesOf(item: Ammo | Gear) {
  const changes = Object.entries(ADJUSTED).flatMap(([key, name]) => {
    const figure = key as keyof typeof ADJUSTED;
    const by = figure !== 'short' && item.adjust[figure];
    if (by) return [`${name} ${signed(by)}`];
    const to = isAmmo(item) ? item[figure] : undefined;
    // A range modifier of 0 matters, since it replaces the weapon's own.
    if (figure === 'short' || figure === 'long') return typeof to === 'number' ? [`${name} becomes ${signed(to)}`] : [];
    return to ? [`${name} becomes ${figure === 'saveMod' ? signed(Number(to)) : to}`] : [];
  });
  if (isAmmo(item) && item.ammo) changes.push(`ammo roll ${item.ammo}+`);
  return changes.length ? `${changes.join(', ')}.` : '';
}

export function wareText(item: Ware, summaryOf = ({ summary }: Quality) => summary) {
  if (isArmour(item)) return armourText(item);
  if (!isWeapon(item)) return `${changesOf(item)} ${effectOf(item)}`.trim();
  return [briefOf(item), ...weaponQualities(item).map((quality) => `${quality.name}: ${summaryOf(quality)}`)].join(
    '\n',
  );
}
