// The quick form of `npm run soak:books`.
import { expect, test } from 'vitest';
import { BATTLE_BOOKS, loadBooks } from '../../../src/ruleset/books/library';
import { playOne } from '../../soak/books';

const ids = BATTLE_BOOKS.map(({ id }) => id);
await loadBooks(ids);

test.each([...ids.map((id) => [[id]]), [ids]])(
  'a battle under %j stays sound, rolls as its odds say, verifies and is reported',
  (books) => expect(playOne('quick', books, 0.3, 1).chances).toBeGreaterThan(0),
);
