import { describe, expect, test } from 'vitest';
import { playOut } from '../../../src/ai/playOut';
import { submit } from '../../../src/battle/battle';
import { parseJson } from '../../../src/content/json';
import { readGang } from '../../../src/gang/readGang';
import { battleLog } from '../../../src/present/log/battleLog';
import { verify } from '../../../src/present/verification';
import { branchOf } from '../../../src/replay/branch';
import { copyFor } from '../../../src/replay/copyFor';
import { inspectReplay, readReplay, replayFile } from '../../../src/replay/file';
import { battleFrom, eventsOf, isOver, recorded } from '../../../src/replay/record';
import { rewound, ruled, undone } from '../../../src/replay/takeBack';
import { builtInGangFiles } from '../../../src/ruleset/catalogue';
import { ARMOURY, RULESET } from '../../../src/ruleset/ruleset';
import { skirmish } from '../../../src/ruleset/skirmish';
import { recordOf } from '../support/records';

const record = recordOf();
const events = eventsOf(record.entries);
const text = JSON.stringify(replayFile(record));
const file = () => JSON.parse(text);
const watched = ({ setup, entries }) => JSON.stringify(battleLog(setup, eventsOf(entries)));
const firstShot = events.findIndex(({ purpose }) => purpose === 'hit');

