import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, commandLine, expectComplaint } from '../support/commandLine';
import { STATS } from '../support/fighters';
import { levelFrom, openPlan } from '../support/plans';

const SAMPLES = fileURLToPath(new URL('../../fixtures/odds.jsonl', import.meta.url));
const { folder, run, output } = commandLine();

const caseWith = (attack) => ({
  attacker: { stats: STATS },
  target: { stats: STATS },
  attack: { kind: 'shoot', weapon: 'stub-CARBINE', range: 'short', ...attack },
});
const gangWith = (name, fighter) => ({
  format: 'hive-ulysses-gang',
  version: 1,
  name,
  fighters: ['One', 'Two'].map((number) => ({ name: number, stats: STATS, weapons: ['Lasgun'], ...fighter })),
});
const FILES = {
  'shot.json': caseWith(),
  'second-bad.json': [caseWith(), caseWith({ weapon: 'Lazgun' })],
  'knife.json': caseWith({ weapon: 'Knife' }),
  'mode.json': caseWith({ mode: 'sustained' }),
  'broken.json': '{\n  "attacker" 1\n}',
  'empty.json': '',
  'deep.json': '['.repeat(100_000),
  'rats.json': gangWith('Rats'),
  'titans.json': gangWith('Titans', { stats: { ...STATS, bs: 6, t: 9, w: 9, ld: 11 }, weapons: ['Boltgun'] }),
  'yard.json': levelFrom([openPlan(12, 3)], [['A1:A3'], ['L1:L3']]),
  'cupboard.json': levelFrom(['...'], [['A1'], ['C1']]),
};
for (const [name, data] of Object.entries(FILES))
  writeFileSync(join(folder, name), typeof data === 'string' ? data : JSON.stringify(data));

describe('ulysses odds', () => {
  test('prints a table for people', () => {
    expect(output('odds shot.json').split('\n')).toEqual([
      'Stub carbine shot',
      'Hit 4+ (50.0%), Wound 4+ (50.0%), No save',
      'Hit: BS 3 4+; Wound: Strength 3 against Toughness 3 4+; Save: No armour —; Weapon runs out 6%',
      '               Target',
      'Unhurt          75.0%',
      'Loses a wound    0.0%',
      'Flesh wound      4.2%',
      'Down            12.5%',
      'Out of Action    8.3%',
      '',
    ]);
  });

  test('gives one object for one case, which may come on standard input', () => {
    const odds = JSON.parse(output('odds - --json', JSON.stringify(caseWith())));
    expect(odds).toMatchObject({ target: { down: expect.closeTo(1 / 8, 9) }, ammoFails: expect.closeTo(1 / 18, 9) });
  });

  test('gives an array for a file with a case on each line', () => {
    const samples = readFileSync(SAMPLES, 'utf8').trim().split('\n');
    expect(JSON.parse(output(['odds', SAMPLES, '--json'])).map(({ target }) => target.outOfAction)).toEqual(
      samples.map((line) => expect.closeTo(JSON.parse(line).odds.target.outOfAction, 9)),
    );
  });
});

describe('ulysses sim', () => {
  const summaryOf = (options) => ({ ...JSON.parse(output(`sim ${options} --json`)), seconds: undefined });
  const MIRROR = '--gang rats.json --gang rats.json --level yard.json --battles 12';

  test('gives the same result for any number of jobs, and another for another seed', () => {
    const alone = summaryOf(MIRROR);
    expect(alone.wins[0] + alone.wins[1] + alone.draws).toBe(12);
    expect(summaryOf(`${MIRROR} --jobs 3`)).toEqual(alone);
    expect(summaryOf(`${MIRROR} --jobs`)).toEqual(alone);
    expect(summaryOf(`${MIRROR} --seed other`)).not.toEqual(alone);
  });

  test('credits a win to the gang, whichever end it played from', () => {
    const { wins, winRates, lengths, fighters } = summaryOf(
      '--gang rats.json --gang titans.json --ai rush --level yard.json --battles 6',
    );
    expect(wins).toEqual([0, 6]);
    expect(winRates[1]).toEqual({ rate: 1, low: expect.closeTo(0.6097, 4), high: 1 });
    expect(lengths.reduce((total, { battles }) => total + battles, 0)).toBe(6);
    const [rats, titans] = fighters.map((gang) => Math.max(...gang.map(({ out }) => out)));
    expect(rats).toBeGreaterThan(0.5);
    expect(titans).toBe(0);
  });

  test('musters the built-in gangs to a budget', () => {
    const activations = (budget) =>
      summaryOf(`--gang orks --gang skulltakers --ai rush --battles 2 --budget ${budget}`).activations;
    expect(activations(2500)).toBeGreaterThan(2 * activations(600));
  });

  test('plays the built-in gangs by name, and reports for people', () => {
    expect(output('sim --gang Crimson-Vipers --gang bloodyfang --ai rush --ai random --battles 2')).toMatch(
      /^2 battles on .*\nCrimson Vipers \(rush\) .*%\nBloody Fang \(random\) .*%\nDraws .*%\nToo soon to say\. .*\n\nRounds: mean/,
    );
  });
});

