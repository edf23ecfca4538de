import { describe, expect, test } from 'vitest';
import { advancesOver } from '../../../../src/gang/advances';
import { fighterCost } from '../../../../src/gang/cost';
import { countedAs, creationOf } from '../../../../src/gang/creation';
import { equip } from '../../../../src/gang/equip';
import { faultsOf, fighterFaults } from '../../../../src/gang/legality';
import { fighterOfProfile, profileOf } from '../../../../src/gang/profiles';
import { fighterOf, readSheets } from '../../../../src/gang/sheets/readSheets';
import { SHEET_FORMATS, writeSheet } from '../../../../src/gang/sheets/writeSheet';
import { bookOf, loadBooks } from '../../../../src/ruleset/books/library';
import { marketOf } from '../../../../src/ruleset/books/market';

await loadBooks(['dark-millennium']);
const market = marketOf(['dark-millennium']);
const careers = market.profiles.filter((profile) => creationOf(market, profile));
const named = (profile) => profileOf(market, { profile });
const guardsman = named('Ex-Guardsman');
const creation = creationOf(market, guardsman);

function made({ stats, scores, skills = [], ...rest } = {}, profile = guardsman) {
  const file = fighterOfProfile(profile);
  const own = { stats: { ...file.stats, ...stats }, scores: { ...file.scores, ...scores } };
  return { ...file, ...own, skills: [...file.skills, ...skills], ...rest };
}
const reasonsOf = (file) => fighterFaults(market, file).map(({ reason }) => reason);
const extraCost = (changes) => fighterCost(market, made(changes)).total - guardsman.cost;
const read = (text, from = market) => readSheets(from, text).readings[0];

describe('creation', () => {
  test('each of the 19 careers is legal as hired, at its own price', () => {
    expect(careers).toHaveLength(19);
    for (const career of careers) {
      const file = fighterOfProfile(career);
      expect([reasonsOf(file), fighterCost(market, file).total], career.name).toEqual([[], career.cost]);
    }
  });

  test('Wounds are a D6 and Toughness, and the one re-roll stands', () => {
    const first = creation.withRoll(made(), 5);
    const second = creation.withRoll(first, 1);
    expect([first, second].map((file) => [file.scores.pool, creation.rollOf(file).left])).toEqual([
      [8, 1],
      [4, 0],
    ]);
    expect(creation.stepped(guardsman, first, 't', 1).scores.pool).toBe(9);
  });

  test('a Wound gained later adds to the pool, up to 20', () => {
    expect([2, 5].map((w) => equip(market, made({ stats: { w } })).scores.pool)).toEqual([11, 20]);
  });

  test('a point moves once, and never for Wounds or Attacks', () => {
    const step = (file, key, by) => creation.stepped(guardsman, file, key, by);
    const moved = step(step(made(), 'fel', -1), 'bs', 1);
    expect(reasonsOf(moved)).toEqual([]);
    const barred = [
      ['bs', 1],
      ['fel', -1],
      ['w', 1],
      ['a', 1],
      ['a', -1],
    ];
    expect(barred.filter(([key, by]) => step(moved, key, by))).toEqual([]);
  });

  test.each([
    [{ stats: { bs: 4 } }, 'Lower 1 more characteristic by one, to pay for what is raised.'],
    [{ stats: { bs: 5 }, scores: { fel: 6, wp: 6 } }, 'BS can rise further only with experience.'],
    [{ stats: { a: 2 }, scores: { fel: 6 } }, 'A can rise further only with experience.'],
    [{ scores: { fel: 5 } }, 'Fel cannot be lower than 6.'],
    [{ stats: { s: 5 }, experience: 81 }, "S 5 is over a character's maximum of 4."],
    [{ scores: { pool: 10 } }, 'Wounds are D6 + Toughness, which is at most 9.'],
    [{ skills: ['Hiding*3', 'Rifle (Lasgun)*2'] }, 'This fighter may take 4 advances in stats and skills, not 5.'],
    [{ skills: ['Heavy Weapons (Lascannon)'] }, 'A Heavy needs Strength 4.'],
  ])('%j is a fault', (changes, reason) => {
    expect(reasonsOf(made(changes))).toEqual([reason]);
  });

  test('a starting level may change its specialisation, but not go', () => {
    const keeping = (...skills) => reasonsOf({ ...made(), skills: ['Adventurer', 'Brawling', 'Survival', ...skills] });
    expect(keeping('Rifle (Boltgun)*5')).toEqual([]);
    expect(keeping()).toEqual(['Every Ex-Guardsman starts with Rifle.']);
  });

  test('generation points are free, and a move to a dearer characteristic is not', () => {
    expect(extraCost({ skills: ['Hiding*4'] })).toBe(0);
    expect(extraCost({ skills: ['Hiding*5'], experience: 61 })).toBe(10);
    expect(extraCost({ stats: { bs: 4 }, scores: { fel: 6 } })).toBe(11);
    expect(extraCost({ stats: { bs: 2 }, scores: { fel: 8 } })).toBe(0);
  });

  test('a change of career swaps the starting skills, and keeps the rest', () => {
    const changed = countedAs(market, made({ skills: ['Hiding*2'] }), named('Free Trader'));
    expect(changed.skills).toEqual(['Hiding*2', ...named('Free Trader').skills]);
    expect(countedAs(market, changed, named('Ganger'))).toMatchObject({ skills: ['Hiding*2'], scores: undefined });
  });

  test('powers are for two careers, and a free point does not pay for one', () => {
    const powers = ['Blade Wind', 'Doom-bolt', 'Battle-lust'];
    expect(reasonsOf(made({ skills: ['Doom-bolt'] }))).toEqual([
      'Doom-bolt is for a Renegade Psyker or a Ratskin Shaman.',
    ]);
    expect(reasonsOf(made({ skills: powers }, named('Ratskin Shaman')))).toEqual([
      'A Ratskin Shaman may have 2 psychic powers, not 3.',
    ]);
    expect(reasonsOf(made({ skills: powers }, named('Renegade Psyker')))).toEqual([]);
    expect(extraCost({ skills: ['Doom-bolt'] })).toBe(market.skills.find(({ id }) => id === 'doom-bolt').cost);
  });

  test('the Free Traders are legal, and have spent their points', () => {
    const { value: gang } = bookOf('dark-millennium')
      .gangs()
      .find(({ id }) => id === 'free-traders');
    expect(faultsOf(market, gang)).toEqual([]);
    for (const file of gang.fighters) {
      const career = profileOf(market, file);
      expect(advancesOver(market, career, file), file.name).toHaveLength(career.freeAdvances);
    }
  });

  test('the builder is told of a weapon with no skill', () => {
    const kit = equip(market, made({ weapons: ['Lasgun', 'Laspistol', 'Frag grenade'] }));
    expect(creation.caution(kit)).toBe('Unskilled, at −1: Laspistol.');
  });
});

