import { expect, test } from 'vitest';
import { cloneWorld } from '../../../src/battle/world';
import { absorb } from '../../../src/present/log/battleLog';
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
