import { describe, expect, test } from 'vitest';
import { whoDecides } from '../../../src/battle/battle';
import { DOWN } from '../support/fighters';
import { about } from '../support/lines';
import { levelFrom, openPlan } from '../support/plans';
import { begin, setupFrom, stage } from '../support/stage';

const YARD = openPlan(10, 4);
const LEVEL = levelFrom([YARD], [['A1:A4'], ['J1:J4']]);
const GUN = { weapons: ['Stub carbine'] };
const KILL = [4, 4, 5];

describe('initiative', () => {
  const orderOf = (cast, dice) => about(begin(setupFrom(LEVEL, cast), dice).opening, 'tieBreak', 'order');

  test('is D6 + I in one order for all sides', () => {
    expect(orderOf({ Ann: { i: 5 }, Abe: {}, Bob: {} }, [2, 1, 3])).toEqual(['order: Ann Bob Abe']);
  });

  test('when tied goes to the higher Initiative', () => {
    expect(orderOf({ Ann: {}, Bob: { i: 4 } }, [4, 3])).toEqual(['order: Bob Ann']);
  });

  test('when still tied goes to a die, rolled again by those who tie again', () => {
    expect(orderOf({ Ann: {}, Abe: {}, Bob: {} }, [3, 3, 3, 2, 5, 2, 1, 6])).toEqual([
      'Ann tieBreak [2]: 2',
      'Abe tieBreak [5]: 5',
      'Bob tieBreak [2]: 2',
      'Ann tieBreak [1]: 1',
      'Bob tieBreak [6]: 6',
      'order: Abe Bob Ann',
    ]);
  });

  test('is rolled once, and holds for every round', () => {
    expect(
      begin(setupFrom(LEVEL, { Ann: {}, Bob: {} }), [1, 6])
        .pass('Bob Ann')
        .slice(-3),
    ).toEqual(['round 1 ends', 'round 2 begins', 'Bob activates']);
  });
});

describe('deployment', () => {
  const CAST = { Ann: {}, Abe: {}, Bob: {} };
  const byHand = (options, cast = CAST) => begin(setupFrom(LEVEL, cast, { byHand: true, ...options }));

  test('when automatic prefers a cell that the enemy cannot see', () => {
    const level = levelFrom(['....../.#..../.#..../.#....'], [['A1', 'A4'], ['F1:F4']]);
    expect(begin(setupFrom(level, { Ann: {}, Bob: {} }), [1, 6]).opening[0]).toBe('Ann is placed at A4');
  });

  test('by hand goes side by side, and initiative is rolled only when all are ready', () => {
    const game = byHand();
    expect(game.opening.at(-1)).toBe('side 0 deploys');
    expect(game.refusal('Bob deploy J1')).toBe('Gang A must deploy first.');
    expect(game.refusal('Ann move B1')).toBe('Gang A must deploy first.');
    expect(game.refusal('Ann deploy B1')).toBe('That cell is outside the deployment zone.');
    expect(game.play('Abe ready')).toEqual(['side 1 deploys']);
    expect(whoDecides(game.battle.world, null)).toBe(2);
    expect(game.play('Bob ready', [3, 2, 1]).slice(-3)).toEqual([
      'order: Ann Abe Bob',
      'round 1 begins',
      'Ann activates',
    ]);
    expect(game.refusal('Ann deploy A1')).toBe('Deployment is over.');
  });

  test('on to a comrade swaps the two', () => {
    const game = byHand();
    game.play('Ann deploy A1');
    game.play('Abe deploy A4');
    expect(game.play('Ann deploy A4')).toEqual(['Abe is placed at A1', 'Ann is placed at A4']);
  });

  test('by hand skips the sides of the computer', () => {
    expect(byHand({ controllers: ['rush'] }).opening.at(-1)).toBe('side 1 deploys');
    const unmanned = setupFrom(LEVEL, CAST, { byHand: true, controllers: ['rush', 'rush'] });
    expect(begin(unmanned, [3, 2, 1]).opening.at(-1)).toBe('Ann activates');
  });

  test('of allies shares one zone, and never moves an ally', () => {
    const level = levelFrom([YARD], [['A1:A2'], ['J1']]);
    const game = begin(setupFrom(level, { Ann: {}, Bob: {}, Cal: {} }, { byHand: true, teams: [0, 0, 1] }));
    expect(game.opening.slice(0, 2)).toEqual(['Ann is placed at A1', 'Bob is placed at A2']);
    expect(game.refusal('Ann deploy A2')).toBe('An ally is standing there.');
  });

  test.each([
    ['Every side is on the same team, so there is nobody to fight.', CAST, [0, 0]],
    ['Yard has room for 2 teams, so there can be no team 3.', CAST, [0, 2]],
    ['Team 1 has 5 fighters, and its zone on Yard holds 4.', { ...CAST, Bea: {}, Ben: {}, Cal: {} }, [0, 0, 1]],
  ])('is refused with: %s', (message, cast, teams) => {
    expect(() => begin(setupFrom(LEVEL, cast, { teams }))).toThrow(message);
  });
});

