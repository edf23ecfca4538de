import { expect, test } from 'vitest';
import { drawingOf } from '../../../src/art/figures/weapons/catalogue';
import { BATTLE_BOOKS, loadBooks } from '../../../src/ruleset/books/library';
import { marketOf } from '../../../src/ruleset/books/market';

const books = BATTLE_BOOKS.map(({ id }) => id);
await loadBooks(books);

test('no weapon of any book falls back on a likeness', () => {
  const borrowed = marketOf(books).weapons.filter(
    (weapon) => drawingOf(weapon) === drawingOf({ ...weapon, id: 'unknown' }) && books.includes(weapon.book),
  );
  expect(borrowed.map(({ id }) => id)).toEqual([]);
});
