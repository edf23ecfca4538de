import { describe, expect, test } from 'vitest';
import { fighterCost } from '../../../src/gang/cost';
import { fighterOfProfile, profileOf } from '../../../src/gang/profiles';
import { parseGang } from '../../../src/gang/readGang';
import { fighterOf, readSheets } from '../../../src/gang/sheets/readSheets';
import { writeSheet } from '../../../src/gang/sheets/writeSheet';
import { MARKET } from '../../../src/ruleset/profiles';

const [JUVE, GANGER, HEAVY] = ['2 2 2 3 1 2 1 5', '3 3 3 3 1 3 1 6', '2 3 4 3 1 2 1 6'];
const KEY = '0 Vex';
const hire = (profile) => fighterOfProfile(profileOf(MARKET, { profile }));

function read(lines, stats = GANGER, answers = {}) {
  const [reading] = readSheets(MARKET, `Name: Vex\n${lines}\nWS BS S T W I A LD\n${stats}`, answers).readings;
  return { ...reading, ...reading.fighter };
}

describe('a rank', () => {
  test.each([
    ['Rank: JUVE', JUVE, 'juve', 20],
    ['Rank: Green Juve', JUVE, 'juve', 20],
    ['Hired as: Green Juve', JUVE, 'juve', 20],
    ['Rank: Ganger (40)', GANGER, 'ganger', 40],
    ['Rank: Ganger\nXP: 0', GANGER, 'ganger', 40],
    ['Rank: Ganger (wants to be leader)', GANGER, 'ganger', 40],
    ['Class: Heavy', HEAVY, 'heavy', 60],
    ['Rank: Ganger (Rank 3)', HEAVY, 'heavy', 60],
    ['Rank: Gang Champion', '4 4 3 3 2 3 1 7', 'gang-champion', 100],
    ['Rank: Squat ganger\nWeapons: boltgun\nArmour: void armour', '4 4 5 5 1 3 2 7', 'squat-ganger', 300],
  ])('%j is a legal hire at its price', (lines, stats, profile, cost) => {
    expect(read(lines, stats)).toMatchObject({ profile, cost, faults: [], doubts: [] });
  });

  test('holds a fighter to its advances, until the reader chooses otherwise', () => {
    const cheat = ['Rank: Green Juve\nXP: 0\nSkills: Dodge', '5 5 3 4 3 3 1 6'];
    expect(read(...cheat)).toMatchObject({ profile: 'juve', faults: [expect.stringMatching(/no advances.* not 13/)] });
    const free = read(...cheat, { profiles: new Map([[KEY, '']]) });
    expect([free.profile, free.faults]).toEqual([undefined, []]);
    expect(read('', GANGER, { profiles: new Map([[KEY, 'gang-champion']]) }).faults[0]).toMatch(/^W cannot/);
  });

  test('may have been earned since it was hired', () => {
    const lines = 'Rank: gang champion rank 2\nSkills: Step Aside, Disarm';
    const risen = { profile: 'juve', experience: 81, experienceAssumed: true, faults: [] };
    expect(read(lines, '4 2 3 3 2 3 3 5')).toMatchObject(risen);
    expect(read(lines, '4 3 3 3 2 3 3 5').faults).toHaveLength(1);
    expect(read(`${lines}\nHired as: Ganger`, '4 2 3 3 2 3 3 5').faults).toContainEqual(expect.stringMatching(/^BS/));
  });

  test('lets a risen Juve have a heavy weapon, but no more advances', () => {
    const lines = 'Rank: gang champion rank 2\nWeapons: heavy stubber\nSkills: Bulging Biceps, Armourer';
    expect(read(lines, '2 4 4 4 3 2 1 5').faults).toEqual([]);
    expect(read(lines, '2 6 4 4 3 2 1 5').faults).not.toEqual([]);
  });

  test.each([
    ['', JUVE, 'Juve'],
    ['', GANGER, 'Ganger'],
    ['Weapons: heavy stubber', '3 3 4 3 1 3 1 6', 'Heavy'],
  ])('that is missing from %j with %s is %s', (lines, stats, role) => {
    const sheet = read(lines, stats);
    expect([sheet.role, sheet.profile]).toEqual([role, undefined]);
  });

  test.each([
    [hire('heavy'), 'Rank: Ganger rank 3\nHired as: Heavy'],
    [{ ...hire('gang-champion'), role: 'Sniper' }, 'Rank: Gang Champion rank 4 (Sniper)\nHired as: Gang Champion'],
  ])('is exported from XP, and read back', (fighter, lines) => {
    const text = writeSheet(MARKET, fighter);
    expect(text).toContain(lines);
    expect(fighterOf(readSheets(MARKET, text).readings[0])).toEqual(fighter);
  });
});

