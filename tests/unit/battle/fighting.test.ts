import { describe, expect, test } from 'vitest';
import { DOWN } from '../support/fighters';
import { about } from '../support/lines';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const YARD = openPlan(12, 3);
const scores = (lines) => about(lines, 'score');

describe('a fight on the board', () => {
  test('begins with a charge at +1, and ends the activation', () => {
    expect(stage('....', { Ann: { at: 'A1' }, Bob: { at: 'D1' } }).play('Ann charge Bob C1', [3, 3, 1])).toEqual([
      'Ann charges B1 C1 for 2',
      'Ann charges into Bob',
      'Ann attackDice [3]',
      'Ann score: 7',
      'Bob attackDice [3]',
      'Bob score: 6',
      'Ann clash: 1',
      'Ann wound [1] 4+: fail',
      'Ann is done',
      'Bob activates',
    ]);
  });

  test("is fought again on the other fighter's activation, with no bonus", () => {
    const game = stage('....', { Ann: { at: 'A1' }, Bob: { at: 'D1' } });
    game.play('Ann charge Bob C1', [2, 3]);
    expect(scores(game.play('Bob fight Ann', [3, 3]))).toEqual(['Bob score: 6', 'Ann score: 6']);
  });

  test('gives high ground to the top of a ladder, whoever attacks', () => {
    const game = stage(['>#', '_.'], { Ann: { at: 'A1' }, Bob: { at: 'B1^1' } });
    expect(scores(game.play('Ann fight Bob', [4, 3]))).toEqual(['Ann score: 7', 'Bob score: 7']);
    expect(scores(game.play('Bob fight Ann', [3, 4]))).toEqual(['Bob score: 7', 'Ann score: 7']);
  });

  test('costs only the attacker 1 across an obstacle', () => {
    const game = stage('.c/..', { Ann: { at: 'A1' }, Bob: { at: 'B2' } });
    expect(scores(game.play('Ann fight Bob', [4, 3]))).toEqual(['Ann score: 6', 'Bob score: 6']);
    expect(scores(game.play('Bob fight Ann', [4, 3]))).toEqual(['Bob score: 6', 'Ann score: 6']);
  });

  test('gives no save for cover', () => {
    const game = stage('.u', { Ann: { at: 'A1' }, Bob: { at: 'B1', w: 2 } });
    expect(game.play('Ann fight Bob', [5, 3, 4])).toContain('Bob save 7+: fail');
  });

  test('costs 1 to a fighter with more opponents than its opponent has', () => {
    const game = stage(YARD, { Ann: { at: 'A1' }, Bob: { at: 'B1' }, Abe: { at: 'C1' } });
    expect(scores(game.play('Ann fight Bob', [3, 4]))).toEqual(['Ann score: 6', 'Bob score: 6']);
  });

  test('outnumbers nobody at two against two, or when the second attacker is Down', () => {
    const even = stage(YARD, { Ann: { at: 'A1' }, Bob: { at: 'B1' }, Abe: { at: 'A2' }, Bea: { at: 'B2' } });
    const helpless = stage(YARD, { Ann: { at: 'A1' }, Bob: { at: 'B1' }, Abe: { at: 'C1', body: DOWN } });
    for (const game of [even, helpless])
      expect(scores(game.play('Ann fight Bob', [3, 3]))).toEqual(['Ann score: 6', 'Bob score: 6']);
  });

  test('finishes a loser who is Down only if the winner has nobody else to face', () => {
    const meleeWith = (bea) => stage(YARD, { Ann: { at: 'B1' }, Bob: { at: 'A1' }, Abe: { at: 'L3' }, Bea: bea });
    expect(meleeWith({ at: 'H1' }).play('Ann fight Bob', [4, 3, 4, 2])).toContain('Bob leaves: out');
    expect(about(meleeWith({ at: 'C1' }).play('Ann fight Bob', [5, 3, 4, 2]), 'Bob is')).toEqual(['Bob is down']);
  });

  test('is fought bare-handed by a defender whose knife is stowed', () => {
    const game = stage('..', { Ann: { at: 'A1' }, Bob: { at: 'B1', weapons: ['Lasgun', 'Axe'] } });
    expect(game.play('Ann fight Bob', [3, 4, 3])).toContain('Bob wound [3] 4+: fail');
  });

  test('does not happen between two walls that touch', () => {
    expect(stage('.#/#.', { Ann: { at: 'A1' }, Bob: { at: 'B2' } }).refusal('Ann fight Bob')).toBe(
      'Ann is not in a melee with Bob.',
    );
  });
});

describe('finishing off', () => {
  const over = (at) => stage(YARD, { Ann: { at }, Bob: { at: 'C1', body: DOWN }, Bea: { at: 'L3' } });

  test('takes a Down neighbour out with no roll, and leaves the walk', () => {
    const game = over('B1');
    expect(game.play('Ann finishOff Bob')).toEqual(['Ann finishes off Bob', 'Bob is out', 'Bob leaves: out']);
    expect(game.play('Ann move F1')[0]).toBe('Ann walks C1 D1 E1 F1 for 4');
  });

  test('ends the activation after a walk', () => {
    const game = over('A1');
    game.play('Ann move B1');
    expect(game.play('Ann finishOff Bob').slice(-2)).toEqual(['Ann is done', 'Bea activates']);
  });
});

describe('disengaging', () => {
  const locked = () => stage(YARD, { Ann: { at: 'B1', i: 4, weapons: ['Laspistol'] }, Bob: { at: 'A1' } });

  test('on a pass allows a run of 8 and nothing else', () => {
    const game = locked();
    expect(game.play('Ann disengage', [3])).toEqual(['Ann disengage [3] ≤3: pass', 'Ann breaks away']);
    expect(game.refusal('Ann fight Bob')).toBe('Ann has broken away, and can only run.');
    expect(game.refusal('Ann move K1')).toBe('K1 is out of reach: Ann can move 8 more.');
    expect(game.play('Ann move C1')).toEqual(['Ann runs C1 for 1', 'Ann is done', 'Bob activates']);
  });

  test('on a failure costs the activation', () => {
    expect(locked().play('Ann disengage', [4])).toEqual(['Ann disengage [4] ≤3: fail', 'Ann is done', 'Bob activates']);
  });
});

describe('withdrawing', () => {
  const from = (at, bob = 'L3') => stage(YARD, { Ann: { at }, Bob: { at: bob }, Abe: { at: 'G3' } });
  const GONE = ['Ann is fled', 'Ann leaves: withdrew', 'Ann is done', 'Bob activates'];

  test('needs no test at the edge of the board, even from a melee', () => {
    expect(from('B1', 'A1').play('Ann withdraw')).toEqual(GONE);
  });

  test('needs the disengage test anywhere else', () => {
    expect(from('B2').play('Ann withdraw', [2])).toEqual(['Ann withdraw [2] ≤2: pass', ...GONE]);
    expect(from('B2').play('Ann withdraw', [3]).slice(0, 2)).toEqual(['Ann withdraw [3] ≤2: fail', 'Ann is done']);
  });
});
