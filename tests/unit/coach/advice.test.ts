import { expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { advise } from '../../../src/coach/advise';
import { explain, recount } from '../../../src/coach/explain';
import { reasonForLastMove } from '../../../src/coach/lastMove';
import { movesOpen } from '../../../src/orders/following/moves';
import { hazardsOn } from '../../../src/present/guide/cellReport';
import { proposalFor } from '../../../src/present/guide/proposals/proposalFor';
import { percent } from '../../../src/present/wording';
import { RULESET } from '../../../src/ruleset/ruleset';
import { DOWN } from '../support/fighters';
import { openPlan } from '../support/plans';
import { recordOf, starterSetup } from '../support/records';
import { commandFrom, stage } from '../support/stage';

const hintIn = async (game) => (await advise(game.table(), (table) => chooseCommand('hard', table, null))).sentence;

test('a hint gives the whole activation, and what the move does for the shot', async () => {
  const game = stage('......... / ......... / ......... / ......... / ...M..... / .........', {
    Ann: { at: 'A2', weapons: ['Lasgun'] },
    Bob: { at: 'E5' },
  });
  const [, after, before] = /^Walk to \w+, then shoot Bob \(lasgun.*\): (\d+)% to hurt, up from (\d+)%/.exec(
    await hintIn(game),
  );
  expect(Number(after)).toBeGreaterThan(Number(before));
});

test('a hint says why to finish an enemy, or to leave a melee', async () => {
  const brawler = { weapons: ['Chainsword', 'Axe'], ws: 6, a: 3, s: 4 };
  expect(await hintIn(stage(openPlan(8, 3), { Ann: { at: 'A2' }, Bob: { at: 'B2', body: DOWN } }))).toMatch(
    /^Finish off Bob.*needs no roll/,
  );
  expect(
    await hintIn(stage(openPlan(8, 3), { Ann: { at: 'A2', weapons: ['Lasgun'] }, Bob: { at: 'B2', ...brawler } })),
  ).toMatch(/^Break away.*more likely to be lost/);
});

test("each of the computer's activations has a reason, and each attack its odds", () => {
  const reasons = [];
  recordOf({ setup: starterSetup('normal', 1), seed: 'reasons', commands: 60 }, (_, record) => {
    const { command } = record.entries.at(-1);
    if (command.type !== 'answer') reasons.push(reasonForLastMove(RULESET, record, command.fighter));
  });
  expect(reasons.filter((reason) => !/^[A-Z].+: .+\.$/.test(reason) || /undefined|NaN/.test(reason))).toEqual([]);
  expect(reasons.filter((reason) => /^[^:]+: (the risk of being taken down is|there is no risk)/.test(reason))).toEqual(
    [],
  );
  const attacks = reasons.filter((reason) => /^(.*then )?(shoot|charge|fight) /i.test(reason));
  expect(attacks.length).toBeGreaterThan(10);
  expect(attacks.filter((reason) => !/\d% to hurt/.test(reason))).toEqual([]);
});

test('a random move is given no reason', () => {
  const record = recordOf({ setup: starterSetup('random'), commands: 1 });
  expect(reasonForLastMove(RULESET, record, record.entries[1].command.fighter)).toBeUndefined();
});

const reasonFor = (game, text) => explain(game.table(), [commandFrom(game.battle.world, text)]).sentence;

test.each([
  ['Ann move I1', { weapons: ['Chainsword'], ws: 6 }, 'N1', {}, 'within a charge of Bob next turn'],
  ['Ann move I1', { weapons: ['Lasgun'] }, 'T1', {}, 'lines up a shot at Bob next turn'],
  ['Ann move I1', { weapons: ['Knife'] }, 'Z1', {}, 'closes on Bob'],
  ['Ann move I1', {}, 'Z1', { roundLimit: 2, prize: ['M1'] }, 'nears the prize ground, which decides the battle'],
  ['Ann end', {}, 'Z1', { roundLimit: 1, prize: ['A1'] }, 'Stay put: that holds the prize ground'],
])('%s with %o says what it is for', (order, ann, at, terms, purpose) => {
  expect(reasonFor(stage(openPlan(26, 1), { Ann: { at: 'A1', ...ann }, Bob: { at } }, terms), order)).toContain(
    purpose,
  );
});

test('a move behind a corner is for the shot that a walk will open', () => {
  const game = stage('............ / ...######### / ............', {
    Ann: { at: 'L1', weapons: ['Lasgun'] },
    Bob: { at: 'L3' },
  });
  expect(reasonFor(game, 'Ann move E1')).toContain('a walk next turn can bring Bob into the sights');
});

test('a watch names an enemy, with the odds that their move would be warned of', () => {
  const game = stage(openPlan(12, 1), { Ann: { at: 'A1', weapons: ['Lasgun'] }, Bob: { at: 'L1' } });
  const reason = reasonFor(game, 'Ann watch');
  game.play('Ann watch');
  const [{ hurt }] = hazardsOn(
    game.table(),
    1,
    movesOpen(game.table(), 'walk').find(({ cost }) => cost === 1),
  );
  expect(reason).toContain(`${percent(hurt)} to hurt Bob, if they move through K1`);
});

test("a charge gives the charger's own risk, whether it is advised or was played", () => {
  const game = stage(openPlan(8, 1), { Ann: { at: 'A1', weapons: ['Sword'] }, Bob: { at: 'F1', weapons: ['Axe'] } });
  const order = commandFrom(game.battle.world, 'Ann charge Bob E1');
  const { hurt, sheet } = proposalFor(game.table(), order).offer;
  const { outOfAction, fleshWound } = sheet.corners[0].fates;
  const words = `Charge Bob: ${percent(hurt)} to hurt, at the risk of Out of Action (${percent(outOfAction)}) or a flesh wound (${percent(fleshWound)}).`;
  expect([explain(game.table(), [order]).sentence, recount(game.table(), [order])]).toEqual([words, words]);
});

test('a hint that draws a blade names it and the charger, and goes on to the rest of the activation', async () => {
  const game = stage(openPlan(12, 1), {
    Ann: { at: 'C1', weapons: ['Lasgun', 'Sword'] },
    Bob: { at: 'I1', weapons: ['Axe'] },
  });
  const orders = ['Ann arm [1]', 'Ann move A1', 'Ann end'].map((text) => commandFrom(game.battle.world, text));
  const { sentence, acts } = await advise(game.table(), () => orders.shift());
  expect(sentence).toMatch(/^Draw the sword, then walk to A1: .*Bob may charge/);
  expect(acts[1].route).toBeDefined();
});