test("a gang file's profile is an id or a name, and no other word", () => {
  const fighter = (profile) => ({ ...hire('squat-ganger'), profile });
  const gang = (profile) =>
    parseGang(MARKET, { format: 'hive-ulysses-gang', version: 1, name: 'Rats', fighters: [fighter(profile)] });
  expect(gang('Squat').fighters[0].profile).toBe('squat-ganger');
  expect(fighterCost(MARKET, fighter('Squat Ganger')).total).toBe(300);
  expect(() => gang('wizard')).toThrow(/fighters\[0\].*no profile called "wizard"/);
});

describe('kit', () => {
  test.each([
    'Weapons: lasgun, Heavy stubber\nGear: 2 extra ammo for the stubber',
    'Gear: 2 extra ammo for heavy stubber\nWeapons: lasgun, Heavy stubber',
    'Weapons: lasgun, Heavy stubber\nGear: 2x extra ammo (stubber)',
    'Weapons: lasgun, Heavy stubber\nGear: 2 extra amo for the stubber',
  ])('in %j goes on the weapon that it names', (lines) => {
    const meanings = new Map(read(lines).doubts.map(({ typed, nearest }) => [typed, nearest]));
    expect(read(lines, GANGER, { meanings })).toMatchObject({
      weapons: ['Lasgun', { name: 'Heavy stubber', with: ['Extra ammo', 'Extra ammo'] }],
      gear: [],
      doubts: [],
    });
  });

  test('that is sold, lost or wished for is a note until it is carried', () => {
    const notes = ['lasgun (sold)', 'autogun (in stash)', 'sword (lost)', 'bolt pistol (saving up for this)'];
    const lines = `Weapons: ${notes.join(', ')}, axe (sold to him by a guilder)`;
    const sheet = read(lines);
    expect(sheet).toMatchObject({ weapons: ['Axe'], doubts: notes.map((typed) => ({ kind: 'absent', typed })) });
    expect(sheet.notes).toEqual(expect.arrayContaining(notes));
    expect(read(lines, GANGER, { carried: new Map([[KEY, [notes[2]]]]) }).weapons).toEqual(['Sword', 'Axe']);
  });

  test('is offered only a match that makes sense', () => {
    expect(read('Weapons: Massive hammer, no pistol').doubts).toMatchObject([{ nearest: 'Massive club' }]);
    expect(read('Weapons: Shotgun (manstopper + hot shot shells)')).toMatchObject({
      weapons: [{ with: [expect.stringMatching(/^Man.?stopper/)] }],
      doubts: [{ typed: 'hot shot shells', nearest: undefined }],
    });
  });
});

test('a line of a story that opens with "Name:" leaves the title as the name', () => {
  const story = 'Born in the sump.\nName: something he never had, until now.\nHe lost an eye.';
  const post = `[b]Mad Dog[/b]\nBackground: ${story}\nWeapons: knife\nWS BS S T W I A LD\n${GANGER}`;
  expect(readSheets(MARKET, post).readings).toMatchObject([
    { fighter: { name: 'Mad Dog', bio: { Background: story } } },
  ]);
});
