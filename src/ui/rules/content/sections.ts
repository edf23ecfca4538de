// The whole reference: the rules page of the docs, between sections made from the game's own data.

import page from '../../../../docs/rules.md';
import { GLOSSARY } from '../../../present/glossary';
import { CONTROLS } from '../../battle/input/controlsTable';
import { ENGINE_TABLES } from '../tables/engineTables';
import { KIT_SECTIONS } from './kitSections';
import { PRIMER } from './primer';
import type { Passage, Section } from './section';
import { tabled } from './section';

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
  ...KIT_SECTIONS,
  tabled('Glossary', '', { head: ['Term', 'Meaning'], rows: GLOSSARY.map(({ title, text }) => [title, text]) }),
];
