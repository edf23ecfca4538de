import { expect, test } from 'vitest';
import { legendEntries } from '../../../src/art/chart/plan';
import { loadBooks } from '../../../src/ruleset/books/library';
import { levelFrom, openPlan } from '../support/plans';
import { setupFrom, stage } from '../support/stage';

await loadBooks(['malice']);

test('a plan’s legend explains the symbol of a trap, once one is laid', () => {
  const cast = { Ann: { at: 'B3', weapons: ['Frag mine'] }, Bob: { at: 'G3' } };
  const game = stage(openPlan(14, 5), cast, { books: ['malice'] });
  const setup = setupFrom(levelFrom([openPlan(14, 5)], [['B3'], ['G3']]), cast, { books: ['malice'] });
  const names = () => legendEntries(setup, game.battle.world).map(({ name }) => name);
  const before = names();
  game.play('Ann ability laying-mines C3 0', [6]);
  expect(names()).toEqual([...before, 'Charge or trap']);
});
