import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isGraftable } from '../../../../src/books/settlement-week/battle/fittings';
import { armsOf, isGun } from '../../../../src/content/arms';
import { fighterFileSchema, kitSchema } from '../../../../src/content/gang';
import { equip, fittingsIn } from '../../../../src/gang/equip';
import { fitsOn } from '../../../../src/gang/fittings';
import { fighterOf, readSheets } from '../../../../src/gang/sheets/readSheets';
import { SHEET_FORMATS, writeSheets } from '../../../../src/gang/sheets/writeSheet';
import { fireModesOf, shotsIn } from '../../../../src/rules/attack/fireModes';
import { MARKET } from '../../../../src/ruleset/profiles';
import { ARMOURY, CORE_ITEMS } from '../../../../src/ruleset/ruleset';
import { shopOf } from '../../../../src/ui/gangs/bench/aisles';
import { linesOf, shot } from '../../support/attacks';
import { kitFrom, STATS } from '../../support/fighters';
import { chanceThat, holding, poolOf, toHit, yard } from '../../support/proofs';

const { aisles: AISLES } = shopOf(MARKET);

const worked = (name, ...jobs) => ({ name, with: jobs });
const armsIn = (weapon) => armsOf(kitFrom(holding(weapon)));
/** Short, long, Strength, ammo, and the shots of each fire mode. */
function figuresOf(arm) {
  const shots = fireModesOf(arm).map((mode) => shotsIn(arm, mode));
  return `${arm.short} ${arm.long} S${arm.strength} ${arm.ammo}+ ${shots.join('/')}`;
}
const facing = (weapon) => yard({ Ann: { at: 'A3', ...holding(weapon) }, Bob: { at: 'D3', w: 9 } });
const alone = (weapon) => yard({ Ann: { at: 'A1', ...holding(weapon) }, Bob: { at: 'N3' } });

test.each([
  ['Autogun', '', '1 0 S3 4+ 1/2'],
  ['Laspistol', 'Hair trigger', '1 -2 S3 2+ 1/2'],
  ['Autogun', 'Hair trigger, Hair trigger, Hair trigger', '1 0 S3 4+ 1/2/3'],
  ['Storm bolter', 'Hair trigger', '0 0 S5 6+ 5'],
  ['Autogun', 'Slow action, Slow action', '1 0 S3 4+ 1'],
  ['Heavy stubber', 'Slow action', '0 0 S4 4+ 1/2'],
  ['Storm bolter', 'Slow action', '0 0 S5 6+ 3'],
  ['Autogun', 'Truer sights, Truer sights, Truer sights', '3 2 S3 4+ 1/2'],
  ['Autogun', 'Loose barrel, Hotter charge', '0 -1 S4 4+ 1/2'],
  ['Autogun', 'Weaker charge, Bigger magazine', '1 0 S2 3+ 1/2'],
  ['Lasgun', 'Bigger magazine', '1 1 S3 2+ 1/2'],
  ['Boltgun', 'Smaller magazine', '0 0 S5 6+ 1/2'],
  ['Autogun', 'Smaller magazine', '1 0 S3 5+ 1/2'],
  ['Laspistol', 'Bent sights', '-2 -3 S3 2+ 1'],
  ['Autogun', 'Drifting aim', '1 -1 S3 4+ 1/2'],
  ['Autogun', 'Wild aim', '0 -1 S3 4+ 1/2'],
  ['Autogun', 'Runaway trigger', '-1 -2 S3 4+ 4'],
  ['Boltgun', 'Feeble charge', '0 0 S3 6+ 1/2'],
  ['Autogun', 'Suspect work', '1 0 S3 4+ 1/2'],
])('the %s with "%s" is %s', (name, jobs, figures) => {
  expect(figuresOf(armsIn(worked(name, ...jobs.split(', ').filter(Boolean)))[0])).toBe(figures);
});

test('the work shows in the odds', () => {
  const downs = (weapon) =>
    chanceThat(shot(weapon), ({ bodies }) => bodies[1].wounds === 0 || bodies[1].fleshWounds > 0);
  expect(toHit(worked('Autogun', 'Truer sights'))).toBe(2);
  expect(downs('Autogun')).toBeCloseTo((4 / 6) * (3 / 6));
  expect(downs(worked('Autogun', 'Truer sights', 'Hotter charge'))).toBeCloseTo((5 / 6) * (4 / 6));
});

test('it reaches every load, whichever was bought first', () => {
  expect(armsIn(worked('Plasma gun', 'Hotter charge')).map(({ strength }) => strength)).toEqual([8, 9]);
  const slug = (...jobs) => armsIn(worked('Shotgun', ...jobs))[1];
  expect(slug('Truer sights', 'Solid slug').long).toBe(slug('Solid slug').long + 1);
});

test('a flamer’s cone grows and shrinks', () => {
  const cone = (...jobs) => armsIn(worked('Flamer', ...jobs))[0].template.size;
  expect([cone('Longer jet', 'Longer jet'), cone('Shorter jet')]).toEqual([8, 5]);
});

test('a quick loader may save a failed ammo roll', () => {
  expect(linesOf(shot(worked('Autogun', 'Quick loader')), [6, 1, 1, 5]).slice(-2)).toEqual([
    'Ann ammo [1] 4+: fail',
    'Ann mend [5] 5+: pass',
  ]);
});