describe('ulysses list', () => {
  test('gives weapons with their figures', () => {
    expect(JSON.parse(output('list weapons --json')).find(({ id }) => id === 'boltgun')).toMatchObject({
      name: 'Boltgun',
      aliases: ['Bolter'],
      book: 'hive-ulysses',
      cost: 100,
      short: 0,
      long: 0,
      strength: 5,
      damage: 2,
      saveMod: -1,
      ammo: 6,
    });
  });

  test.each([
    ['Armor', /^flak-armour +Flak armour +50 +4\+ +common$/m],
    ['gangs', /^crimson-vipers +Crimson Vipers/m],
    ['levels', /^Id +Name +Size +Storeys +Teams\n\w/],
    ['weapons', /^grenade-launcher .* varies +varies +auto /m],
    ['gear', /^grav-chute +Grav-chute +gear +40\+4D10 /m],
    ['skills', /^iron-will +Iron Will +Leadership +6 +leader/m],
    ['profiles', /^stavos-grimm +Stavos Grimm +4 +4 +4 +4 +4 +4 +2 +9 +2\+ /m],
    ['vehicles', /open-topped-truck +Open-topped truck +5 +3 +6 +5\+ +100 +6 +10 +1\n/],
    ['beasts', /large-beast .* 100 +2 +10 +1 +20, 30, 40, 50 +Jaws/],
    ['conditions', /night +Night +Every shot/],
    ['territories', /^gambling-den +Gambling Den +3D10 +Dice that match/m],
  ])('prints %s for people', (kind, pattern) => {
    expect(output(`list ${kind}`)).toMatch(pattern);
  });
});

describe('ulysses --help', () => {
  test.each([
    ['--help', '--port'],
    ['odds --help', '"attacker"'],
    ['sim --help', '--jobs'],
    ['list --help', 'weapons'],
  ])('as "%s" mentions %s', (line, word) => {
    expect(output(line)).toContain(word);
  });
});

describe('bad input gives one line and exit code 1', () => {
  test.each([
    ['fly', 'there is no command called "fly"'],
    ['--port 70000', 'Expected a whole number from 0 to 65535'],
    ['list hats', 'there is no list called "hats"'],
    ['odds', "missing required argument 'file'"],
    ['odds nowhere.json', 'nowhere.json: no such file'],
    ['odds .', '.: this is a folder, not a file'],
    ['odds deep.json', 'deep.json: the brackets are nested over the limit of 200 deep'],
    ['odds empty.json', 'empty.json: the file is empty'],
    ['odds broken.json', 'broken.json: line 2, column 14: not valid JSON'],
    ['odds second-bad.json', 'second-bad.json: case 2: attack.weapon: there is no weapon called "Lazgun"'],
    ['odds knife.json', 'Knife is a melee weapon, and cannot shoot'],
    ['odds mode.json', 'fires "single" or "rapid", not "sustained"'],
    ['sim --gang rats.json', 'name two gangs'],
    ['sim --gang rats.json --gang rats.json --budget 900', '--budget musters built-in gangs'],
    ['sim --gang orks --gang guild --budget 900 --level cupboard.json --jobs 2', 'its zone on Yard holds 1'],
    ['sim --gang rats.json --gang yard.json', 'yard.json: format: expected "hive-ulysses-gang"'],
    ['sim --gang rats.json --gang rats.json --ai clever', 'there is no AI called "clever"'],
    [
      'sim --gang rats.json --gang rats.json --level cupboard.json',
      'Team 1 has 2 fighters, and its zone on Yard holds 1',
    ],
  ])('for "%s"', (line, message) => {
    expectComplaint(run(line.split(' ')), message);
  });
});

describe('ulysses with no command', () => {
  test('serves the game on 127.0.0.1, and nothing else', async () => {
    const server = spawn(process.execPath, [CLI, '--port', '0']);
    onTestFinished(() => void server.kill());
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    expect(String(line)).toMatch(/^Hive Ulysses is at http:\/\/127\.0\.0\.1:\d+\/\n$/);
    const address = String(line).trim().split(' ').at(-1);
    expect(await (await fetch(address)).text()).toContain('<title>Hive Ulysses');
    expect((await fetch(`${address}..%2fcli/ulysses.js`)).status).toBe(404);
  });

  test('says so when the port is in use', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    expectComplaint(run(['--port', String(squatter.address().port)]), 'is in use; choose another with --port');
  });

  test('says so when the game has not been built', () => {
    const alone = join(folder, 'cli', 'ulysses.mjs');
    cpSync(CLI, alone);
    expectComplaint(run(['--port', '0'], '', alone), 'the game has not been built; run npm run build');
  });
});
