import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SETTLEMENT_TRAITS } from '../../../../src/books/settlement-week/battle/traits';
import { explain } from '../../../../src/present/glossary';
import { BATTLE_BOOKS, bookOf, loadBooks } from '../../../../src/ruleset/books/library';
import { marketOf } from '../../../../src/ruleset/books/market';
import { openGang } from '../../../../src/ruleset/books/openGang';
import { clashesOf, contentsOf } from '../../../../src/ruleset/packs/checkPack';
import { readDraft } from '../../../../src/storage/gangs';
import { CORE_TRAITS } from '../../../../src/traits/coreTraits';
import { withBooks } from '../../../../src/ui/gangs/model/withBooks';
import { bookSections } from '../../../../src/ui/rules/content/bookSections';
import { idOf } from '../../../../src/ui/rules/content/section';
import { searchOver } from '../../../../src/ui/rules/search/searchOver';
import { STATS } from '../../support/fighters';

const IDS = BATTLE_BOOKS.map(({ id }) => id);
await loadBooks(IDS);
const BOOKS = IDS.map(bookOf);

const repeated = (names) => names.filter((name, place) => names.indexOf(name) !== place);

test('no trait id is used twice, by two books or by two parts of one', () => {
  const parts = import.meta.glob('../../../../src/books/*/*/traits.ts', { eager: true });
  const tables = [CORE_TRAITS, SETTLEMENT_TRAITS, ...Object.values(parts).map((part) => part.TRAITS ?? {})];
  expect(repeated(tables.flatMap(Object.keys))).toEqual([]);
});

test('no two books share the name of an item, a skill, a profile or a gang', () => {
  expect(BOOKS.flatMap((book, place) => clashesOf(book, BOOKS.slice(0, place)))).toEqual([]);
});

test('the built game fetches no book until it is switched on', () => {
  const folder = new URL('../../../../dist/game/', import.meta.url);
  const read = (path) => readFileSync(new URL(path, folder), 'utf8');
  const entries = read('index.html')
    .match(/assets\/[^"]+\.js/g)
    .map(read);
  const chunks = readdirSync(new URL('assets', folder))
    .filter((name) => /^book-.*\.js$/.test(name))
    .map((name) => read(`assets/${name}`));
  for (const { id, traits, gangs } of BOOKS) {
    // Only text with no quotation mark or worked-out figure stands in the build as it is read.
    const words = [
      ...Object.values(traits).map(({ summary }) => summary),
      ...gangs().map(({ value }) => value.blurb),
    ].filter((text) => /^[a-z ,.]{40,}$/i.test(text));
    expect(
      words.some((text) => chunks.some((chunk) => chunk.includes(text))),
      id,
    ).toBe(true);
    const core = Object.values(CORE_TRAITS).map(({ summary }) => summary);
    expect(
      words.filter((text) => !core.includes(text) && entries.some((chunk) => chunk.includes(text))),
      id,
    ).toEqual([]);
  }
});

describe('a gang with books', () => {
  const [weapon] = contentsOf(bookOf('malice')).weapons;
  const [career] = contentsOf(bookOf('dark-millennium')).profiles;
  const gang = readDraft({
    format: 'hive-ulysses-gang',
    version: 1,
    name: 'Rats',
    books: ['Malice', 'hive-ulysses', 'dark millennium'],
    fighters: [
      { name: 'Ann', stats: STATS, weapons: ['Lasgun', weapon.name], skills: ['Dodge', 'Hiding*2'] },
      { name: 'Bob', stats: career.stats, profile: career.id },
      { name: 'Cy', stats: STATS, weapons: ['Knife'] },
    ],
  });

  test('may name them in any spelling, and is refused without one that it uses', async () => {
    expect((await openGang(gang)).books).toEqual(['malice', 'dark-millennium']);
    await expect(openGang({ ...gang, books: ['dark-millennium'] })).rejects.toThrow(
      `fighters[0] (Ann): weapons: there is no weapon called "${weapon.name}"`,
    );
    await expect(openGang({ ...gang, books: ['lost-tome'] })).rejects.toThrow(
      'books: there is no book called "lost-tome"',
    );
  });

  test('is told of all that it would lose without one, and keeps the rest', () => {
    const { change, losses } = withBooks(gang, ['dark-millennium']);
    expect(losses).toEqual([`Ann loses ${weapon.name}.`]);
    expect(change.fighters[0]).toMatchObject({ weapons: ['Lasgun'], skills: ['Dodge', 'Hiding*2'] });
    expect(change.fighters[2]).toBe(gang.fighters[2]);
    expect(withBooks(gang, ['malice']).losses).toEqual(['Ann loses Hiding*2.', 'Bob leaves the gang.']);
  });

  test('has its weapons explained, and none of them sold with no book on', () => {
    expect(explain(weapon.name)?.title).toBe(weapon.name);
    expect(marketOf().weapons).not.toContain(weapon);
  });
});

test.each(IDS)('the reference has the pages of %s, and lists and finds all that is in it', async (id) => {
  const sections = await bookSections(id);
  expect(repeated(sections.map(({ title }) => idOf(title)))).toEqual([]);
  expect(sections.flatMap(({ passages }) => passages).filter(({ table }) => !table)).not.toEqual([]);
  expect(sections.flatMap(({ passages }) => passages).filter(({ plan }) => plan)).toEqual([]);
  const { gangs, ...contents } = contentsOf(bookOf(id));
  const names = Object.values(contents)
    .flat()
    .map(({ name }) => name);
  const rows = (found) =>
    found.flatMap(({ passages }) => passages.flatMap(({ table }) => table?.rows ?? [])).map(([name]) => name);
  const rules = Object.values(bookOf(id).traits)
    .filter(({ inForce }) => inForce)
    .map(({ name }) => name);
  expect(rows(sections)).toEqual(expect.arrayContaining([...names, ...rules]));
  const sought = [...names, ...rules].at(-1);
  expect(rows(searchOver(sections)(sought).sections)).toContain(sought);
});