describe('an old replay', () => {
  test("plays identically, and still verifies, after its weapons' figures change in the pack", () => {
    const before = watched(readReplay(file()));
    const figures = ARMOURY.weapons.map(({ strength, short }) => ({ strength, short }));
    try {
      for (const weapon of ARMOURY.weapons) if (weapon.short !== null) Object.assign(weapon, { strength: 9, short: 3 });
      const seats = builtInGangFiles()
        .slice(0, 2)
        .map(({ value }, team) => ({ gang: readGang({ ...ARMOURY }, value), team, controller: 'rush' }));
      const afresh = recordOf({ setup: skirmish(record.setup.level, seats) });
      expect(eventsOf(afresh.entries), 'the change should alter a new battle').not.toEqual(events);
      expect(watched(readReplay(file()))).toBe(before);
      expect(verify(readReplay(file())).verified).toBe(true);
    } finally {
      for (const [place, weapon] of ARMOURY.weapons.entries()) Object.assign(weapon, figures[place]);
    }
  });

  test('plays identically after a rule changes, and says that it is from other rules', () => {
    const before = watched(readReplay(file()));
    const { steps } = RULESET;
    try {
      RULESET.steps = { ...steps, strike: steps.strike.filter(({ id }) => id !== 'save') };
      const old = readReplay({ ...file(), rulesVersion: 1 });
      expect(watched(old)).toBe(before);
      expect(verify(old)).toMatchObject({ verified: false, reason: expect.stringMatching(/other rules \(version 1/) });
    } finally {
      RULESET.steps = steps;
    }
  });

  test('with a trait that these rules lack can be watched, and not played on', () => {
    const old = structuredClone(record);
    old.setup.sides[0].fighters[0].traits.push('levitation');
    eventsOf(old.entries).find(({ type }) => type === 'bodyChanged').body.marks = ['petrified'];
    expect(watched(old)).toContain('is petrified');
    expect(verify(old).reason).toMatch(/other rules.*levitation/);
    expect(() => branchOf(RULESET, old, { moment: 0, name: '', controllers: [] })).toThrow('levitation');
  });
});

describe('a file', () => {
  const faultOf = (data) => () => readReplay(typeof data === 'string' ? parseJson(data) : data);

  test('that is cut short, foreign or newer says so', () => {
    for (const length of [1, 500, 501, 502, 503, text.length - 1])
      expect(faultOf(text.slice(0, length))).toThrow('cut short');
    expect(faultOf({ turns: [] })).toThrow('not a Hive Ulysses replay');
    expect(faultOf(null)).toThrow('not a Hive Ulysses replay');
    expect(faultOf(builtInGangFiles()[0].value)).toThrow('a gang file, not a replay');
    expect(faultOf({ ...file(), version: 99, entries: 'new' })).toThrow('needs a newer Hive Ulysses');
  });

  test('that names what its battle lacks says where', () => {
    const broken = file();
    broken.entries[0].events[0].fighter = 99;
    expect(faultOf(broken)).toThrow('entries[0].events[0] names a fighter that this battle does not have');
    broken.entries[0].events[0].type = 'teleported';
    expect(faultOf(broken)).toThrow('entries[0].events[0].type: is not a kind that this release knows');
  });

  test('with a die changed is refused, and verifying names that die', () => {
    const edited = file();
    const roll = eventsOf(edited.entries)[firstShot];
    const [face] = roll.faces;
    roll.faces = [(face % 6) + 1];
    expect(faultOf(edited)).toThrow('edited or damaged');
    const { verified, reason, firstDifference } = verify(inspectReplay(edited).record, true);
    expect([verified, firstDifference.event]).toEqual([false, firstShot]);
    expect(reason).toMatch(
      new RegExp(`in round \\d, the replay has .*Rolls ${roll.faces}.* but the seed gives .*Rolls ${face}`),
    );
  });

  test('with its last commands cut off fails its checksum, though what is left rolls true', () => {
    const { record: shortened, edited } = inspectReplay({ ...file(), entries: file().entries.slice(0, -3) });
    expect(verify(shortened, edited)).toMatchObject({ verified: false, firstDifference: null });
  });

  test('may be renamed, and have its fields in another order', () => {
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    expect(readReplay(JSON.parse(JSON.stringify({ ...file(), name: 'Mine' }, reversed, 2))).name).toBe('Mine');
  });
});

describe('going back', () => {
  const onwards = (start) =>
    [...playOut(RULESET, battleFrom(start))].reduce((so, step) => recorded(so, step.command, 'rush', step), start);
  const rolls = ({ entries }) => eventsOf(entries).filter(({ type }) => type === 'rolled');
  const branching = { moment: firstShot + 30, name: 'What if', controllers: ['rush', 'rush'] };

  test('a branch with the same dice and orders comes out the same, and with fresh dice differently', () => {
    expect(eventsOf(onwards(branchOf(RULESET, record, branching)).entries)).toEqual(events);
    const fresh = onwards(branchOf(RULESET, record, { ...branching, seed: 'other' }));
    expect(rolls(fresh)).not.toEqual(rolls(record));
    expect(verify(fresh)).toMatchObject({ verified: true, overrides: 1 });
    expect(JSON.stringify(replayFile(record))).toBe(text);
  });

  test("a branch's opening cannot be undone, though a ruling after it can", () => {
    const branch = branchOf(RULESET, record, { ...branching, seed: 'other', controllers: ['human', 'rush'] });
    expect(undone(branch)).toEqual({ refusal: 'There is nothing to undo.' });
    expect(undone(ruled(RULESET, branch, [{ type: 'typeDice', on: true }]))).toEqual(branch);
  });

  test('a branch can take over a side, and one from the very end has a battle left to play', () => {
    const branch = branchOf(RULESET, record, { ...branching, moment: events.length, controllers: ['rush', 'human'] });
    const { controller, side, result } = battleFrom(branch).world;
    expect([result, controller]).toEqual([null, side.map((seat) => (seat ? 'human' : 'rush'))]);
  });

  test("a branch of a GM's battle keeps its posts, and one of the players' copy has none", () => {
    const posted = { ...record, postbag: { posts: ['', 'Vex: hold'], standing: ['cover'] } };
    expect(branchOf(RULESET, posted, branching).postbag).toEqual(posted.postbag);
    expect(branchOf(RULESET, copyFor(posted, 'all').record, branching).postbag).toBeUndefined();
  });

  test('the seed of an unfinished battle stays back, even from the finished copy of a branch', () => {
    const unfinished = recordOf({ commands: 40 });
    const { record: copy } = copyFor(unfinished, 'all');
    expect(() => branchOf(RULESET, copy, branching)).toThrow('only go on with fresh dice');
    expect(isOver(onwards(branchOf(RULESET, copy, { ...branching, seed: 'mine' })))).toBe(true);
    expect(copyFor(onwards(branchOf(RULESET, unfinished, branching)), 'all').record.seed).toBeNull();
  });

  test('a rewind is logged, gives the same dice again, and can be undone', () => {
    const earlier = rewound(RULESET, record, firstShot);
    expect(eventsOf(earlier.entries).at(-1).text).toMatch(/^Rewound to here, taking back \d+ commands and \d+ dice$/);
    const next = submit(RULESET, battleFrom(earlier), earlier.struck[0][0].command);
    expect(next.events).toContainEqual(events[firstShot]);
    expect(undone(earlier)).toEqual(record);
  });
});
