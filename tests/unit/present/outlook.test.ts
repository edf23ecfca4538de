import { expect, test } from 'vitest';
import { playOut } from '../../../src/ai/playOut';
import { startBattle } from '../../../src/battle/battle';
import { canStand } from '../../../src/board/terrain';
import { guideActivation } from '../../../src/present/guide/modes/guideActivation';
import { outlookFrom, standAfter } from '../../../src/present/guide/outlook';
import { proposalsOf, prospectsOf } from '../../../src/present/guide/prospects';
import { rehearsalOf } from '../../../src/present/guide/rehearsal';
import { threatsAt } from '../../../src/present/guide/threats';
import { seededDice } from '../../../src/rules/dice';
import { loadBooks } from '../../../src/ruleset/books/library';
import { builtInGangs, standardLevels } from '../../../src/ruleset/catalogue';
import { RULESET } from '../../../src/ruleset/ruleset';
import { skirmish } from '../../../src/ruleset/skirmish';
import { stage } from '../support/stage';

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

test.each([[[]], [['necro-99']], [['dark-millennium']]])(
  'under %j, no threat depends on what was worked out before it',
  async (books) => {
    await loadBooks(books);
    const cast = {
      Ann: { at: 'A1', weapons: ['Sword'], stats: { w: 3 } },
      Bob: { at: 'O1', weapons: ['Stub pistol', 'Frag grenade'] },
      Amy: { at: 'B3', weapons: ['Lasgun'], stats: { w: 3 } },
      Ben: { at: 'O3', weapons: ['Flamer'] },
    };
    const fresh = () => stage('.............../...c.........../...............', cast, { books }).table();
    const rounded = (danger) => JSON.stringify(danger, (_, value) => value?.toFixed?.(9) ?? value);
    const table = fresh();
    const amy = table.world.fighter.findIndex(({ name }) => name === 'Amy');
    expect([...rehearsalOf(table)].length).toBeGreaterThan(3);
    const cells = [...Array(45).keys()].filter(
      (cell) => canStand(table.world.terrain, cell) && !table.world.position.includes(cell),
    );
    const dangers = cells.map((cell) => threatsAt(table, amy, cell));
    expect(dangers.flatMap(({ threats }) => threats).some(({ order }) => order.type === 'shootAt')).toBe(true);
    expect(dangers.map(rounded)).toEqual(cells.map((cell) => rounded(threatsAt(fresh(), amy, cell))));
  },
);
