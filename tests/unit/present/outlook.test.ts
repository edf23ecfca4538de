import { expect, test } from 'vitest';
import { playOut } from '../../../src/ai/playOut';
import { startBattle } from '../../../src/battle/battle';
import { guideActivation } from '../../../src/present/guide/modes/guideActivation';
import { outlookFrom, standAfter } from '../../../src/present/guide/outlook';
import { proposalsOf, prospectsOf } from '../../../src/present/guide/prospects';
import { seededDice } from '../../../src/rules/dice';
import { builtInGangs, standardLevels } from '../../../src/ruleset/catalogue';
import { RULESET } from '../../../src/ruleset/ruleset';
import { skirmish } from '../../../src/ruleset/skirmish';

const sides = builtInGangs()
  .slice(0, 2)
  .map(({ value: gang }, team) => ({ gang, team, controller: 'rush' }));
const { battle } = startBattle(RULESET, skirmish(standardLevels()[0].value.file, sides), seededDice('outlook'));
const TABLES = [...playOut(RULESET, battle)]
  .filter((step, place) => place % 5 === 0 && step.battle.world.activation && !step.battle.pending)
  .map((step) => ({ world: step.battle.world, ruleset: RULESET }));

test('attacks and outlooks come through a worker’s post unchanged', () => {
  expect(TABLES.length).toBeGreaterThan(5);
  for (const table of TABLES) {
    const prospects = prospectsOf(table);
    const answers = [proposalsOf(table), outlookFrom(table, prospects.fighter, standAfter(prospects))];
    expect(structuredClone(answers)).toStrictEqual(answers);
  }
});

test('a path is shown and can be taken while its outlook is awaited, with no word on threats', () => {
  const [table] = TABLES;
  const prospects = prospectsOf(table, undefined, () => undefined);
  const [cell] = prospects.moves.keys();
  const { panel, overlay, click } = guideActivation(prospects, { action: 'move' }, { cell });
  expect(panel).toMatchObject({ kind: 'cell', awaited: true });
  expect(panel).not.toHaveProperty('danger');
  expect(overlay.path?.cells.at(-1)).toBe(cell);
  expect(click).toEqual({ order: { type: 'move', fighter: prospects.fighter, to: cell } });
});