test.each([
  [['Stiff breech'], false],
  [['Sticky feed'], false],
  [['Stiff breech', 'Stiff breech'], true],
  [['Mangled feed'], true],
])('firing a gun with %j ends the activation', (jobs, stationary) => {
  const gun = worked('Autogun', ...jobs);
  const game = facing(gun);
  game.play('Ann shoot Bob', [1]);
  expect(game.refusal('Ann move A2')).toBeDefined();
  const moved = facing(gun);
  moved.play('Ann move A2');
  expect(Boolean(moved.refusal('Ann shoot Bob'))).toBe(stationary);
  expect(toHit(gun, { reaction: 'watch' })).toBe(toHit('Autogun', { reaction: 'watch' }) + 1);
});

describe('weight', () => {
  const score = (weapon) => poolOf(holding(weapon)).bonus;

  test('shortens a run, and then encumbers', () => {
    expect(alone('Autogun').refusal('Ann move I1')).toBeUndefined();
    expect(alone(worked('Autogun', 'Heavier')).refusal('Ann move I1')).toBeDefined();
    expect(alone(worked('Autogun', 'Heavier')).refusal('Ann move H1')).toBeUndefined();
    expect(score(worked('Autogun', 'Heavier'))).toEqual(score('Autogun'));
    expect(score(worked('Autogun', 'Heavier', 'Heavier'))).toEqual(score('Heavy stubber'));
    expect(score(worked('Autogun', 'Pig-iron patch'))).not.toEqual(score('Autogun'));
  });

  test('taken off, lets a gun fire after five cells, and a heavy one no longer encumber', () => {
    const refusals = ['Autogun', worked('Autogun', 'Lightened'), worked('Heavy stubber', 'Lightened')].map((gun) => {
      const game = alone(gun);
      game.play('Ann move F1');
      return Boolean(game.refusal('Ann shoot Bob'));
    });
    expect(refusals).toEqual([true, false, true]);
    expect(score(worked('Heavy stubber', 'Lightened'))).toEqual(score('Autogun'));
  });
});

test('a gun with leftover parts fires once', () => {
  const game = facing(worked('Autogun', 'Leftover parts'));
  game.play('Ann shoot Bob', [1]);
  expect(game.battle.world.arms[0].jammed).toEqual([0]);
});

test('a thrown weapon changes only in flight', () => {
  const [held, thrown] = armsIn(worked('Knife', 'Quick release', 'True balance', 'Pared haft'));
  expect([held.short, held.reach, thrown.short, thrown.reach, fireModesOf(thrown)]).toEqual([
    null,
    null,
    1,
    10,
    ['single', 'rapid'],
  ]);
  const worse = armsIn(worked('Spear', 'Quick release', 'Slow release', 'Poor balance', 'Leaded haft'))[1];
  expect([worse.long, worse.reach, worse.rapidFire]).toEqual([-1, 6, false]);
  const wounds = (job) => shot(worked('Knife', job), { slot: 1 }).volley.strike.wound.need;
  expect([wounds('Honed point'), wounds('Dull point')]).toEqual([3, 5]);
});

describe('a combined weapon', () => {
  test('fires its second barrel once, and its own as before', () => {
    const game = facing(worked('Autogun', 'Underslung meltagun'));
    game.play('Ann shoot Bob 1', [1]);
    expect(game.battle.world.arms[0].jammed).toEqual([1]);
  });

  test('keeps each barrel’s figures and qualities apart', () => {
    const [base, second] = armsIn(
      worked('Flamer', 'Underslung boltgun', 'Hotter charge', 'Skewed underbarrel', 'Weak underbarrel'),
    );
    expect([base.strength, base.traits]).toEqual([5, ['flame']]);
    expect([figuresOf(second), second.template, second.traits]).toEqual(['-1 -1 S4 null+ 1', null, []]);
  });

  test('can be made of any light gun', () => {
    for (const gun of CORE_ITEMS.weapons.filter(isGraftable))
      expect(armsIn(worked('Lasgun', `Underslung ${gun.name}`))[1]).toMatchObject({ strength: gun.strength, uses: 1 });
  });
});

const BOOKS_OWN = fittingsIn(ARMOURY).filter(({ book }) => book === 'settlement-week');

test.each(SHEET_FORMATS)('any of the work survives a sheet written as %s, and a saved battle', (format) => {
  const hosts = CORE_ITEMS.weapons.filter((weapon) => isGun(weapon) || ['knife', 'spear', 'sword'].includes(weapon.id));
  const weapon = fc.constantFrom(...hosts).chain((host) => {
    const jobs = BOOKS_OWN.filter((item) => fitsOn(host, item)).map(({ name }) => name);
    return fc.array(fc.constantFrom(...jobs), { maxLength: 6 }).map((names) => worked(host.name, ...names));
  });
  const everyJob = BOOKS_OWN.map((item) => [[worked(hosts.find((host) => fitsOn(host, item)).name, item.name)]]);
  const rewards = { armour: 'Spider-skin suit', gear: ['Holo-projector', 'Web grenade', 'Choke grenade'] };
  fc.assert(
    fc.property(fc.array(weapon, { maxLength: 3 }), (weapons) => {
      const file = fighterFileSchema.parse({ name: 'Ann', stats: STATS, weapons, ...rewards });
      const [back] = readSheets(MARKET, writeSheets(MARKET, [file], format)).readings.map(fighterOf);
      expect(back.notes).toEqual([]);
      expect(kitSchema.parse(equip(MARKET, back))).toEqual(equip(MARKET, file));
    }),
    { seed: 1, numRuns: everyJob.length + 40, examples: everyJob },
  );
});

test('the builder offers none of the book', () => {
  expect(new Set(Object.values(AISLES).flatMap((wares) => wares.map(({ book }) => book)))).toEqual(
    new Set(['hive-ulysses']),
  );
});
