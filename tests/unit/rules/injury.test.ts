import { describe, expect, test } from 'vitest';
import { planFall } from '../../../src/rules/attack/planFall';
import { woundNeed } from '../../../src/rules/attack/planStrike';
import { breakAwayTest } from '../../../src/rules/attack/planTest';
import { chanceToMeet, characteristicTest, leadershipTest } from '../../../src/rules/tests';
import { fight, linesOf, roll, shot } from '../support/attacks';
import { combatantFrom, contextFrom, DOWN } from '../support/fighters';
import { about } from '../support/lines';

describe('the wound roll', () => {
  test('runs from 6+ at half Toughness to 2+ at double', () => {
    expect([1, 2, 3, 4, 5, 7, 8, 20].map((strength) => woundNeed(strength, 4))).toEqual([6, 6, 5, 4, 3, 3, 2, 2]);
  });

  test('ends the hit when it fails', () => {
    expect(linesOf(shot('Stub carbine'), [4, 3])).toEqual(['Ann hit [4] 4+: hit', 'Ann wound [3] 4+: fail']);
  });
});

describe('the save', () => {
  test.each([
    ['no armour in light cover', 'Lasgun', { cover: 1 }, 6],
    ['no armour in heavy cover', 'Lasgun', { cover: 2 }, 5],
    ['no armour, hiding in heavy cover', 'Lasgun', { cover: 2, hiding: true }, 4],
    ['flak against a boltgun', 'Boltgun', { bob: { armour: 'Flak' } }, 5],
    ['carapace in heavy cover, capped', 'Lasgun', { bob: { armour: 'Carapace' }, cover: 2 }, 2],
    ['the same against a boltgun, summed before the cap', 'Boltgun', { bob: { armour: 'Carapace' }, cover: 2 }, 2],
    ['light cover against a hellgun', 'Hellgun', { cover: 1 }, 9],
  ])('for %s needs the right number', (_, weapon, how, need) => {
    expect(shot(weapon, how).volley.strike.save.need).toBe(need);
  });

  test('stops the wound when it passes', () => {
    expect(linesOf(shot('Lasgun', { bob: { armour: 'Mesh' } }), [4, 4, 5]).at(-1)).toBe('Bob save [5] 5+: pass');
  });

  test('is not rolled when it would need more than 6', () => {
    expect(linesOf(shot('Hellgun', { bob: { armour: 'Flak' } }), [4, 4, 2])[2]).toBe('Bob save 7+: fail');
  });
});

describe('injury', () => {
  const bodyAfter = (face, bob = {}) => roll(shot('Lasgun', { bob }), [4, 4, face]).bob;

  test('is a flesh wound on 1, Down on 2 to 4 and out on 5 or 6', () => {
    expect(bodyAfter(1)).toMatchObject({ state: 'standing', wounds: 1, fleshWounds: 1 });
    expect([2, 3, 4, 5, 6].map((face) => bodyAfter(face).state)).toEqual(['down', 'down', 'down', 'out', 'out']);
  });

  test('is not rolled until the last wound', () => {
    expect(roll(shot('Boltgun', { bob: { w: 3 } }), [4, 4]).bob).toMatchObject({
      state: 'standing',
      wounds: 1,
      fleshWounds: 0,
    });
  });

  test('is rolled for every further point, and every result applies', () => {
    const { lines, bob } = roll(shot('Heavy bolter', { bob: { w: 2 } }), [4, 4, 2, 1]);
    expect(about(lines, 'injury')).toEqual([
      'Bob injury: woundLost',
      'Bob injury [2] 5+: down',
      'Bob injury [1] 5+: fleshWound',
    ]);
    expect(bob).toMatchObject({ ...DOWN, fleshWounds: 1 });
  });

  test('is rolled for a fighter who is already Down', () => {
    expect([1, 3, 5].map((face) => bodyAfter(face, { body: DOWN }).state)).toEqual(['down', 'down', 'out']);
  });

  test('takes a fighter out when flesh wounds reach the higher of WS and BS', () => {
    const stateWith = (fleshWounds) => bodyAfter(1, { ws: 2, bs: 4, body: { fleshWounds } }).state;
    expect([1, 2, 3].map(stateWith)).toEqual(['standing', 'standing', 'out']);
  });

  test('follows a fresh damage roll for each unsaved wound', () => {
    const { lines, bob } = roll(shot('Meltagun', { bob: { w: 12 } }), [3, 2, 4]);
    expect(about(lines, 'damage')).toEqual(['Ann damage [4]: 10']);
    expect(bob.wounds).toBe(2);
  });

  test('from Strength 7 is out on 3+, or on 4+ with Gentler High Impact', () => {
    expect(linesOf(shot('Plasma pistol'), [4, 2, 3]).at(-1)).toBe('Bob injury [3] 3+: out');
    expect(linesOf(shot('Plasma pistol', { houseRules: { gentlerHighImpact: true } }), [4, 2, 3]).at(-1)).toBe(
      'Bob injury [3] 4+: down',
    );
  });

  test("is High Impact by a blow's final Strength", () => {
    const outNeed = (s) => fight({ s, weapons: ['Massive axe'] }).fight.flurries[0].strikes[0].out.need;
    expect([3, 4].map(outNeed)).toEqual([5, 3]);
  });
});

describe('a fall', () => {
  const fall = (storeys, spec) => planFall(contextFrom(), combatantFrom(spec), storeys);

  test('has Strength 3, 5 or 7 from one, two or three storeys', () => {
    expect([1, 2, 3].map((storeys) => fall(storeys).ledge.landing.wound.basis.label)).toEqual(
      [3, 5, 7].map((strength) => `Strength ${strength} against Toughness 3`),
    );
  });

  test('allows no save, even in power armour with a riot shield', () => {
    expect(linesOf(fall(1, { armour: 'Power armour', weapons: ['Riot shield'] }), [4, 2]).slice(1)).toEqual([
      'Bob save 7+: fail',
      'Bob injury [2] 5+: down',
    ]);
  });
});

describe('tests', () => {
  test('of a characteristic always fail on a 6 and always pass on a 1', () => {
    expect(chanceToMeet(characteristicTest('I', 9), 1)).toBeCloseTo(5 / 6);
    expect(chanceToMeet(characteristicTest('I', 1, [{ label: 'Shove', value: -3 }]), 1)).toBeCloseTo(1 / 6);
  });

  test('to disengage need one less than Initiative', () => {
    expect([1, 2, 3, 6, 7].map((i) => breakAwayTest(contextFrom(), combatantFrom({ i }), 'disengage').need)).toEqual([
      1, 1, 2, 5, 5,
    ]);
  });

  test('of Leadership pass on 2D6 at or under it', () => {
    expect(chanceToMeet(leadershipTest('LD', 7), 2)).toBeCloseTo(21 / 36);
  });
});
