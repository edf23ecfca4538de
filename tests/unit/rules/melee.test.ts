import { describe, expect, test } from 'vitest';
import { fight, linesOf, roll } from '../support/attacks';
import { about } from '../support/lines';

const poolOf = (ann, bob = {}) => fight(ann, bob).fight.contest.pools[0];

describe('attack dice', () => {
  test.each([
    [[], 2],
    [['Knife'], 2],
    [['Knife', 'Axe'], 3],
    [['Knife', 'Laspistol'], 3],
    [['Laspistol', 'Autopistol'], 3],
    [['Lasgun', 'Wrist-blade'], 2],
    [['Massive axe', 'Wrist-blade'], 2],
  ])('for Attacks 2 holding %j number %i', (weapons, dice) => {
    expect(poolOf({ a: 2, weapons }).dice.value).toBe(dice);
  });

  test('gain nothing from an empty pistol or a stowed weapon', () => {
    expect(poolOf({ weapons: ['Knife', 'Laspistol'], jammed: [1] }).dice.value).toBe(1);
    expect(poolOf({ weapons: ['Knife', 'Axe'], held: [0] }).dice.value).toBe(1);
  });
});

describe('the score', () => {
  test('is the highest die plus WS, and the margin is the number of hits', () => {
    expect(linesOf(fight({ a: 2, ws: 4 }), [2, 4, 3, 1, 1])).toEqual([
      'Ann attackDice [2 4]',
      'Ann score: 8',
      'Bob attackDice [3]',
      'Bob score: 6',
      'Ann clash: 2',
      'Ann wound [1] 4+: fail',
      'Ann wound [1] 4+: fail',
    ]);
  });

  test('gains 1 for every 6', () => {
    expect(about(linesOf(fight({ a: 3 }, { ws: 6 }), [6, 6, 2, 5]), 'score')).toEqual([
      'Ann score: 11',
      'Bob score: 11',
    ]);
  });

  test("gains 1 for each of the opponent's 1s", () => {
    expect(about(linesOf(fight({ a: 3 }), [4, 1, 1, 4, 1, 1]), 'fumble', 'clash')).toEqual([
      'Ann fumble: 2',
      'Bob clash: 2',
    ]);
  });

  test.each([
    ['charging', 4],
    ['highGround', 4],
    ['obstacle', 2],
    ['outnumberedBy', 2],
    ['firedOverwatch', 2],
  ])('with WS 3 and %s adds %i to the die', (circumstance, bonus) => {
    expect(poolOf({ [circumstance]: true }).bonus.value).toBe(bonus);
  });

  test('keeps WS at 1 or more before the other penalties, and a printed 0 at 0', () => {
    const hampered = { weapons: ['Massive axe'], firedOverwatch: true, body: { fleshWounds: 2 } };
    expect(poolOf(hampered).bonus.value).toBe(1);
    expect(poolOf({ ...hampered, outnumberedBy: 2 }).bonus.value).toBe(0);
    expect(poolOf({ ...hampered, ws: 0 }).bonus.value).toBe(0);
  });

  test('when tied gives one hit to the higher Initiative, and none if that is equal too', () => {
    expect(linesOf(fight({}, { i: 4 }), [3, 3, 1]).slice(-2)).toEqual(['Bob clash: 1', 'Bob wound [1] 4+: fail']);
    expect(linesOf(fight(), [3, 3]).at(-1)).toBe('Ann clash: tie');
  });
});

describe('a parry', () => {
  const sword = { weapons: ['Sword'] };

  test('re-rolls the highest die if it is a 5 or 6, once', () => {
    expect(linesOf(fight({}, { ...sword, ws: 4 }), [6, 5, 4]).slice(0, 3)).toEqual([
      'Ann attackDice [6]',
      'Bob parry [5]: 6',
      'Ann score: 8',
    ]);
  });

  test('leaves a 4 alone', () => {
    expect(about(linesOf(fight({}, sword), [4, 4]), 'parry')).toEqual([]);
  });

  test('may re-roll a die that another parry has just re-rolled', () => {
    expect(about(linesOf(fight({}, { weapons: ['Sword', 'Sword'] }), [5, 6, 2, 2, 2]), 'parry')).toEqual([
      'Bob parry [6]: 5',
      'Bob parry [2]: 6',
    ]);
  });

  test('comes before 6s and 1s are counted', () => {
    expect(about(linesOf(fight({ a: 2 }, sword), [6, 4, 1, 3]), 'Ann')).toEqual([
      'Ann attackDice [6 4]',
      'Ann fumble: 1',
      'Ann score: 7',
      'Ann clash: tie',
    ]);
  });
});

describe("the winner's hits", () => {
  test('alternate between its weapons, first listed first', () => {
    expect(about(linesOf(fight({ weapons: ['Axe', 'Knife'] }), [5, 2, 2, 1, 1, 1]), 'wound')).toEqual([
      'Ann wound [1] 3+: fail',
      'Ann wound [1] 4+: fail',
      'Ann wound [1] 3+: fail',
    ]);
  });

  test("use a pistol's own Strength, damage and save modifier", () => {
    const [strike] = fight({ s: 8, weapons: ['Bolt pistol'] }, { armour: 'Flak' }).fight.flurries[0].strikes;
    expect([strike.wound.need, strike.damage, strike.save.need]).toEqual([3, 2, 5]);
  });

  test("use the fighter's Strength when it holds only a long gun", () => {
    const [strike] = fight({ s: 2, weapons: ['Boltgun'] }).fight.flurries[0].strikes;
    expect([strike.cause, strike.wound.need]).toEqual(['Bare hands', 5]);
  });

  test("double the user's Strength with an eviscerator", () => {
    const [strike] = fight({ s: 4, weapons: ['Eviscerator'] }).fight.flurries[0].strikes;
    expect(strike.wound.basis.label).toBe('Strength 8 against Toughness 3');
  });

  test('finish a loser who is left Down', () => {
    const { lines, bob } = roll(fight(), [4, 3, 4, 2]);
    expect(lines.slice(-2)).toEqual(['Bob injury [2] 5+: down', 'Ann finish: out']);
    expect(bob.state).toBe('out');
  });

  test('do not finish the loser while the winner has another opponent', () => {
    expect(roll(fight({ engagedElsewhere: true }), [4, 3, 4, 2]).bob.state).toBe('down');
  });

  test('can take out the attacker', () => {
    expect(roll(fight(), [2, 5, 4, 5]).ann.state).toBe('out');
  });
});

describe('a fumble with a pistol in hand', () => {
  test('costs one ammo roll however many 1s there were, after the hits', () => {
    const { lines, end } = roll(fight({ weapons: ['Knife', 'Autopistol'], ws: 6 }), [1, 1, 3, 1, 3]);
    expect(lines.slice(-2)).toEqual(['Bob wound [1] 4+: fail', 'Ann ammo [3] 4+: fail']);
    expect(end.jammed).toEqual([true, false]);
  });

  test('costs the defender the same', () => {
    expect(linesOf(fight({}, { weapons: ['Autopistol'], ws: 5 }), [2, 1, 4]).at(-1)).toBe('Bob ammo [4] 4+: pass');
  });

  test('costs nothing once the fighter is out', () => {
    expect(linesOf(fight({ weapons: ['Autopistol'] }), [1, 2, 4, 5]).at(-1)).toBe('Ann injury [5] 5+: out');
  });
});
