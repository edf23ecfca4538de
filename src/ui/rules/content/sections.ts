// The whole reference: the rules page of the docs, between sections made from the game's own data.
import page from '../../../../docs/rules.md';
import type { Armour, Weapon } from '../../../content/items';
import { GLOSSARY } from '../../../present/glossary';
import { qualitiesOf, qualityNames } from '../../../present/qualities';
import { WEAPON_COLUMNS } from '../../../present/wording';
import { ARMOURY } from '../../../ruleset/ruleset';
import { CONTROLS } from '../../battle/input/controlsTable';
import { ENGINE_TABLES } from '../tables/engineTables';
import type { Table } from '../tables/table';
import { PRIMER } from './primer';
import type { Passage, Section } from './section';

const tabled = (title: string, text: string, table: Table): Section => ({ title, passages: [{ text, table }] });

function itemTable<Item extends Weapon | Armour>(
  items: readonly Item[],
  figures: Record<string, (item: Item) => string>,
) {
  const columns = { ...figures, Qualities: qualityNames };
  return {
    head: Object.keys(columns),
    rows: items.map((item) => Object.values(columns).map((column) => column(item))),
    aliases: items.map(({ aliases }) => aliases.join(' ')),
  };
}

const definitions = (entries: { name: string; summary: string }[]) =>
  [...new Map(entries.map(({ name, summary }) => [name, summary]))].sort(([a], [b]) => a.localeCompare(b));

const withEngineTable = (passage: Passage): Passage =>
  passage.table?.name ? { ...passage, table: ENGINE_TABLES[passage.table.name]() } : passage;

const [preface, ...rules] = page;

export const SECTIONS: Section[] = [
  PRIMER,
  tabled('Controls', 'A whole battle can be played with any one of the three.', {
    head: ['To', 'Mouse', 'Keyboard', 'Touch'],
    rows: CONTROLS.map(({ task, mouse, keys, touch }) => [task, mouse, keys, touch]),
  }),
  { ...preface, title: 'Reading the rules' },
  ...rules.map((section) => ({ ...section, passages: section.passages.map(withEngineTable) })),
  tabled(
    'Weapons',
    '**Short** and **Long** change the roll to hit, and **Save** changes the save of whoever is hit.',
    itemTable(ARMOURY.weapons, WEAPON_COLUMNS),
  ),
  tabled(
    'Armour',
    '',
    itemTable(ARMOURY.armour, {
      Armour: ({ name }) => name,
      Cost: ({ cost }) => String(cost),
      Save: ({ save }) => `${save}+`,
    }),
  ),
  tabled('Qualities', '', {
    head: ['Quality', 'Effect'],
    rows: definitions([...ARMOURY.weapons, ...ARMOURY.armour].flatMap(qualitiesOf)),
  }),
  tabled('Glossary', '', { head: ['Term', 'Meaning'], rows: GLOSSARY.map(({ title, text }) => [title, text]) }),
];
