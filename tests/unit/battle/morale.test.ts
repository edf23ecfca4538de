import { describe, expect, test } from 'vitest';
import { bottlePoint } from '../../../src/rules/morale';
import { DOWN } from '../support/fighters';
import { about } from '../support/lines';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const YARD = openPlan(10, 4);
const OUT = {};
const BY_THE_BOOK = { houseRules: { standAndFight: false } };
const ANN = { at: 'A1', weapons: ['Stub carbine'] };
const KILL = [4, 4, 5];

describe('a Down fighter at the end of the round', () => {
  const recovering = (face, body = DOWN) => {
    const game = stage(YARD, { Ann: ANN, Bob: { at: 'J1', body }, Bea: { at: 'J2' }, Ben: { at: 'J3' } });
    return { lines: game.pass('Ann Bob Bea Ben', [face]), body: game.battle.world.body[1] };
  };

  test.each([1, 3])('stands with a flesh wound on a %i', (face) => {
    expect(recovering(face).body).toMatchObject({ state: 'standing', wounds: 1, fleshWounds: 1 });
  });

  test.each([
    [4, 'fled'],
    [5, 'fled'],
    [6, 'out'],
  ])('on a %i is %s', (face, state) => {
    expect(recovering(face).lines.slice(-6, -1)).toEqual([
      'round 1 ends',
      `Bob recovery [${face}]: ${state}`,
      `Bob is ${state}`,
      `Bob leaves: ${state}`,
      'round 2 begins',
    ]);
  });

  test('goes out if that flesh wound is one too many', () => {
    expect(recovering(1, { ...DOWN, fleshWounds: 2 }).lines).toContain('Bob leaves: out');
  });
});

describe('nerve', () => {
  /** Ann kills Bea, which leaves three of five fallen. Bob is next to act. */
  function shaken(bob = {}, ben = {}, plan = YARD) {
    const cast = { Ann: ANN, Bob: { at: 'F1', ...bob }, Ben: { at: 'J4', ...ben }, Bea: { at: 'A4' } };
    const game = stage(plan, { ...cast, Bo: OUT, Bix: OUT });
    game.play('Ann shoot Bea', KILL);
    return game;
  }
  const CRATE = '.......c.. / .......... / .......... / ..........';

  test('is not tested with exactly half fallen', () => {
    const game = stage(YARD, { Ann: ANN, Bob: { at: 'F1' }, Bea: { at: 'A4' } });
    game.play('Ann shoot Bea', KILL);
    expect(game.pass('Ann')).toEqual(['Ann is done', 'Bob activates']);
  });

  test('counts the Down as fallen, and is not tested by them', () => {
    const game = stage(YARD, { Ann: ANN, Bea: { at: 'A4' }, Bob: { at: 'F1' }, Ben: OUT });
    game.play('Ann shoot Bea', [4, 4, 2]);
    expect(about(game.pass('Ann Bea', [3, 4]), 'nerve')).toEqual(['Bob nerve [3 4] ≤7: pass']);
  });

  test('once passed is not tested again without a new casualty', () => {
    const game = shaken();
    game.pass('Ann', [3, 4]);
    game.pass('Bob', [3, 4]);
    game.pass('Ben', [1, 1]);
    expect(game.pass('Ann')).toEqual(['Ann is done', 'Bob activates']);
  });

  test("uses a standing leader's Leadership if it is higher, and nobody else's", () => {
    const needWith = (ben) => about(shaken({}, ben).pass('Ann', [1, 1]), 'nerve')[0].match(/≤\d+/)[0];
    const others = [{ ld: 9, leader: true }, { ld: 5, leader: true }, { ld: 9 }, { ld: 9, leader: true, body: DOWN }];
    expect(others.map(needWith)).toEqual(['≤9', '≤7', '≤7', '≤7']);
  });

  test('when it fails sends the fighter to the nearest cover, and costs the activation', () => {
    expect(shaken({}, {}, CRATE).pass('Ann', [4, 4, 1, 1]).slice(1, 7)).toEqual([
      'Bob activates',
      'Bob nerve [4 4] ≤7: broken',
      'Bob is broken',
      'Bob panics G1 H1 I1 for 4',
      'Bob is done',
      'Ben activates',
    ]);
  });

  test('leaves a broken fighter where it is if no cell is better', () => {
    expect(about(shaken().pass('Ann', [4, 4, 1, 1]), 'panics')).toEqual([]);
  });

  test('when broken adds 1 to saves for hiding, and is tested again each activation', () => {
    const game = shaken({}, {}, CRATE);
    game.pass('Ann', [4, 4, 1, 1]);
    game.pass('Ben', [1, 1]);
    expect(game.play('Ann shoot Bob', [4, 4, 5]).at(-1)).toBe('Bob save [5] 5+: pass');
    expect(game.pass('Ann', [3, 4]).slice(-2)).toEqual(['Bob nerve [3 4] ≤7: pass', 'Bob is not broken']);
    expect(game.refusal('Bob move J1')).toBeUndefined();
  });

  test('when broken gives no save for hiding on the way to cover', () => {
    const game = stage(CRATE, { Abe: { ...ANN, at: 'A2' }, Ann: ANN, Bob: { at: 'F1' }, Bea: { at: 'A4' }, Bo: OUT });
    game.play('Abe watch');
    game.play('Ann shoot Bea', KILL);
    expect(about(game.pass('Ann', [4, 4, 5, 4, 1, 1, 1]), 'save')).toEqual(['Bob save 7+: fail']);
  });

  test('when broken allows no overwatch, and forces an attempt to disengage', () => {
    const game = shaken({ weapons: ['Lasgun'] });
    game.pass('Ann', [4, 4, 1, 1]);
    game.pass('Ben', [1, 1]);
    expect(about(game.play('Ann charge Bob E1', [2, 3, 4, 4, 2]), 'into', 'disengage', 'panics')).toEqual([
      'Ann charges into Bob',
      'Bob disengage [2] ≤2: pass',
      'Bob panics G1 for 1',
    ]);
  });

  test('on a 12 makes the fighter flee, whatever its Leadership', () => {
    expect(shaken({ ld: 12 }).pass('Ann', [6, 6, 1, 1])).toContain('Bob leaves: fled');
  });
});

