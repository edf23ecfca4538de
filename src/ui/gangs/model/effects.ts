// What items and skills do, in words.
import type { Weapon } from '../../../content/items';
import { qualitiesOf } from '../../../present/qualities';
import { WEAPON_COLUMNS } from '../../../present/wording';
import { RULESET } from '../../../ruleset/ruleset';

export const IDLE = 'No effect in a battle yet.';

const traitsOf = ({ traits }: { traits: readonly string[] }) => traits.map((id) => RULESET.traits[id]);

export const isIdle = (item: { traits: readonly string[] }) =>
  item.traits.length > 0 && traitsOf(item).every((trait) => 'later' in trait && trait.later);

/** A skill that stands for several names each. */
export const effectOf = (item: { traits: readonly string[] }) =>
  traitsOf(item)
    .map(({ name, summary }) => (item.traits.length > 1 ? `${name}: ${summary}` : summary))
    .join(' ');

export const fullEffectOf = (item: { traits: readonly string[] }) => `${effectOf(item)}${isIdle(item) ? ` ${IDLE}` : ''}`;

/** Short headings, and the columns that they stand for. */
export const FIGURE_HEADINGS = { Short: 'Short', Long: 'Long', Str: 'Strength', Dmg: 'Damage', Save: 'Save', Ammo: 'Ammo' };

export const figuresOf = (weapon: Weapon) =>
  Object.entries(FIGURE_HEADINGS).map(([heading, column]) => ({
    heading,
    value: column === 'Strength' && weapon.strength === null ? '' : WEAPON_COLUMNS[column](weapon),
  }));

export const weaponQualities = (weapon: Weapon) => [
  ...(weapon.kind === 'melee' && weapon.hands === 2 ? [{ name: 'Two hands', summary: 'Nothing else can be held with it.' }] : []),
  ...qualitiesOf(weapon),
];
