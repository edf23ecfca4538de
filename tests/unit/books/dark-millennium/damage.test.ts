import { describe, expect, test } from 'vitest';
import { healed, plainDamage } from '../../../../src/books/dark-millennium/combat/pool';
import { armsOf } from '../../../../src/content/arms';
import { kitSchema } from '../../../../src/content/gang';
import { strikeSheet } from '../../../../src/present/guide/odds/sheets';
import { tollText } from '../../../../src/present/tolls';
import { attackOdds } from '../../../../src/rules/attack/attackOdds';
import { planMishap } from '../../../../src/rules/attack/planVolley';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { ARMOURY } from '../../../../src/ruleset/ruleset';
import { fight, roll, shot } from '../../support/attacks';
import { bred, combatantFrom, contextFrom } from '../../support/fighters';

const books = ['dark-millennium'];
await loadBooks(books);

const kitOf = (spec) => combatantFrom({ ...spec, books }).kit;
const fired = (weapon, bob = {}, how = {}) => shot(weapon, { books, ...how, ann: { books }, bob: { ...bob, books } });
const working = (...args) => tollText(fired(...args).volley.strike);
const blow = (weapon, bob = {}) =>
  tollText(
    fight({ books, weapons: weapon ? [weapon] : [] }, { ...bob, books }, { books }).fight.flurries[0].strikes[0],
  );
const after = (attack, faces) => roll(attack, faces).end.bodies[1];

describe('a pool', () => {
  test.each([
    [{}, 7],
    [{ t: 4, w: 2 }, 12],
    [{ t: 6, w: 5 }, 20],
    [{ scores: { pool: 5 } }, 5],
  ])('of %j is %i', (spec, pool) => expect(kitOf(spec).stats.w).toBe(pool));

  test('is healed no further than full', () => {
    const { kit, body } = combatantFrom({ books, body: { wounds: 3 } });
    expect([2, 9].map((points) => healed(kit, body, points).wounds)).toEqual([5, 7]);
  });

  test('is not for a vehicle, which keeps its roll to wound', () => {
    expect(fired('Lasgun', bred('Truck')).volley.strike).toMatchObject({ wound: { need: expect.any(Number) } });
    expect(fired('Lasgun', bred('Truck')).volley.strike.toll).toBeUndefined();
  });
});

describe('damage', () => {
  test('is D6 + Strength, less Toughness and armour', () => {
    expect(after(fired('Lasgun', { armour: 'Mesh armour' }), [4, 5])).toMatchObject({ state: 'standing', wounds: 4 });
    expect(after(fired('Lasgun', { armour: 'Mesh armour' }), [4, 2]).wounds).toBe(7);
    expect(after(fired('Lasgun', { body: { wounds: 4 } }), [4, 4]).state).toBe('out');
  });

  test('from a fire bomb is a flamer’s, with no multiplier', () =>
    expect(kitOf({ weapons: ['Fire bomb'] }).weapons[0]).toMatchObject({ strength: 4, damage: 1 }));

  test('from a lascannon is (D6 + 9) × 2D6', () => {
    const attack = fired('Lascannon', { t: 4, scores: { pool: 20 }, armour: 'Carapace armour' });
    expect(tollText(attack.volley.strike)).toBe('(D6+9)×2D6−5');
    expect(after(attack, [5, 1, 1, 1]).wounds).toBe(5);
    // Only a double 1 with a first die of 3 or less leaves anything.
    expect(strikeSheet(attack).target.outOfAction).toBeCloseTo(0.5 * (1 - 1 / 72), 12);
  });

  test.each([
    ['Lasgun', { armour: 'Flak armour' }, 'D6−1'],
    ['Shotgun', { armour: 'Flak armour' }, 'D6−2'],
    ['Boltgun', { armour: 'Carapace armour' }, 'D6−2'],
    ['Lasgun', { armour: 'Power armour', skills: ['Hard as Nails'] }, 'D6−6'],
    ['Meltagun', { armour: 'Flak armour' }, '(D6+8)×D6−3'],
    ['Hellgun', { armour: 'Carapace armour' }, 'D6−1'],
    ['Nomad rifle', {}, 'D6+6'],
  ])('of %j against %j is %s', (weapon, bob, text) => expect(working(weapon, bob)).toBe(text));

  test('counts cover as armour', () => expect(working('Lasgun', {}, { cover: 2 })).toBe('D6−2'));

  test.each([
    ['Power sword', 'D6+2'],
    ['Chainsword', 'D6−2'],
    ['Club', 'D6−4'],
    ['Knife', 'D6−5'],
    ['Poisoned knife', 'D6−3'],
  ])('of a %s against carapace is %s', (weapon, text) =>
    expect(blow(weapon, { armour: 'Carapace armour' })).toBe(text),
  );

  test('in plain points passes Toughness, and armour if it is unsaved', () => {
    const victim = combatantFrom({ books, armour: 'Mesh armour' });
    const hit = (more) =>
      planMishap(contextFrom({ books }), victim, { ...plainDamage('mishap', 'A bolt', '2D6'), ...more });
    expect([after(hit({}), [2, 3]).wounds, after(hit({ unsaved: true }), [2, 3]).wounds]).toEqual([4, 2]);
  });

  test('is warded off before it is rolled', () =>
    expect(after(fired('Lasgun', { skills: ['Dodge'] }), [4, 6]).wounds).toBe(7));

  test('is ignored point by point with Feel No Pain, unless it kills outright', () => {
    const attack = (wounds) => fired('Lasgun', { skills: ['Feel No Pain'], body: { wounds } });
    expect(after(attack(7), [4, 3, 6, 1, 6]).wounds).toBe(6);
    expect(after(attack(3), [4, 3]).state).toBe('out');
  });

  test('leaves a last point once, with True Grit', () => {
    const hurt = after(fired('Lasgun', { skills: ['True Grit'], body: { wounds: 2 } }), [4, 6]);
    expect(hurt).toMatchObject({ state: 'standing', wounds: 1, spent: ['true-grit'] });
    expect(after(fired('Lasgun', { skills: ['True Grit'], body: hurt }), [4, 6]).state).toBe('out');
  });

  test('has one ending for each size of pool, however many shots there are', () => {
    const { endings } = attackOdds(fired('Storm bolter', { t: 5, scores: { pool: 20 } }));
    expect(new Set(endings.map(({ end }) => end.bodies[1].wounds)).size).toBe(21);
    expect(endings.length).toBeLessThan(50);
  });
});

test('every weapon of ours has figures that can be saved, and no fixed multiplier', () => {
  for (const { name } of ARMOURY.weapons) {
    const kit = kitOf({ weapons: [name] });
    expect(kitSchema.safeParse(kit).error, name).toBeUndefined();
    for (const { damage } of armsOf(kit)) expect(typeof damage === 'string' || damage <= 1, name).toBe(true);
  }
});
