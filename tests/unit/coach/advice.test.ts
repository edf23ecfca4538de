import { expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { advise } from '../../../src/coach/advise';
import { reasonForLastMove } from '../../../src/coach/lastMove';
import { RULESET } from '../../../src/ruleset/ruleset';
import { DOWN } from '../support/fighters';
import { openPlan } from '../support/plans';
import { recordOf, starterSetup } from '../support/records';
import { stage } from '../support/stage';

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
  const attacks = reasons.filter((reason) => /^(.*then )?(shoot|charge|fight) /i.test(reason));
  expect(attacks.length).toBeGreaterThan(10);
  expect(attacks.filter((reason) => !/\d% to hurt/.test(reason))).toEqual([]);
});

test('a random move is given no reason', () => {
  const record = recordOf({ setup: starterSetup('random'), commands: 1 });
  expect(reasonForLastMove(RULESET, record, record.entries[1].command.fighter)).toBeUndefined();
});