describe('the bottle test', () => {
  const four = (options, bea = OUT, ben = { at: 'J3' }) =>
    stage(YARD, { Ann: ANN, Bob: { at: 'J1' }, Bo: { at: 'J2', ld: 8 }, Ben: ben, Bea: bea }, options);

  test('starts at a quarter lost, or at half with Stand and fight, rounded up', () => {
    const pointsWith = (standAndFight) => [1, 4, 5, 6, 9].map((size) => bottlePoint(size, { standAndFight }));
    expect([false, true].map(pointsWith)).toEqual([
      [1, 1, 2, 2, 3],
      [1, 2, 3, 3, 5],
    ]);
  });

  test('is taken every round on the highest standing Leadership, and a failure loses the battle', () => {
    const game = four(BY_THE_BOOK);
    expect(game.pass('Ann Bob Bo Ben', [4, 4])).toContain('Bo bottle [4 4] ≤8: pass');
    expect(game.pass('Ann Bob Bo Ben', [4, 5]).slice(-6)).toEqual([
      'Bo bottle [4 5] ≤8: fail',
      'side 1 retreats: bottled',
      'Bob leaves: retreated',
      'Bo leaves: retreated',
      'Ben leaves: retreated',
      'team 0 wins: lastTeam',
    ]);
  });

  test('comes after recovery, and counts those who flee in it', () => {
    const downed = () => four(BY_THE_BOOK, { at: 'A4', body: DOWN });
    expect(about(downed().pass('Ann Bob Bo Ben Bea', [1]), 'bottle')).toEqual([]);
    expect(about(downed().pass('Ann Bob Bo Ben Bea', [4, 1, 1]), 'bottle')).toHaveLength(1);
  });

  test('with Stand and fight is not taken at a quarter lost', () => {
    const game = four({}, { at: 'A4' });
    game.play('Ann shoot Bea', KILL);
    expect(about(game.pass('Ann Bob Bo Ben'), 'bottle')).toEqual([]);
  });

  test('with Stand and fight is taken at half lost, but only in a round with a new loss', () => {
    const game = four({}, OUT, { at: 'A4' });
    game.play('Ann shoot Ben', KILL);
    expect(about(game.pass('Ann Bob Bo', [1, 1]), 'bottle')).toHaveLength(1);
    expect(about(game.pass('Ann Bob Bo'), 'bottle')).toEqual([]);
  });

  test('is taken first by the side with the greater share lost, and the other is spared if it fails', () => {
    const game = stage(YARD, { Ann: ANN, Abe: { at: 'A2' }, Amy: OUT, Bob: { at: 'J1' }, Bea: OUT }, BY_THE_BOOK);
    expect(about(game.pass('Ann Abe Bob', [6, 6]), 'bottle', 'wins')).toEqual([
      'Bob bottle [6 6] ≤7: fail',
      'side 1 retreats: bottled',
      'team 0 wins: lastTeam',
    ]);
  });

  test('between equal shares is ordered by a roll-off, and the higher die tests first', () => {
    const game = stage(YARD, { Ann: ANN, Amy: OUT, Bob: { at: 'J1' }, Bea: OUT }, BY_THE_BOOK);
    expect(about(game.pass('Ann Bob', [2, 5, 1, 1, 1, 2]), 'tieBreak', 'bottle')).toEqual([
      'Ann tieBreak [2]: 2',
      'Bob tieBreak [5]: 5',
      'Bob bottle [1 1] ≤7: pass',
      'Ann bottle [1 2] ≤7: pass',
    ]);
  });
});

describe('the other house rules', () => {
  const injuryOf = (weapon, bob, houseRules, dice) =>
    about(
      stage(YARD, { Ann: { at: 'A1', weapons: [weapon] }, Bob: { at: 'D1', ...bob } }, { houseRules }).play(
        'Ann shoot Bob',
        dice,
      ),
      'injury',
    );

  test('Gentler High Impact leaves a fighter Down on a 3', () => {
    expect(injuryOf('Plasma pistol', {}, {}, [4, 2, 3])).toEqual(['Bob injury [3] 3+: out']);
    expect(injuryOf('Plasma pistol', {}, { gentlerHighImpact: true }, [4, 2, 3])).toEqual(['Bob injury [3] 4+: down']);
  });

  test('Extras die takes out an unnamed fighter at its last wound, and nobody else', () => {
    expect(injuryOf('Boltgun', { named: false, w: 2 }, { extrasDie: true }, [4, 4])).toEqual([
      'Bob injury: woundLost',
      'Bob injury 1+: out',
    ]);
    expect(injuryOf('Lasgun', {}, { extrasDie: true }, [4, 4, 2])).toEqual(['Bob injury [2] 5+: down']);
    expect(injuryOf('Lasgun', { named: false }, {}, [4, 4, 2])).toEqual(['Bob injury [2] 5+: down']);
  });
});
