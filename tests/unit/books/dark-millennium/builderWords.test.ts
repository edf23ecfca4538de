import { expect, test } from 'vitest';
import { findNamed } from '../../../../src/content/names';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { gangFilesOf, marketOf } from '../../../../src/ruleset/books/market';
import { effectUnder, wareTextUnder } from '../../../../src/ui/gangs/model/underBooks';

const books = ['dark-millennium'];
await loadBooks(books);

const { gear, ammo, armour, skills } = marketOf(books);
const [sheet] = gangFilesOf(books).find(({ value }) => value.name === 'Free Traders').value.fighters;

test.each([
  ['Bio-scanner', 'within 6 cells', 'within 25 cells'],
  ['Red-dot laser sight', 'spots the dot', 'no chance to spot the dot'],
  ['Hot-shot power pack', 'ammo roll 6+', '60 shots'],
  ['Mesh armour', 'a roll of 5+', '2 points of armour'],
  ['Flak armour', 'a roll of 4+', '2 against blasts'],
])('the builder describes a %s by the gang’s books', (name, usual, changed) => {
  const item = findNamed([...gear, ...ammo, ...armour], 'item', name);
  expect(wareTextUnder(sheet, item, [])).toContain(usual);
  expect(wareTextUnder(sheet, item, books)).toContain(changed);
  expect(wareTextUnder(sheet, item, books)).not.toContain(usual);
});

test('and a skill too', () => {
  const skill = findNamed(skills, 'skill', 'Hard as Nails');
  expect([effectUnder(skill, []), effectUnder(skill, books)]).toEqual([
    expect.stringContaining('save'),
    '1 more point of armour.',
  ]);
});
