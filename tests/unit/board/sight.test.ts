import { describe, expect, test } from 'vitest';
import { lineFrom, lineTo } from '../../../src/board/lineOfFire';
import { boardFrom, openPlan } from '../support/plans';

/** Gives the target's cover from the shooter, or `unseen`. */
function viewOn(...plans) {
  const { terrain, at } = boardFrom(...plans);
  return (shooter, target) => lineFrom(terrain, at(shooter), at(target))?.cover ?? 'unseen';
}

describe('sight', () => {
  test('is blocked by walls and tanks, and by no other piece', () => {
    const blockers = [...'#TMScbswfrou'].filter((piece) => viewOn(`..${piece}..`)('A1', 'E1') === 'unseen');
    expect(blockers).toEqual(['#', 'T']);
  });

  test('grazes one corner, but does not pass between two that touch', () => {
    expect(viewOn('.#/..')('A1', 'B2')).toBe(0);
    expect(viewOn('.#/#.')('A1', 'B2')).toBe('unseen');
  });

  test('goes round a corner for a fighter beside it, who is in heavy cover', () => {
    const view = viewOn('...... / .#.... / .#....');
    expect([view('F2', 'A2'), view('A2', 'F2')]).toEqual([2, 0]);
  });

  test('does not go round the corner for a fighter a step back or further along the wall', () => {
    expect(viewOn('....... / ..#.... / ..#....')('G2', 'A2')).toBe('unseen');
    expect(viewOn('...... / .#.... / .#....')('F3', 'A3')).toBe('unseen');
  });

  test('joins two fighters who each lean round a corner', () => {
    const view = viewOn('...... / .#..#.');
    expect([view('A2', 'F2'), view('F2', 'A2')]).toEqual([2, 2]);
  });

  test('passes through a catwalk but not a solid floor', () => {
    expect(viewOn('...', '===')('A1^1', 'C1')).toBe(0);
    expect(viewOn('...', '...')('A1^1', 'C1')).toBe('unseen');
    expect(viewOn('.', '.')('A1^1', 'A1')).toBe('unseen');
  });

  test('from a roof reaches the foot of the wall only from the edge', () => {
    const view = viewOn('###.....', '..._____');
    expect([view('C1^1', 'D1'), view('A1^1', 'D1'), view('A1^1', 'H1')]).toEqual([0, 'unseen', 0]);
  });

  test('passes over a wall that is nearer to the higher fighter', () => {
    expect(viewOn('.#.....', '=______')('A1^1', 'G1')).toBe(0);
    expect(viewOn('....#..', '=______')('A1^1', 'G1')).toBe('unseen');
  });
});

describe('cover', () => {
  test('is light behind a low piece, and heavy behind machinery or a statue', () => {
    expect([...'cbswfMS'].map((piece) => viewOn(`..${piece}.`)('A1', 'D1'))).toEqual([1, 1, 1, 1, 1, 2, 2]);
  });

  test('needs the piece to be next to the target', () => {
    expect(viewOn('.c...')('A1', 'E1')).toBe(0);
  });

  test('protects the front and not the flanks or the rear', () => {
    const view = viewOn('..... / ..... / ...c. / ..... / .....');
    expect(['E3', 'E1', 'E5'].map((from) => view(from, 'C3'))).toEqual([1, 1, 1]);
    expect(['C1', 'C5', 'A3', 'D1', 'D2'].map((from) => view(from, 'C3'))).toEqual([0, 0, 0, 0, 0]);
  });

  test('from a diagonal piece protects only near that diagonal', () => {
    const view = viewOn('..... / .c... / ..... / ..... / .....');
    expect(['C3', 'E4', 'E3', 'E1'].map((from) => view(from, 'A1'))).toEqual([1, 1, 0, 0]);
  });

  test('of rubble, a crater or a ruin protects whoever stands in it from every side', () => {
    for (const from of ['A1', 'E1', 'D1'])
      expect([...'rou'].map((piece) => viewOn(`..${piece}..`)(from, 'C1'))).toEqual([1, 1, 2]);
  });

  test('is the best piece, never a sum', () => {
    expect([viewOn('..cr')('A1', 'D1'), viewOn('..Mr')('A1', 'D1')]).toEqual([1, 2]);
  });

  test('that is light is lost against a higher shooter at short range only', () => {
    expect(viewOn('......c.', '=_______')('A1^1', 'H1')).toBe(0);
    expect(viewOn('.......c.', '=________')('A1^1', 'I1')).toBe(1);
    expect(viewOn('......M.', '=_______')('A1^1', 'H1')).toBe(2);
    expect(viewOn('......', '.c____')('F1', 'A1^1')).toBe(1);
  });
});

describe('range', () => {
  test('is short up to 8 cells between centres, with a storey counting as 2', () => {
    const { terrain, at } = boardFrom(openPlan(10, 2), '=_________/__________');
    const range = (from, to) => lineFrom(terrain, at(from), at(to)).range;
    expect([range('A1', 'I1'), range('A1', 'I2'), range('A1^1', 'H1'), range('A1^1', 'I1')]).toEqual([
      'short',
      'long',
      'short',
      'long',
    ]);
  });

  test('and cover are the same whichever end the line is filed under', () => {
    const { terrain, at } = boardFrom('..c.');
    expect(lineTo(terrain, at('A1'), at('D1'))).toMatchObject({ range: 'short', cover: 1 });
    expect(lineTo(terrain, at('D1'), at('A1'))).toMatchObject({ range: 'short', cover: 0 });
  });
});
