import { expect, test } from 'vitest';
import { startBattle, submit } from '../../../src/battle/battle';
import { marked } from '../../../src/present/report/markup';
import { reportOf } from '../../../src/present/report/report';
import { newRecord, recorded } from '../../../src/replay/record';
import { seededDice } from '../../../src/rules/dice';
import { loadBooks } from '../../../src/ruleset/books/library';
import { RULESET } from '../../../src/ruleset/ruleset';
import { levelFrom, openPlan } from '../support/plans';
import { setupFrom } from '../support/stage';

await loadBooks(['dark-millennium']);

/** Amy stays unspotted into round 2, where initiative is rolled again. */
function secondRound() {
  const level = levelFrom([openPlan(60, 4)], [['A1:A4'], ['BH1:BH4']]);
  const plain = setupFrom(level, { Amy: {}, Bob: {} }, { conditions: ['base-attack'] });
  const setup = { ...plain, terms: { ...plain.terms, books: ['dark-millennium'], rules: ['fresh-initiative'] } };
  const opening = startBattle(RULESET, setup, seededDice('lurk'));
  let [{ battle }, record] = [opening, newRecord(setup, 'lurk', opening)];
  while (battle.world.round < 2) {
    const command = { type: 'end', fighter: battle.world.activation.fighter };
    const outcome = submit(RULESET, battle, command);
    [battle, record] = [outcome.battle, recorded(record, command, 'human', outcome)];
  }
  const ending = { type: 'end', fighter: battle.world.activation.fighter };
  const outcome = submit(RULESET, battle, ending);
  expect(outcome.battle.world.hidden).toEqual([0]);
  return { record: recorded(record, ending, 'human', outcome), totals: battle.world.initiative };
}

// The roll adds its present Initiative, which would tell of a drug taken or a shield drawn unseen.
test.each([
  ['everyone', 'all', false],
  ['its enemies', 1, false],
  ['its own side', 0, true],
  ['the GM', 'gm', true],
])('whether %s read the later initiative roll of an unspotted fighter', (_, audience, isTold) => {
  const { record, totals } = secondRound();
  const text = marked(reportOf(record, { round: 2, audience }), 'text');
  const order = /Initiative order: (.*)\./.exec(text)[1].split(', ');
  expect(order.toSorted()).toEqual([isTold ? `Amy ${totals[0]}` : 'Amy', `Bob ${totals[1]}`]);
  expect(text.includes('Amy initiative')).toBe(isTold);
});
