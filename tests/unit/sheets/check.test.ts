// These run the built command, so `npm run build` must come first.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { STATS } from '../support/fighters';
import { fixture } from './posts';

const CLI = fileURLToPath(new URL('../../../dist/cli/ulysses.js', import.meta.url));
const run = (input, ...options) =>
  spawnSync(process.execPath, [CLI, 'check', '-', ...options], { input, encoding: 'utf8' });
const report = (input) => JSON.parse(run(input, '--json').stdout);

test('a post gives its fighters by our names for things', () => {
  expect(report(fixture('forum-post.txt'))).toMatchObject({
    kind: 'sheet',
    warnings: [],
    fighters: [
      {
        stats: { s: 4 },
        weapons: ['Heavy stubber', 'Club'],
        armour: 'Metal armour',
        skills: ['Bulging Biceps', 'Head Butt'],
      },
      { name: 'Pip', weapons: ['Autopistol', 'Autopistol', 'Knife'], armour: null, gear: [], notes: [] },
    ],
  });
});

test('people are shown what was not understood', () => {
  const { stdout } = run('[b]Name:[/b] Vex\nWeapons: lazgun\nWS 3 BS 3 S 3 T 3 W 1 I 3 A 1');
  expect(stdout).toContain('A 1  LD ?');
  expect(stdout).toContain(
    'warning: Vex (line 1): No weapon is called "lazgun", so it is kept as a note. The nearest is Lasgun.',
  );
});

test("a gang file's warnings are the rules that it breaks", () => {
  const fighters = [{ name: 'Vex', stats: STATS, weapons: ['flamer'], gear: ['rebreather'] }];
  expect(report(JSON.stringify({ format: 'hive-ulysses-gang', version: 1, name: 'Rats', fighters }))).toMatchObject({
    kind: 'gang',
    warnings: [expect.stringMatching(/^Vex: .*Specialist/)],
    fighters: [{ weapons: ['Flamer'], gear: ['Respirator'] }],
  });
});

test('a saved battle and its level are each known', () => {
  const text = gunzipSync(readFileSync(new URL('../../fixtures/battle-v1.json.gz', import.meta.url))).toString();
  const saved = JSON.parse(text);
  const { level, sides } = (saved.record ?? saved).setup;
  expect(report(text)).toMatchObject({ kind: 'battle', level: level.name, sides: sides.map(({ name }) => name) });
  const { kind, height, layers } = report(JSON.stringify(level));
  expect([kind, height, layers.length]).toEqual(['level', level.storeys[0].length, level.storeys.length]);
});

test.each([
  ['Hello all', 'no character sheet was found'],
  ['{ "format": "spreadsheet" }', 'format: expected one of hive-ulysses-gang'],
])('%s is refused', (input, message) => {
  expect(run(input)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(`error: -: ${message}`) });
});

test("a sheet's profile, cost and faults are shown", () => {
  const { stdout } = run('Name: Pip\nRank: Green Juve\nWS 3 BS 2 S 2 T 3 W 1 I 2 A 1 LD 5');
  expect(stdout).toMatch(/Hired as Juve\n +Cost +26 thrones\n +Fault +This fighter may take no .*\n\nNot legal: Pip/);
});
