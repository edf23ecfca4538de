import { describe, expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { submit } from '../../../src/battle/battle';
import { HUMAN } from '../../../src/battle/setup';
import { verify } from '../../../src/present/verification';
import { branchOf } from '../../../src/replay/branch';
import { readReplay, replayFile } from '../../../src/replay/file';
import { battleFrom, eventsOf, GM, isOver, newRecord, recorded } from '../../../src/replay/record';
import { rewound, ruled, undone } from '../../../src/replay/takeBack';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { startLessons, submitInLessons } from '../../../src/tutorial/setDice';
import { unguided } from '../../../src/tutorial/setup';
import { recordOf } from '../support/records';
import { rehearsals, SETUP } from '../tutorial/rehearse';

/** As a careful forger would save it, with a checksum to match. */
const verdictOn = (record) => verify(readReplay(JSON.parse(JSON.stringify(replayFile(record)))));

/** A person plays on as `rush` would, and the GM types a six for each die that is asked for. */
function playedOn(start, commands = 500) {
  let record = start;
  for (let sent = 0; sent < commands && !isOver(record); sent++) {
    const battle = battleFrom(record);
    const question = battle.pending?.question ?? null;
    const [command, by] =
      question?.kind === 'dice'
        ? [{ type: 'faces', faces: Array(question.dice).fill(Math.min(6, question.sides)) }, GM]
        : [chooseCommand('rush', { world: battle.world, ruleset: RULESET }, question), HUMAN];
    record = recorded(record, command, by, submit(RULESET, battle, command));
  }
  return record;
}

describe('the guided battle', () => {
  const [{ commands }] = rehearsals('lessons');
  const lessons = commands.reduce(
    (record, command) =>
      recorded(record, command, HUMAN, submitInLessons(battleFrom(record), eventsOf(record.entries), command)),
    newRecord(SETUP, 'lessons', startLessons(SETUP, seededDice('lessons'))),
  );

  test('verifies to its end, and says that the lessons set some dice', () => {
    const { verified, reason } = verdictOn(playedOn(lessons));
    expect(verified).toBe(true);
    expect(reason).toMatch(/with [1-9]\d* dice rolled again.* \d+ rolls had set dice/);
  });

  test('verifies when its lessons are skipped half-way, or it is branched in them', () => {
    const skipped = { ...lessons, setup: unguided(SETUP), entries: lessons.entries.slice(0, 6) };
    expect(verdictOn(playedOn(skipped)).verified).toBe(true);
    const branch = branchOf(RULESET, lessons, { moment: 50, name: '', seed: 'other', controllers: [HUMAN, 'rush'] });
    expect(verdictOn(playedOn(branch)).verified).toBe(true);
  });
});

describe('an ordinary battle', () => {
  const opening = recordOf({ commands: 0 });
  const middle = playedOn(opening, 30);
  const firstOf = (record, purpose) => eventsOf(record.entries).findIndex((event) => event.purpose === purpose);

  test('verifies after an undo, which leaves no trace', () => {
    const earlier = undone(playedOn(opening, 1));
    expect(earlier).toEqual(opening);
    expect(verdictOn(playedOn(earlier))).toMatchObject({ verified: true, overrides: 0 });
  });

  test('verifies after a ruling, a rewind, typed dice and a branch of a branch, and counts the overrides', () => {
    const back = rewound(RULESET, middle, firstOf(middle, 'hit'));
    const typing = ruled(RULESET, back, [
      { type: 'setCondition', condition: 'night', on: true },
      { type: 'typeDice', on: true },
    ]);
    const typed = playedOn(typing, 25);
    const rolls = eventsOf(typed.entries).filter(({ source }) => source === 'typed').length;
    expect(rolls).toBeGreaterThan(2);
    expect(verdictOn(typed)).toMatchObject({ verified: true, overrides: 2 + rolls });

    const fork = (record, seed = undefined) =>
      branchOf(RULESET, record, {
        moment: eventsOf(record.entries).length,
        name: '',
        seed,
        controllers: ['rush', HUMAN],
      });
    expect(verdictOn(playedOn(fork(playedOn(fork(typed), 10), 'fresh'))).verified).toBe(true);
  });

  test.each(['scripted', 'typed'])('cannot pass off a changed die as %s', (source) => {
    const forged = structuredClone(middle);
    const place = firstOf(forged, 'initiative');
    eventsOf(forged.entries)[place].source = source;
    expect(verdictOn(forged)).toMatchObject({ verified: false, firstDifference: { entry: 0, event: place } });
  });

  test('with another seed, or a command that the rules refuse, names the first difference', () => {
    expect(verdictOn({ ...middle, seed: 'other' }).reason).toMatch(
      /^In the opening, the replay has .* but the seed gives/,
    );
    const forged = structuredClone(middle);
    forged.entries[3].command = { ...forged.entries[1].command };
    expect(verdictOn(forged).reason).toMatch(/^At command 3, in round 1, the replay does what the rules refuse: /);
  });

  test('with a nameless trait says that it is from other rules', () => {
    const forged = structuredClone(opening);
    forged.setup.sides[0].fighters[0].traits.push('');
    expect(verdictOn(forged).reason).toContain('other rules');
  });
});
