import { describe, expect, test } from 'vitest';
import { fireModesOf } from '../../../src/rules/attack/fireModes';
import { linesOf, roll, shot } from '../support/attacks';
import { kitFrom } from '../support/fighters';
import { about } from '../support/lines';

const needOf = (weapon, how) => shot(weapon, how).volley.aim.hit.need;

describe('the roll to hit', () => {
  test('needs 7 less BS, and never less than 2', () => {
    expect([0, 1, 2, 3, 4, 5, 6, 10].map((bs) => needOf('Stub carbine', { ann: { bs } }))).toEqual([
      7, 6, 5, 4, 3, 2, 2, 2,
    ]);
  });

  test('misses on a natural 1 whatever the bonuses', () => {
    expect(linesOf(shot('Lasgun', { ann: { bs: 5 } }), [1])).toEqual(['Ann hit [1] 2+: miss']);
  });

  test('gives BS above 5 no cushion against penalties', () => {
    expect(needOf('Autopistol', { ann: { bs: 8 }, range: 'long' })).toBe(4);
  });

  test('names and sums range, rapid fire, watch, a large target and night', () => {
    const how = { mode: 'rapid', reaction: 'watch', bob: { t: 5 }, conditions: ['night'] };
    const { need, modifiers } = shot('Autogun', how).volley.aim.hit;
    expect(modifiers.map(({ label, value }) => `${label} ${value}`)).toEqual([
      'Short range 1',
      'Rapid fire -1',
      'Standing watch -1',
      'Large target 1',
      'Night -1',
    ]);
    expect(need).toBe(5);
  });

  test('counts a target as large by its profile, not by its armour', () => {
    const targets = [{ s: 5 }, { t: 5 }, { s: 4, t: 4 }, { s: 4, armour: 'Power armour' }];
    expect(targets.map((bob) => needOf('Stub carbine', { bob }))).toEqual([3, 3, 4, 4]);
  });

  test('is not affected by cover or by having walked', () => {
    expect(needOf('Stub carbine', { cover: 2, moved: true })).toBe(4);
  });

  test('loses a point of BS to each flesh wound, down to 1', () => {
    const needWith = (fleshWounds) => needOf('Stub carbine', { ann: { ws: 6, body: { fleshWounds } } });
    expect([1, 2, 3, 4].map(needWith)).toEqual([5, 6, 6, 6]);
  });

  test.each([
    [4, 7, 4],
    [3, 8, 5],
    [2, 9, 6],
  ])('with BS %i and −4 needs %i: a 6 and then %i+', (bs, need, second) => {
    const attack = shot('Shotgun', { ann: { bs }, range: 'long' });
    expect(linesOf(attack, [5])).toEqual([`Ann hit [5] ${need}+: miss`]);
    expect(linesOf(attack, [6, second - 1, 4])).toEqual([
      `Ann hit [6] ${need}+: secondDie`,
      `Ann hit [${second - 1}] ${second}+: miss`,
      'Ann ammo [4] 4+: pass',
    ]);
    expect(linesOf(attack, [6, second, 1, 1, 4])[1]).toBe(`Ann hit [${second}] ${second}+: hit`);
  });

  test('cannot hit when it needs 10, though a 6 still risks the ammunition', () => {
    expect(linesOf(shot('Shotgun', { ann: { bs: 1 }, range: 'long' }), [6, 4])).toEqual([
      'Ann hit [6] 10+: miss',
      'Ann ammo [4] 4+: pass',
    ]);
  });

  test('at a charger needs a natural 6, with no modifier and no second chance', () => {
    expect(linesOf(shot('Lasgun', { ann: { bs: 8 }, reaction: 'charge' }), [5])).toEqual(['Ann hit [5] 6+: miss']);
  });
});

describe('a re-roll', () => {
  test.each([
    [6, 6],
    [7, 5],
    [8, 4],
    [10, 4],
  ])('for BS %i hits on an unmodified %i+', (bs, need) => {
    expect(linesOf(shot('Autopistol', { ann: { bs }, range: 'long' }), [3, need - 1])).toEqual([
      'Ann hit [3] 4+: reroll',
      `Ann hit [${need - 1}] ${need}+: miss`,
    ]);
  });

  test('is made once, by the rule with the better chance', () => {
    expect(linesOf(shot('Long-las', { ann: { bs: 8 } }), [1, 1])).toEqual([
      'Ann hit [1] 2+: reroll',
      'Ann hit [1] 2+: miss',
    ]);
  });

  test('wipes out the natural 6 of a failed first attempt', () => {
    expect(linesOf(shot('Long-las', { ann: { bs: 1 }, conditions: ['night'] }), [6, 3, 2])).toEqual([
      'Ann hit [6] 7+: secondDie',
      'Ann hit [3] 4+: reroll',
      'Ann hit [2] 7+: miss',
    ]);
  });

  test('that shows a 6 counts for Headshot and for ammunition', () => {
    expect(about(linesOf(shot('Long-las'), [1, 6, 5, 2]), 'wound', 'ammo')).toEqual([
      'Ann wound 1+: pass',
      'Ann ammo [2] 2+: pass',
    ]);
  });
});

describe('a volley', () => {
  test('has the modes of its weapon', () => {
    const { weapons } = kitFrom({ weapons: ['Knife', 'Laspistol', 'Lasgun', 'Plasma gun', 'Meltagun', 'Autocannon'] });
    expect(weapons.map((weapon) => fireModesOf(weapon).join(' '))).toEqual([
      '',
      'single',
      'single rapid',
      'single rapid',
      'single',
      'single sustained',
    ]);
  });

  test('of rapid fire is two shots at −1', () => {
    expect(linesOf(shot('Stub carbine', { mode: 'rapid' }), [4, 4])).toEqual(Array(2).fill('Ann hit [4] 5+: miss'));
  });

  test('of sustained fire is the full number of shots with no penalty', () => {
    expect(linesOf(shot('Rotary cannon', { mode: 'sustained' }), [3, 3, 3, 3])).toEqual(
      Array(4).fill('Ann hit [3] 4+: miss'),
    );
  });

  test('is fired in full at a target who is already out, and only the wound rolls are dropped', () => {
    expect(linesOf(shot('Heavy stubber', { mode: 'sustained' }), [4, 3, 5, 6, 1, 4])).toEqual([
      'Ann hit [4] 4+: hit',
      'Ann wound [3] 3+: pass',
      'Bob save 7+: fail',
      'Bob injury [5] 5+: out',
      'Ann hit [6] 4+: hit',
      'Ann hit [1] 4+: miss',
      'Ann ammo [4] 4+: pass',
    ]);
  });

  test('ends with one ammo roll for each natural 6', () => {
    const { lines, end } = roll(shot('Heavy stubber', { mode: 'sustained' }), [6, 1, 2, 6, 1, 4, 3]);
    expect(lines.slice(-2)).toEqual(['Ann ammo [4] 4+: pass', 'Ann ammo [3] 4+: fail']);
    expect(end.jammed).toEqual([true, false]);
  });

  test('makes no more ammo rolls once one has failed', () => {
    expect(about(linesOf(shot('Stub carbine', { mode: 'rapid' }), [6, 1, 6, 1, 2]), 'ammo')).toEqual([
      'Ann ammo [2] 3+: fail',
    ]);
  });
});
