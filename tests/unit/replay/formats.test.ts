// A file of each format version is kept as it was written, and is never made again.
import { expect, test } from 'vitest';
import { playOut } from '../../../src/ai/playOut';
import { RULES_VERSION } from '../../../src/battle/battle';
import { cellName } from '../../../src/board/cellNames';
import { marked } from '../../../src/present/report/markup';
import { reportOf } from '../../../src/present/report/report';
import { verify } from '../../../src/present/verification';
import { copyFor } from '../../../src/replay/copyFor';
import { readReplay, replayFile } from '../../../src/replay/file';
import { battleFrom, RECORD_VERSION } from '../../../src/replay/record';
import { RULESET } from '../../../src/ruleset/ruleset';
import { fixtureOf } from '../support/records';

const fileOf = (version) => JSON.parse(fixtureOf(version));

test.each(Array.from({ length: RECORD_VERSION }, (_, earlier) => earlier + 1))(
  'format %i opens whole, saves in the newest format, and verifies under its own rules',
  (version) => {
    const { dice, checksum, ...file } = fileOf(version);
    const record = readReplay(fileOf(version));
    expect(file.version).toBe(version);
    expect(record).toMatchObject(file);
    expect(readReplay(JSON.parse(JSON.stringify(replayFile(record))))).toEqual({ ...record, version: RECORD_VERSION });
    expect(verify(record).reason).toMatch(
      file.rulesVersion === RULES_VERSION ? /^Every event matches/ : /^Every event matches|other rules/,
    );
  },
);

test('format 1 opens at its pending question, and can be played to the end', () => {
  const battle = battleFrom(readReplay(fileOf(1)));
  expect(battle.dice).toEqual(fileOf(1).dice);
  const { round, fighter, position, terrain } = battle.world;
  expect([
    round,
    fighter[battle.pending.question.fighter].name,
    cellName(terrain, position[battle.pending.question.charger]),
  ]).toEqual([4, 'Hatchet', 'Q16']);
  expect([...playOut(RULESET, battle)].at(-1).battle.world.result).not.toBeNull();
});

test('format 2 keeps its name, rulings, typed dice, notes, rewinds and posted orders', () => {
  const record = readReplay(fileOf(2));
  expect(record.postbag.posts[2]).toBe('Vex: shoot nearest\nPip: charge nearest\nCinder: shoot nearest');
  expect(record.struck).toMatchObject([[{ command: { type: 'setCondition' } }]]);
  const report = marked(reportOf(record, { audience: 'gm' }), 'text');
  for (const words of [
    'Trouble in the stack',
    'GM override: Korrag now has WS 6 (was 4).',
    '(typed by the GM)',
    'GM only: The patrol arrives in round 5.',
    'Korrag at F17: 1/2 wounds. Bolt pistol out of ammo.',
    'Bloody Fang win.',
  ])
    expect(report).toContain(words);
});

test('format 3 keeps a raid with loot in hand, creatures, a bike and somebody unspotted, and can be played to the end', () => {
  const record = readReplay(fileOf(3));
  const battle = battleFrom(record);
  const { scenario, props, sides, fighter, hidden, alarm } = battle.world;
  expect([scenario.id, alarm, sides.at(-1).wild]).toEqual(['raid', true, true]);
  expect(props).toContainEqual({ kind: 'loot', cell: -1, carrier: expect.any(Number), doneBy: null });
  expect(fighter.find(({ name }) => name === 'Thunder').nature.seats).toBeGreaterThan(0);
  expect(hidden).not.toEqual([]);
  expect(battleFrom(copyFor(record, 'all').record).world.unseen.toSorted()).toEqual(hidden.toSorted());
  expect([...playOut(RULESET, battle)].at(-1).battle.world.result).not.toBeNull();
});

test('format 3 keeps a battle under all three books, with its abilities and mines', () => {
  const file = fileOf('3-books');
  const record = readReplay(file);
  expect(replayFile(record).checksum).toBe(file.checksum);
  expect(battleFrom(record).world.traps).toHaveLength(1);
  const report = marked(reportOf(record, { audience: 'gm' }), 'text');
  for (const words of [
    'Books: Necro ’99, Dark Millennium and Malice.',
    'Vesk hurls a Doom-bolt at Plumb.',
    'lies hidden',
  ])
    expect(report).toContain(words);
});
