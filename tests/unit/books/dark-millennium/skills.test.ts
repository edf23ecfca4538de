import { describe, expect, test } from 'vitest';
import { abilityOptions } from '../../../../src/ai/options/abilities';
import { abilityOf } from '../../../../src/battle/abilities/offered';
import { bottleTestOf, fearTestOf, leadersOf, nerveTestOf } from '../../../../src/battle/queries/morale';
import { spottingAt } from '../../../../src/battle/stealth/spotting';
import { draftFight } from '../../../../src/rules/attack/draftFight';
import { draftStrike } from '../../../../src/rules/attack/planStrike';
import { planTest } from '../../../../src/rules/attack/planTest';
import { draftShot } from '../../../../src/rules/attack/planVolley';
import { totalOf } from '../../../../src/rules/roll';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { shot } from '../../support/attacks';
import { combatantFrom, contextFrom, kitFrom } from '../../support/fighters';
import { yard } from '../../support/proofs';
import { stage } from '../../support/stage';

const books = ['dark-millennium'];
await loadBooks(books);

const context = contextFrom({ books });
const fighter = (spec) => combatantFrom({ books, ...spec });
const hitModifiers = (weapon, ann, bob = {}, how = {}) =>
  totalOf(shot(weapon, { books, ann: { books, ...ann }, bob: { books, ...bob }, ...how }).volley.aim.hit.modifiers);
const aimWith = (weapon, ...skills) => hitModifiers(weapon, { skills }) - hitModifiers(weapon, {});
const fightOf = (spec) => draftFight(context, fighter(spec), {}, true);
const skillWith = (weapons, ...skills) => totalOf(fightOf({ weapons, skills }).weaponSkill);
const needOf = (spec, stat, against) => planTest(context, fighter(spec), stat, against).need;

describe('weapon skills', () => {
  test.each([
    [
      ['Rifle (Lasgun)*2', 'Rifle (Boltgun)'],
      [2, 1, 0, -1],
    ],
    [['Rifle (Boltgun)*3'], [0, 3, 0, -1]],
    [
      ['Rifle (Lasgun)', 'Rifle (Boltgun)', 'Rifle (Shotgun)'],
      [1, 1, 1, -1],
    ],
  ])('the book’s Rifle taken three times, as %j', (skills, bonuses) => {
    const guns = ['Lasgun', 'Boltgun', 'Shotgun', 'Laspistol'];
    expect(guns.map((gun) => aimWith(gun, 'Adventurer', ...skills))).toEqual(bonuses);
  });

  test('a fighter with no career is never unskilled, and a specialisation covers its family', () => {
    expect(aimWith('Boltgun', 'Pistol (Laspistol)')).toBe(0);
    expect(aimWith('Hellpistol', 'Pistol (Laspistol)', 'Pistol (Laspistol)')).toBe(2);
    expect(aimWith('Lascannon', 'Heavy Weapons (Lascannon)')).toBe(1);
  });

  test('an exotic weapon needs its own specialisation, and a grenade none', () => {
    expect(aimWith('Web pistol', 'Adventurer', 'Pistol', 'Exotic Weaponry')).toBe(-1);
    expect(aimWith('Web pistol', 'Adventurer', 'Exotic Weaponry (Web Pistol)')).toBe(1);
    expect(aimWith('Krak grenade', 'Adventurer')).toBe(0);
  });

  test('a flame, which needs no roll, scores more hits', () => {
    const burner = fighter({ weapons: ['Flamer'], skills: ['Rifle (Flamer)*2'] });
    expect(draftShot(context, burner, 0, { mode: 'single', cover: 0, hit: [], veils: [] }).hitsOnNearest).toBe(2);
  });

  test('in a fight the better known weapon counts, and bare hands need Brawling', () => {
    expect(skillWith(['Knife', 'Power sword'], 'Adventurer', 'Assault (Power Sword)*2')).toBe(2);
    expect(skillWith(['Knife'], 'Adventurer', 'Assault (Power Sword)')).toBe(0);
    expect(skillWith(['Knife'], 'Adventurer', 'Brawling*3')).toBe(-1);
    expect([[], ['Brawling'], ['Brawling*3']].map((own) => skillWith([], 'Adventurer', ...own))).toEqual([-1, 0, 2]);
  });

  test.each([
    ['Hiding*0', 'Hiding takes a level from 1 to 20'],
    ['Dodge*2', 'Dodge has no levels or specialisations'],
    ['Rifle (Lasgin)', 'there is no specialisation of Rifle called "Lasgin"; try "Lasgun"'],
  ])('%s is refused', (skill, cause) => {
    expect(() => kitFrom({ books, skills: [skill] })).toThrow(cause);
  });
});