describe('a battle ends', () => {
  test('at once when the last enemy leaves the board', () => {
    const game = stage(YARD, { Ann: { at: 'A1', ...GUN }, Bob: { at: 'E1' } });
    expect(game.play('Ann shoot Bob', KILL).slice(-2)).toEqual(['Bob leaves: out', 'team 0 wins: lastTeam']);
    expect(whoDecides(game.battle.world, null)).toBeUndefined();
    expect(game.refusal('Ann end')).toBe('The battle is over.');
  });

  test('not while the last enemy is only Down, and may yet stand', () => {
    const game = stage(YARD, { Ann: { at: 'A1' }, Bob: { at: 'E1', body: DOWN } });
    expect(game.pass('Ann Bob', [1])).toContain('round 2 begins');
  });

  test('in a draw when the last fighters of both sides are lost in one recovery', () => {
    const game = stage(YARD, { Ann: { at: 'A1', body: DOWN }, Bob: { at: 'E1', body: DOWN } });
    expect(game.pass('Ann Bob', [4, 6]).at(-1)).toBe('draw: lastTeam');
  });

  test('when a side chooses to retreat, even from a melee', () => {
    expect(stage(YARD, { Ann: { at: 'B2' }, Abe: { at: 'A4' }, Bob: { at: 'C2' } }).play('Ann retreat')).toEqual([
      'side 0 retreats: chose',
      'Ann leaves: retreated',
      'Abe leaves: retreated',
      'Ann is done',
      'team 1 wins: lastTeam',
    ]);
  });

  test('after round 12 unless told otherwise', () => {
    const game = stage(YARD, { Ann: { at: 'A1' }, Bob: { at: 'J1' } });
    expect(game.pass(Array(12).fill('Ann Bob').join(' ')).slice(-2)).toEqual(['round 12 ends', 'draw: even']);
  });
});

describe('the round limit', () => {
  const verdictOn = (others, prize, dice = []) => {
    const cast = { Ann: { at: 'A1' }, Bob: { at: 'J1' }, ...others };
    const present = Object.keys(cast).filter((name) => cast[name].at);
    return stage(YARD, cast, { roundLimit: 1, prize }).pass(present.join(' '), dice).at(-1);
  };

  test('gives the battle to more fighters on the prize, whatever the losses', () => {
    expect(verdictOn({ Bea: {} }, ['J1'])).toBe('team 1 wins: prize');
  });

  test('counts a fighter who has just stood up there', () => {
    expect(verdictOn({ Abe: { at: 'E1', body: DOWN } }, ['E1'], [1])).toBe('team 0 wins: prize');
  });

  test('then gives it to the smaller share lost, not the smaller number', () => {
    expect(verdictOn({ Abe: {}, Bea: {}, Ben: { at: 'J2' } }, ['A1', 'J1'])).toBe('team 1 wins: losses');
  });

  test('is otherwise a draw', () => {
    expect(verdictOn({ Abe: {}, Bea: {} }, ['A1', 'J1'])).toBe('draw: even');
  });

  test('among three teams is a draw if the best two are level', () => {
    expect(verdictOn({ Cal: { at: 'E4' } }, ['A1', 'J1'])).toBe('draw: even');
    expect(verdictOn({ Cal: { at: 'E4' } }, ['E4'])).toBe('team 2 wins: prize');
  });
});

describe('with three sides', () => {
  const CAST = { Ann: { at: 'A1', ...GUN }, Bob: { at: 'E1' }, Cal: { at: 'J1', ...GUN } };
  const ALLIED = { teams: [0, 0, 1] };

  test('the battle goes on when one is wiped out', () => {
    const game = stage(YARD, CAST);
    game.play('Ann shoot Bob', KILL);
    expect(game.pass('Ann Cal').slice(-4)).toEqual([
      'round 1 ends',
      'side 1 retreats: nobodyStanding',
      'round 2 begins',
      'Ann activates',
    ]);
  });

  test('nobody shoots into a melee between the other two', () => {
    expect(stage(YARD, { ...CAST, Cal: { at: 'F1' } }).refusal('Ann shoot Bob')).toBe(
      'Bob is in a melee, and nobody shoots into one.',
    );
  });

  test('allies are friends: they may stand together, and may not attack each other', () => {
    const game = stage(YARD, CAST, ALLIED);
    expect(game.refusal('Ann shoot Bob')).toBe('Bob is a friend.');
    expect(game.refusal('Ann move D1')).toBeUndefined();
  });

  test('a team can win after one of its sides has retreated', () => {
    const game = stage(YARD, { Bob: CAST.Bob, Ann: CAST.Ann, Cal: CAST.Cal }, ALLIED);
    expect(game.play('Bob retreat').at(-1)).toBe('Ann activates');
    expect(game.play('Ann shoot Cal', KILL).at(-1)).toBe('team 0 wins: lastTeam');
  });

  test('an ally who has retreated counts as lost at the round limit', () => {
    const game = stage(YARD, CAST, { ...ALLIED, roundLimit: 1 });
    game.play('Ann retreat');
    expect(game.pass('Bob Cal').at(-1)).toBe('team 1 wins: losses');
  });
});
