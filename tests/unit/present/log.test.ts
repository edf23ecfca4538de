import { expect, test } from 'vitest';
import { cloneWorld } from '../../../src/battle/world';
import { absorb } from '../../../src/present/log/battleLog';
import { loadBooks } from '../../../src/ruleset/books/library';
import { knowing, yard } from '../support/proofs';

function lastLineOf({ start, events }) {
  const world = cloneWorld(start);
  return events.flatMap((event, place) => absorb(world, event, place) ?? []).at(-1).words[1];
}

test('a fighter who fails a Stupidity test loses its activation, and one who passes may choose to stay put', () => {
  const [stupid, steady] = [0, 1].map(() => yard({ Ann: { at: 'A1' }, Bob: { at: 'D3', ...knowing('Stupidity') } }));
  stupid.play('Ann end', [6, 6]);
  steady.play('Ann end', [1, 1]);
  steady.play('Bob end');
  expect([stupid, steady].map(lastLineOf)).toEqual([' stands in a stupor, and loses the activation', ' stays put']);
});

test('a fighter too afraid to charge is not said to stay put', () => {
  const game = yard({ Ann: { at: 'A3' }, Bob: { at: 'D3', ...knowing('Fear') } });
  game.play('Ann charge Bob C3', [6, 6]);
  expect(lastLineOf(game)).toBe(' dares not charge, and loses the activation');
});

test('a book’s lingering poison racks its victim, and is not said to hit', async () => {
  const books = ['malice'];
  await loadBooks(books);
  const game = yard({ Ann: { at: 'A1', weapons: ['Needle rifle'] }, Bob: { at: 'E1', w: 6 } }, { books });
  game.play('Ann shoot Bob', [4, 2]);
  game.pass('Ann Bob Bea', [2, 1]);
  const events = game.events.slice(0, game.events.findLastIndex(({ type }) => type === 'caught') + 1);
  expect(lastLineOf({ start: game.start, events })).toBe(' is racked by the toxin');
});