describe('forum sheets', () => {
  test.each(SHEET_FORMATS)('every career comes back whole from %s', (format) => {
    const changes = { skills: ['Vehicle (Wheeled)*2', 'Power Armour Training'], scores: { wp: 6, pool: 9, rolls: 2 } };
    const files = careers.map((career) => made({ ...changes, weapons: ['Lasgun'] }, career));
    const { readings } = readSheets(market, files.map((file) => writeSheet(market, file, format)).join('\n\n'));
    expect(readings.flatMap(({ doubts }) => doubts)).toEqual([]);
    expect(readings.map((reading) => ({ ...fighterOf(reading), look: null }))).toEqual(
      files.map((file) => ({ ...file, look: null })),
    );
  });

  const TYPED = `Name: Karrie
Career: Ex-Guardsman
Skills: Lasgun*2, Bolter, Brawling, Survival, Medic*2
M WS BS S T W I A Dex Ld Int WP Cl Fel
4 3  4  3 3 8 3 1 7   7  7   7  7  6`;

  test('the book’s own layout is read', () => {
    const reading = read(TYPED);
    expect(reading).toMatchObject({ doubts: [], faults: [], stats: { bs: 4, w: 1 } });
    expect(reading.fighter).toMatchObject({
      profile: 'ex-guardsman',
      skills: ['Adventurer', 'Rifle (Lasgun)*2', 'Rifle (Boltgun)', 'Brawling', 'Survival', 'Medicae*2'],
      scores: { dex: 7, int: 7, wp: 7, cl: 7, fel: 6, pool: 8 },
    });
  });

  test('without the book, its characteristics are kept as a note', () => {
    const { fighter } = read(TYPED, marketOf());
    expect(fighter.scores).toBeUndefined();
    expect(fighter.notes).toContain('M 4, Dex 7, Int 7, WP 7, Cl 7, Fel 6');
  });

  test('specialisations may share brackets, and an unknown one is kept as a note', () => {
    const { fighter, doubts } = read('Name: Vance\nSkills: Rifle (Lasgun x2, Bolter), Pistol (Ray Gun), Power Armour');
    expect(fighter).toMatchObject({
      skills: ['Rifle (Lasgun)*2', 'Rifle (Boltgun)', 'Power Armour Training'],
      armour: null,
      notes: ['Pistol (Ray Gun)'],
    });
    expect(doubts.map(({ message }) => message).join()).toContain('no specialisation of Pistol called "Ray Gun"');
  });
});
