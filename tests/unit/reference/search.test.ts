import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SECTIONS } from '../../../src/ui/rules/content/sections';
import { lookUp } from '../../../src/ui/rules/search/lookUp';
import { isAmong } from '../../../src/ui/rules/search/terms';

const titles = (query: string) => lookUp(query).sections.map(({ title }) => title);
const rowsIn = (title: string, query: string) =>
  lookUp(query)
    .sections.find((section) => section.title === title)
    ?.passages.flatMap(({ table }) => table?.rows.map(([name]) => name) ?? []);

describe('searching the rules', () => {
  test.each([
    ['COVER', 'Cover'],
    ['cov', 'Cover'],
    ['covre', 'Cover'],
    ['how does cover work?', 'Cover'],
    ['ammuntion', 'Ammunition'],
    ['falling', 'Jumps and falls'],
    ['line of sight', 'Sight'],
    ['los', 'Sight'],
    ['to hit', 'To hit'],
    ['bottle', 'Bottle tests'],
    ['armor', 'Armour'],
    ['pinch', 'Controls'],
    ['flank', 'Cover'],
    ['threat', 'Glossary'],
    ['crown', 'Glossary'],
  ])('puts first, for "%s", the section %s', (query, title) => {
    expect(titles(query)[0]).toBe(title);
  });

  test.each([
    ['morale', ['Nerve', 'Bottle tests']],
    ['morael', ['Nerve', 'Bottle tests']],
    ['overwatch', ['Standing watch', 'When charged']],
    ['watch', ['Standing watch', 'When charged']],
  ])('knows what players mean by "%s"', (query, wanted) => {
    expect(titles(query).slice(0, 3)).toEqual(expect.arrayContaining(wanted));
  });

  test('cuts a table down to the rows that match', () => {
    expect(rowsIn('Weapons', 'lasgun')).toEqual(['Lasgun']);
    expect(rowsIn('Qualities', 'toxic')).toEqual(['Toxic', 'Toxic dart']);
    expect(rowsIn('The board', 'sludge')).toEqual(['Sludge']);
    expect(rowsIn('Glossary', 'flesh wound')).toContain('Flesh wound');
  });

  test('highlights forms and synonyms of a word, and not its near neighbours', () => {
    const lit = (query: string, words: string[]) => words.filter((word) => isAmong(word, lookUp(query).terms));
    expect(lit('charges', ['Charging', 'charged', 'change'])).toEqual(['Charging', 'charged']);
    expect(lit('cover', ['covers', 'over', 'lower'])).toEqual(['covers']);
    expect(lit('morale', ['nerve', 'more'])).toEqual(['nerve']);
  });

  test('finds everything for no query, and nothing for nonsense', () => {
    expect(lookUp('  ').sections).toEqual(SECTIONS);
    expect(titles('xylophone')).toEqual([]);
    expect(titles('.*')).toEqual([]);
  });

  test.each(['Ruling', 'House rule'] as const)('lists every %s of the page', (mark) => {
    const marked = readFileSync('docs/rules.md', 'utf8').split(`**${mark}.**`).length - 1;
    expect(lookUp('', mark).sections.flatMap(({ passages }) => passages)).toHaveLength(marked);
  });

  test('takes any text, and gives no empty section', () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: 'grapheme' }), fc.string(), fc.constantFrom('constructor', '__proto__')),
        (query) => !query.trim() || lookUp(query).sections.every(({ passages }) => passages.length),
      ),
      { seed: 1 },
    );
  });
});
