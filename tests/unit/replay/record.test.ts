import { describe, expect, test } from 'vitest';
import { playOut } from '../../../src/ai/playOut';
import { startBattle, submit } from '../../../src/battle/battle';
import { battleFrom, newRecord, recorded, recordSchema } from '../../../src/replay/record';
import { undone } from '../../../src/replay/takeBack';
import { seededDice } from '../../../src/rules/dice';
import { builtInGangs, standardLevels } from '../../../src/ruleset/catalogue';
import { RULESET } from '../../../src/ruleset/ruleset';
import { skirmish } from '../../../src/ruleset/skirmish';
import { levelFrom, openPlan } from '../support/plans';
import { setupFrom } from '../support/stage';

function opened(setup, seed = 'record') {
  const opening = startBattle(RULESET, setup, seededDice(seed));
  return { battle: opening.battle, record: newRecord(setup, seed, opening) };
}

test('a record read back from JSON gives the very battle at every step, questions included', () => {
  const seats = builtInGangs()
    .slice(0, 2)
    .map(({ value: gang }, team) => ({ gang, team, controller: 'rush' }));
  let questions = 0;
  for (const { value: level } of standardLevels()) {
    let { battle, record } = opened(skirmish(level.file, seats));
    for (const step of playOut(RULESET, battle)) {
      record = recorded(record, step.command, 'rush', step);
      expect(battleFrom(record)).toEqual(step.battle);
      if (!step.battle.pending && !step.battle.world.result) continue;
      questions += Number(Boolean(step.battle.pending));
      expect(battleFrom(recordSchema.parse(JSON.parse(JSON.stringify(record))))).toEqual(step.battle);
    }
  }
  expect(questions).toBeGreaterThan(0);
});

describe('undo', () => {
  const setup = setupFrom(levelFrom([openPlan(12, 1)], [['A1'], ['L1']]), {
    Ann: { i: 10, weapons: ['Lasgun'] },
    Bob: { i: 1, w: 9, weapons: ['Lasgun'] },
  });
  const after = (...steps) =>
    steps.reduce(({ battle, record }, [by, command]) => {
      const outcome = submit(RULESET, battle, command);
      return { battle: outcome.battle, record: recorded(record, command, by, outcome) };
    }, opened(setup));
  const walk = ['human', { type: 'move', fighter: 0, to: 2 }];
  const end = ['human', { type: 'end', fighter: 0 }];

  test('takes back one command at a time, to the start', () => {
    const once = undone(after(walk, end).record);
    expect(battleFrom(once)).toEqual(after(walk).battle);
    expect(battleFrom(undone(once))).toEqual(after().battle);
    expect(undone(undone(once))).toEqual({ refusal: 'There is nothing to undo.' });
  });

  test("takes the computer's moves back too, if it rolled nothing", () => {
    const run = ['normal', { type: 'move', fighter: 1, to: 5 }];
    expect(battleFrom(undone(after(end, run).record))).toEqual(after().battle);
  });

  test('is refused once anybody has rolled', () => {
    const shot = (fighter) => ({ type: 'shoot', fighter, target: 1 - fighter, slot: 0, mode: 'single' });
    expect(undone(after(['human', shot(0)]).record).refusal).toMatch(/die has been rolled/);
    expect(undone(after(end, ['normal', shot(1)]).record).refusal).toMatch(/die has been rolled/);
  });

  test('still takes back a walk made after a shot', () => {
    const shot = ['human', { type: 'shoot', fighter: 0, target: 1, slot: 0, mode: 'single' }];
    expect(battleFrom(undone(after(shot, walk).record))).toEqual(after(shot).battle);
  });
});
