import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readReplay, replayFile } from '../../../src/replay/file';
import { eventsOf } from '../../../src/replay/record';
import { fillPage } from '../../../src/storage/replayPage';
import { commandLine, expectComplaint } from '../support/commandLine';
import { fixtureOf, recordOf } from '../support/records';

const { folder, run, output } = commandLine();

const text = JSON.stringify(replayFile(recordOf()));
const changed = JSON.parse(text);
const place = eventsOf(changed.entries).findIndex(({ purpose }) => purpose === 'hit');
const roll = eventsOf(changed.entries)[place];
roll.faces = [(roll.faces[0] % 6) + 1];

const FILES = {
  'gm.json': fixtureOf(2),
  'gm.html': await fillPage('<!doctype html><meta name="replay">', readReplay(JSON.parse(fixtureOf(2))), 0),
  'cut.json': text.slice(0, 5000),
  'edited.json': JSON.stringify(changed),
  'foreign.json': '{ "turns": [] }',
  'newer.json': JSON.stringify({ ...JSON.parse(text), version: 99 }),
  'older.json': JSON.stringify(replayFile({ ...changed, rulesVersion: 0 })),
  'other.html': '<!doctype html><p>Hello',
};
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);

describe('sim --save', () => {
  const SIM = 'sim --gang crimson-vipers --gang bloody-fang --ai rush --battles 2 --json';
  const saved = (name) => readdirSync(join(folder, name)).map((file) => readFileSync(join(folder, name, file), 'utf8'));

  test('writes the battles that it counted, the same for any number of jobs, and they verify', () => {
    const { activations } = JSON.parse(output(`${SIM} --save one`));
    output(`${SIM} --save deep/two --jobs 2`);
    expect(saved('deep/two')).toEqual(saved('one'));
    const events = saved('one').flatMap((file) => eventsOf(JSON.parse(file).entries));
    expect(events.filter(({ type }) => type === 'activated')).toHaveLength(activations);
    expect(JSON.parse(output('replay verify one/battle-0002.json --json'))).toEqual({
      verified: true,
      reason: expect.stringMatching(/^Every event matches/),
      firstDifference: null,
      overrides: 0,
    });
    expectComplaint(run(`${SIM} --save one --seed 2`.split(' ')), 'battle-0001.json: a different file has this name');
    expect(saved('one')).toEqual(saved('deep/two'));
  });
});

describe('replay verify', () => {
  test('names the first difference in an edited file, and exits 1', () => {
    const { status, stdout } = run(['replay', 'verify', 'edited.json', '--json']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ verified: false, firstDifference: { event: place, recorded: roll } });
  });

  test('says that a replay is from other rules, which can still be written up', () => {
    const { status, stdout, stderr } = run(['replay', 'verify', 'older.json']);
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
    expect(stdout).toMatch(/^older.json: not verified. This battle was fought under other rules \(version 0/);
    expect(output('replay report older.json')).toContain('After the battle');
  });
});

describe('replay report', () => {
  test('prints the format, the round and the view that are asked for', () => {
    const post = output('replay report gm.json --format BBCode --round 2 --for crimson-vipers');
    expect(post).toMatch(/^\[b\]\[u\]Trouble in the stack[\s\S]*ROUND 2[\s\S]*in the ducts[\s\S]*\[spoiler\]/);
    expect(post).not.toContain('ROUND 1');
  });

  test('keeps secrets back unless told otherwise, and reads a saved web page as it does the file', () => {
    const post = output('replay report - --format markdown', FILES['gm.json']);
    expect(post).toMatch(/^# Trouble in the stack/);
    expect(post).not.toMatch(/patrol|ducts/);
    expect(output('replay report gm.html --format markdown')).toBe(post);
  });
});

test('check says what a replay holds', () => {
  const report = JSON.parse(output('check gm.html --json'));
  expect(report).toMatchObject({ kind: 'battle', round: 3, result: 'Bloody Fang win', overrides: 4, notes: 2 });
  expect(report.fighters[0]).toMatchObject({
    name: 'Vex',
    weapons: ['Chainsword', 'Laspistol'],
    armour: 'Flak armour',
  });
});

test.each([
  ['replay verify cut.json', 'cut.json: line 1, column'],
  ['check cut.json', 'the file is cut short'],
  ['replay report edited.json', 'edited.json: it has been edited or damaged'],
  ['check edited.json', 'edited.json: it has been edited or damaged'],
  ['replay verify foreign.json', 'foreign.json: it is not a Hive Ulysses replay'],
  ['replay verify other.html', 'other.html: it is a web page with no Hive Ulysses replay in it'],
  ['replay report newer.json', 'a higher one needs a newer Hive Ulysses'],
  ['replay report gm.json --round 9', 'gm.json: there is no round 9; this battle has 3 rounds'],
])('%s names the cause', (line, message) => expectComplaint(run(line.split(' ')), message));