describe('action skills', () => {
  test.each([
    ['Acrobatics*2', 'i', 'leap', 5],
    ['Acrobatics*2', 'i', 'spotting', 3],
    ['Lock Picking', 'i', 'objective', 4],
    ['Lock Picking', 's', 'objective', 3],
    ['Combat Engineer*2', 's', 'objective', 5],
  ])('%s on a test of %s for %s', (skill, stat, against, need) => {
    expect(needOf({ skills: [skill] }, stat, against)).toBe(need);
  });

  test('a Combat Engineer’s grenades are stronger, and its gun is not', () => {
    const strengths = (skills) =>
      [0, 1].map(
        (slot) => draftStrike(context, 'area', fighter({ weapons: ['Lasgun', 'Frag grenade'], skills }), slot).strength,
      );
    const [gun, grenade] = strengths([]);
    expect(strengths(['Combat Engineer*2'])).toEqual([gun, grenade + 2]);
  });

  test('Hiding needs cover, and Move Silently an overwatch', () => {
    const veil = (skill, how) =>
      hitModifiers('Lasgun', {}, { skills: [skill] }, how) - hitModifiers('Lasgun', {}, {}, how);
    expect(['Hiding', 'Hiding*2', 'Hiding*3'].map((skill) => veil(skill, { cover: 1 }))).toEqual([-1, -1, -2]);
    expect([veil('Hiding', {}), veil('Move Silently*2', {})]).toEqual([0, 0]);
    expect(veil('Move Silently*2', { reaction: 'watch' })).toBe(-2);
  });

  test('one who moves silently is harder to spot, unless it runs', () => {
    const table = yard({ Ann: { at: 'A1', skills: ['Move Silently*2'] }, Bob: { at: 'D1' } }, { books }).table();
    const need = (running) => spottingAt(table, 0, table.world.position[0], running, [1]).threshold.need;
    expect([need(false), need(true)]).toEqual([1, 4]);
  });

  test('power armour hampers the untrained, and helps the expert', () => {
    const suited = (...skills) => fightOf({ armour: 'Power armour', skills: ['Adventurer', 'Brawling', ...skills] });
    expect(totalOf(suited().weaponSkill)).toBe(-1);
    const expert = suited('Power Armour Training*3');
    expect([totalOf(expert.weaponSkill), totalOf(expert.score) - totalOf(suited().score)]).toEqual([0, 2]);
  });

  test('Vehicle steadies a shot from its own kind of mount', () => {
    const riding = (...marks) =>
      hitModifiers('Lasgun', { skills: ['Vehicle (Equestrian)*2'], body: { marks } }) - hitModifiers('Lasgun', {});
    expect([riding(), riding('jolted'), riding('jolted', 'riding-medium')]).toEqual([0, -1, 1]);
  });

  test('a side’s best Tactics adds up to 3 to its initiative', () => {
    const bonuses = [1, 2, 3, 4].map((level) => {
      const cast = { Ann: { at: 'A1', skills: ['Tactics'] }, Abe: { at: 'A2', skills: [`Tactics*${level}`] } };
      const parts = [];
      for (const hooks of leadersOf(yard(cast, { books }).table(), 0)) hooks.leadInitiative?.(parts);
      return totalOf(parts);
    });
    expect(bonuses).toEqual([1, 2, 3, 3]);
  });
});

describe('first aid', () => {
  const ward = () =>
    yard(
      {
        Ann: { at: 'A1', skills: ['Medic*2'], scores: { int: 6 } },
        Abe: { at: 'B1', scores: { pool: 9 }, body: { wounds: 2 } },
      },
      { books },
    );

  test('heals two wounds a level on the test that it forecasts, and only once', () => {
    const game = ward();
    const [{ order }] = abilityOptions(game.table(), 0);
    const { aims, forecast } = abilityOf(game.table(), 'medicae-skill');
    expect(forecast(game.table(), order).chances).toMatchObject([{ name: 'to heal 4 wounds', test: { need: 8 } }]);
    game.play('Ann ability medicae-skill Abe', [4, 4]);
    expect(game.battle.world.body[1].wounds).toBe(6);
    expect(aims(game.table(), 0)).toEqual([]);
  });

  test('a failure heals nothing', () => {
    const game = ward();
    game.play('Ann ability medicae-skill Abe', [4, 5]);
    expect(game.battle.world.body[1]).toMatchObject({ wounds: 2, marks: [] });
  });
});

describe('the further characteristics', () => {
  const tableWith = (scores) =>
    yard({ Ann: { at: 'A1', ld: 8, scores }, Bob: { at: 'C1', skills: ['Fear'] } }, { books }).table();

  test('fear is tested on Cool by those who have it', () => {
    expect(fearTestOf(tableWith({ cl: 5 }), 0, 1, true).threshold).toMatchObject({ need: 5, basis: { label: 'Cool' } });
    expect(fearTestOf(tableWith(undefined), 0, 1, true).threshold.need).toBe(8);
  });

  test('each moves the tests that it suits', () => {
    const scores = { dex: 8, int: 6, cl: 9, fel: 6 };
    expect([needOf({ scores }, 'i', 'footing'), needOf({ scores }, 'i', 'spotting')]).toEqual([4, 2]);
    expect(nerveTestOf(tableWith(scores), 0).threshold.need).toBe(10);
    expect(bottleTestOf(tableWith(scores), 0).test.need).toBe(7);
  });
});

test('an exterminator gains hits from levels in the flamer, and none from the gun that it is on', () => {
  const weapons = [{ name: 'Lasgun', with: ['Exterminator'] }];
  const woundsLeft = (skill) => {
    const specs = { Ann: { at: 'A1', weapons, skills: [skill] }, Bob: { at: 'C1', scores: { pool: 20 } } };
    const game = stage('.'.repeat(8), specs, { books });
    game.play('Ann shootAt C1 1', Array(skill.includes('Flamer') ? 4 : 2).fill(1));
    return game.battle.world.body[1].wounds;
  };
  expect(['Rifle (Lasgun)*2', 'Rifle (Flamer)*2'].map(woundsLeft)).toEqual([18, 14]);
});
