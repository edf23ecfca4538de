import { describe, expect, test } from 'vitest';
import { armsOf } from '../../../../src/content/arms';
import { strikeSheet } from '../../../../src/present/guide/odds/sheets';
import { attackOdds } from '../../../../src/rules/attack/attackOdds';
import { planShot } from '../../../../src/rules/attack/planShot';
import { draftStrike } from '../../../../src/rules/attack/planStrike';
import { planBlow } from '../../../../src/rules/attack/planVolley';
import { openDice, seededDice } from '../../../../src/rules/dice';
import { rollSequence } from '../../../../src/rules/sequence/rollSequence';
import { startOf } from '../../../../src/rules/steps/attack';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { roll, shot } from '../../support/attacks';
import { castWith } from '../../support/castWith';
import { bred, combatantFrom, contextFrom } from '../../support/fighters';
import { about } from '../../support/lines';
import { yard } from '../../support/proofs';
import { expectToFollow } from '../../support/sampling';

await loadBooks(['malice', 'dark-millennium']);
const books = ['malice'];

const fired = (weapon, { ann, bob, books: on = books, ...how } = {}) =>
  shot(weapon, { ...how, books: on, ann: { ...ann, books: on }, bob: { ...bob, books: on } });
const traitsOf = (weapon) => armsOf(combatantFrom({ weapons: [weapon], books }).kit).map(({ traits }) => traits);
const loaded = (name, ...fittings) => ({ name, with: fittings });

/** One blow of a Strength 3 blade at −1 to the save, with a quality. */
function struck(quality, bob) {
  const [context, ann] = [contextFrom({ books }), combatantFrom({ weapons: ['Chain blade'], books })];
  const armed = { ...ann, kit: { ...ann.kit, weapons: [{ ...ann.kit.weapons[0], traits: [quality] }] } };
  return planBlow(context, armed, combatantFrom({ ...bob, books }), draftStrike(context, 'melee', armed, 0));
}

describe('the core’s weapons', () => {
  test('chain and bolt weapons fell, but not a combi-weapon’s flamer', () => {
    expect(traitsOf('Chainsword')[0]).toContain('malice-felling');
    expect(traitsOf('Combi-flamer').map((traits) => traits.includes('malice-felling'))).toEqual([true, false]);
  });

  test.each([
    [5, 4],
    [6, 4],
    [7, 4],
    [8, 5],
  ])('a boltgun wounds Toughness %i on %i+', (t, need) => {
    expect(fired('Boltgun', { bob: { t } }).volley.strike.wound.need).toBe(need);
  });

  test('an Accurate rifle does more damage only when it is aimed', () => {
    const damages = [{}, { moved: true }, { reaction: 'watch' }].map(
      (how) => fired('Long-las', how).volley.strike.damage,
    );
    expect(damages).toEqual([2, 1, 1]);
  });

  test('an Accurate shot goes by whether its target has a wound pool, and not its shooter', () => {
    const both = [...books, 'dark-millennium'];
    const [ann, bob] = [combatantFrom({ weapons: ['Long-las'], books: both }), combatantFrom({ books: both })];
    const unpooled = { ...bob, kit: { ...bob.kit, plating: undefined } };
    const how = { slot: 0, mode: 'single', range: 'short', cover: 0 };
    const damageOf = (moved) =>
      planShot(contextFrom({ books: both }), ann, unpooled, { ...how, moved }).volley.strike.damage;
    expect([damageOf(false), damageOf(true)]).toEqual([2, 1]);
  });

  test('dum-dums hurt the unarmoured more, help armour, and never burst the gun', () => {
    const pistol = loaded('Stub pistol', 'Dum-dum bullets');
    const [bare, clad] = [{}, { armour: 'Mesh' }].map((bob) => fired(pistol, { bob, slot: 1 }));
    expect([bare.volley.strike.damage, bare.volley.strike.wound.need, bare.parties[0].ammo.explosion]).toEqual([
      2,
      4,
      undefined,
    ]);
    expect([clad.volley.strike.damage, clad.volley.strike.save.need]).toEqual([1, 4]);
  });

  test('a twin-linked gun makes two ammo rolls for a 6', () => {
    expect(about(roll(fired('Combi-bolter'), [6, 1, 1, 6, 2]).lines, 'ammo')).toEqual([
      'Ann ammo [6] 6+: pass',
      'Ann ammo [2] 6+: fail',
    ]);
  });

  test('a bow counts no more than Strength 5', () => {
    expect(fired('Hunting bow', { ann: { s: 7 } }).volley.strike.wound.basis.label).toMatch(/^Strength 5 /);
  });

  test.each([
    [[], -2],
    [['Photo-visor'], -1],
  ])('with %j a shot through smoke is at %i', (gear, value) => {
    expect(fired('Stub carbine', { ann: { gear }, smoke: true }).volley.aim.hit.modifiers).toEqual([
      { label: 'Smoke', value },
    ]);
  });
});

