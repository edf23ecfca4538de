// The sections that are made from the pack.
import { armsOf } from '../../../content/arms';
import type { Ammo, Gear, Weapon } from '../../../content/items';
import type { Named } from '../../../content/names';
import { listed } from '../../../content/words';
import type { Armoury } from '../../../gang/equip';
import { fitsOn, fitted } from '../../../gang/fittings';
import { countsOf } from '../../../present/counts';
import { effectOf, qualitiesOf, qualityNames, qualityOf } from '../../../present/qualities';
import { WEAPON_COLUMNS } from '../../../present/wording';
import { CORE_ITEMS } from '../../../ruleset/ruleset';
import { CIRCUMSTANCES } from '../../../traits/conditions';
import { CREATURES } from '../../../traits/creatures';
import { INJURIES, RELAPSES } from '../../../traits/injuries';
import { MARKS } from '../../../traits/marks';
import { MOUNTS } from '../../../traits/mounts';
import { MUTATIONS } from '../../../traits/mutations';
import { type Section, tabled } from './section';

const { Weapon: Name, Kind, Cost, Hands, ...FIGURES } = WEAPON_COLUMNS;

export const tableOf = <Item extends Named>(
  items: readonly Item[],
  columns: Record<string, (item: Item) => string>,
) => ({
  head: Object.keys(columns),
  rows: items.map((item) => Object.values(columns).map((column) => column(item))),
  aliases: items.map(({ aliases = [] }) => aliases.join(' ')),
});

export const definitions = (entries: { name: string; summary: string }[]) =>
  [...new Map(entries.map(({ name, summary }) => [name, summary]))].sort(([a], [b]) => a.localeCompare(b));

const priceOf = ({ cost, price, costShare }: Gear) =>
  costShare ? [cost, `${costShare * 100}% of the weapon`].filter(Boolean).join(' + ') : (price ?? String(cost));

type Items = Omit<Armoury, 'traits'>;

/** `arsenal` is every weapon that its ammunition may go in. `given` is the traits that come with the items. */
export function itemSections({ weapons, armour, ammo, gear, skills }: Items, arsenal = weapons) {
  const takersOf = (item: Ammo | Weapon) => arsenal.filter((weapon) => fitsOn(weapon, item));
  // Each built-in load, and each ammunition in the first weapon that takes it.
  const loads = [
    ...weapons.flatMap((weapon) => armsOf({ weapons: [weapon] }).slice(1)),
    ...ammo.flatMap((item) =>
      takersOf(item)
        .slice(0, 1)
        .flatMap((taker) => armsOf({ weapons: [fitted(taker, item)] }).slice(1)),
    ),
  ];
  const sections = [
    tabled(
      'Weapons',
      '**Short** and **Long** change the roll to hit, and **Save** changes the save of whoever is hit. A rolled price counts as its average in a skirmish.',
      tableOf(weapons, {
        ...WEAPON_COLUMNS,
        Qualities: (weapon) => [...countsOf(weapon), ...qualitiesOf(weapon)].map(({ name }) => name).join(', '),
      }),
    ),
    tabled(
      'Shells and packs',
      '',
      tableOf(ammo, {
        Item: ({ name }) => name,
        Cost: ({ cost, price }) => price ?? String(cost),
        For: (item) => listed(takersOf(item).map(({ name }) => name)),
      }),
    ),
    tabled(
      'Loads',
      'Ammunition is shown in one of the weapons that take it.',
      tableOf(loads, { Load: Name, ...FIGURES, Qualities: qualityNames }),
    ),
    tabled(
      'Armour',
      '',
      tableOf(armour, {
        Armour: ({ name }) => name,
        Cost: ({ cost }) => String(cost),
        Save: ({ save }) => `${save}+`,
        Qualities: qualityNames,
      }),
    ),
    tabled('Qualities', '', {
      head: ['Quality', 'Effect'],
      rows: definitions([...weapons, ...loads, ...armour].flatMap(qualitiesOf)),
    }),
    tabled('Gear and bionics', '', tableOf(gear, { Item: ({ name }) => name, Cost: priceOf, Effect: effectOf })),
    tabled(
      'Skills',
      '',
      tableOf(skills, {
        Skill: ({ name }) => name,
        Table: ({ table, roll }) => (table ? `${table} ${roll ?? ''}`.trim() : ''),
        Effect: (skill) =>
          skill.traits.length > 1 ? `${listed(skill.traits.map((id) => qualityOf(id).name))}.` : effectOf(skill),
      }),
    ),
  ];
  const ours = tabled(
    'Figures of our own',
    'The original names these without giving all of their figures.',
    tableOf(
      [...weapons, ...armour, ...gear, ...skills].filter(({ ruling }) => ruling),
      { Name: ({ name }) => name, Ours: ({ ruling = '' }) => ruling },
    ),
  );
  const given = new Set([...weapons, ...loads, ...armour, ...ammo, ...gear, ...skills].flatMap(({ traits }) => traits));
  return { sections, ours, given };
}

const core = itemSections(CORE_ITEMS);
/** Those that no item or skill gives are gained in a battle. */
const LASTING = Object.keys({ ...MARKS, ...RELAPSES, ...CREATURES, ...MOUNTS, ...CIRCUMSTANCES }).filter(
  (id) => !core.given.has(id),
);

export const KIT_SECTIONS: Section[] = [
  ...core.sections,
  tabled('Lasting injuries', 'A fighter in a campaign takes these into every later battle.', {
    head: ['Injury', 'Effect'],
    rows: definitions(Object.values(INJURIES)),
  }),
  tabled('Mutations', 'The wastes leave these on a fighter in a campaign. All six are our own.', {
    head: ['Mutation', 'Effect'],
    rows: definitions(Object.values(MUTATIONS)),
  }),
  tabled('Lasting effects', '', { head: ['Effect', 'Meaning'], rows: definitions(LASTING.map(qualityOf)) }),
  core.ours,
];