describe('after a hit', () => {
  const sonic = () => yard({ Ann: { at: 'A1', weapons: ['Sonic compound bow'] }, Bob: { at: 'E1', i: 4 } }, { books });

  test('a hit that does no harm still knocks back, by the better of Initiative and Toughness', () => {
    const game = sonic();
    expect(about(game.play('Ann shoot Bob', [4, 1, 5, 1]), 'resist', 'hurled')).toEqual([
      'Bob resist [5] ≤4: fail',
      'Bob resist [1] ≤3: pass',
      'Bob hurleds F1 for 0',
    ]);
    game.pass('Ann');
    expect(game.refusal('Bob move G1')).toBeDefined();
    expect(game.pass('Bob')).toContain('Bob is standing');
  });

  test('concussion costs an activation', () => {
    const game = sonic();
    game.play('Ann shoot Bob', [4, 1, 1, 4]);
    expect(about(game.pass('Ann'), 'activates', 'Bob is')).toEqual([
      'Bob activates',
      'Bob is standing',
      'Bob is done',
      'Bea activates',
    ]);
  });

  test('the odds list each test and its mark', () => {
    const labels = strikeSheet(fired('Sonic compound bow')).reasons.map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(['Toughness: is not stunned', 'Concussed', 'Knocked prone']));
  });

  test('failing against Toxic 5 means a test against Toxic 4 in the next round', () => {
    const game = yard({ Ann: { at: 'A1', weapons: ['Needle rifle'] }, Bob: { at: 'E1', w: 6 } }, { books });
    game.play('Ann shoot Bob', [4, 2]);
    game.pass('Ann Bob Bea', [2, 1]);
    game.pass('Ann Bob Bea', [1]);
    const trials = game.events.filter(({ purpose }) => purpose === 'trial');
    expect(trials.map(({ cause, verdict }) => [cause, verdict])).toEqual([
      ['Toxic 5', 'fail'],
      ['Toxic 4', 'pass'],
    ]);
    expect(game.battle.world.body[1].marks).toEqual([]);
  });

  test('a snare slows by each pip of failure, until it is torn off', () => {
    const game = yard({ Ann: { at: 'A1', weapons: ['Web pistol'] }, Bob: { at: 'E1' } }, { books });
    game.play('Ann shoot Bob', [4, 3]);
    expect(game.pass('Ann')).toContain('Bob may run 4');
    expect(game.play('Bob ability malice-snared', [3])).toContain('Bob is standing');
  });

  test('a snare that leaves no movement holds fast', () => {
    expect(roll(fired('Web pistol'), [4, 5]).bob.marks).toContain('webbed');
  });
});

describe('melee qualities', () => {
  test('Force wounds again unless Leadership is passed, which a vehicle cannot', () => {
    expect(about(roll(struck('malice-force', { w: 3 }), [6, 6, 5]).lines, 'resist')).toEqual([
      'Bob resist [6 5] ≤7: fail',
    ]);
    expect(roll(struck('malice-force', { w: 3 }), [6, 6, 5]).bob.wounds).toBe(1);
    expect(roll(struck('malice-force', { w: 3 }), [6, 3, 2]).bob.wounds).toBe(2);
    const truck = { ...bred('Truck'), save: undefined, armour: undefined, w: 5 };
    expect(roll(struck('malice-force', truck), [6]).bob.wounds).toBe(3);
  });

  test('Shocking needs a hit that hurts', () => {
    expect(roll(struck('malice-shocking', { w: 2 }), [1]).bob.marks).toEqual([]);
    expect(roll(struck('malice-shocking', { w: 2 }), [6, 4]).bob.marks).toEqual(['malice-stunned']);
  });

  test('Proven and Razor sharp help against the tough and the well armoured', () => {
    expect([5, 6].map((t) => struck('malice-proven', { t }).volley.strike.wound.need)).toEqual([4, 6]);
    const saves = ['Mesh', 'Flak'].map((armour) => struck('malice-razor-sharp', { armour }).volley.strike.save.need);
    expect(saves).toEqual([6, 6]);
  });
});

describe('force fields', () => {
  const shielded = (...gear) => fired('Rotary cannon', { mode: 'sustained', bob: { gear } });

  test('a powerfield that passes by two stops three hits of four', () => {
    expect(about(roll(shielded('Personal powerfield'), [4, 3, 4, 4, 4, 1]).lines, 'ward', 'wound')).toEqual([
      'Bob ward [3] ≤5: pass',
      'Bob ward 1+: pass',
      'Bob ward 1+: pass',
      'Ann wound [1] 3+: fail',
    ]);
  });

  test('a 6 burns it out', () => {
    const { bob } = roll(shielded('Personal powerfield'), [4, 6, 1, 1, 1, 1]);
    expect(fired('Lasgun', { bob: { gear: ['Personal powerfield'], body: bob } }).volley.strike.field).toBeUndefined();
  });

  test('of two fields, the stronger is tested once', () => {
    const { lines } = roll(shielded('Personal powerfield', 'Refractor field'), [4, 5, 4, 1, 1, 1]);
    expect(about(lines, 'ward')).toEqual(['Bob ward [5] ≤5: pass']);
  });
});

describe.each([[['malice']], [['malice', 'dark-millennium']], [['dark-millennium', 'malice']]])('under %j', (on) => {
  test.each([
    ['Sonic compound bow', { bob: { w: 2, gear: ['Refractor field'] } }],
    ['Infantry multilaser', { mode: 'sustained', bob: { w: 2, gear: ['Personal powerfield'] } }],
  ])('the odds of a %s agree with the dice', (weapon, how) => {
    const attack = fired(weapon, { ...how, books: on });
    const keyOf = ({ bodies: [, bob], jammed }) => JSON.stringify([bob, jammed]);
    const cast = castWith(openDice(seededDice(weapon)));
    const samples = Array.from({ length: 1500 }, () => keyOf(rollSequence(attack, startOf(attack), cast, () => {})));
    expectToFollow(
      samples,
      attackOdds(attack).endings.map(({ end, chance }) => [keyOf(end), chance]),
    );
  });

  test('Felling makes Toughness 7 no better than 5', () => {
    const hurts = (t) => strikeSheet(fired('Bolt pistol', { books: on, bob: { t, w: 3, scores: { pool: 9 } } })).target;
    expect(hurts(7)).toEqual(hurts(5));
  });
});
