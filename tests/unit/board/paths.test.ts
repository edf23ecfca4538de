import { describe, expect, test } from 'vitest';
import { cellsInContact, isAcrossObstacle } from '../../../src/board/contact';
import { dropsFrom } from '../../../src/board/drops';
import { routesFrom, stepsOf } from '../../../src/board/paths';
import { NOWHERE } from '../../../src/board/terrain';
import { boardFrom } from '../support/plans';

function wayOn(plans, from, to, { blocked = [], ...mobility } = {}) {
  const { terrain, at, nameOf } = boardFrom(...[plans].flat());
  const routes = routesFrom(terrain, at(from), { budget: 20, blocked: blocked.map(at), ...mobility });
  const route = routes.find(({ cell }) => cell === at(to));
  return route && [...stepsOf(route).map(({ cell }) => nameOf(cell)), `for ${route.cost}`].join(' ');
}

describe('a path', () => {
  test('costs 1 a step and 1.5 a diagonal', () => {
    expect(wayOn('...', 'A1', 'C1')).toBe('B1 C1 for 2');
    expect(wayOn('.../.../...', 'A1', 'C3')).toBe('B2 C3 for 3');
  });

  test.each([...'#Mc_'])('does not cut the corner of "%s"', (piece) => {
    expect(wayOn(`.${piece}/..`, 'A1', 'B2')).toBe('A2 B2 for 2');
  });

  test.each([...'~rou'])('pays double to enter "%s", and nothing extra to leave it', (ground) => {
    expect(wayOn(`.${ground}.`, 'A1', 'C1')).toBe('B1 C1 for 3');
    expect(wayOn(`.${ground}/${ground}${ground}`, 'A1', 'B2')).toBe('B2 for 3');
  });

  test('vaults a low piece for double, and never on a diagonal', () => {
    expect(wayOn('.c.', 'A1', 'C1')).toBe('B1 C1 for 3');
    expect(wayOn('.#/#c', 'A1', 'B2')).toBeUndefined();
  });

  test.each([...'#TMS_'])('does not cross "%s"', (piece) => {
    expect(wayOn(`.${piece}.`, 'A1', 'C1')).toBeUndefined();
  });

  test('takes a ladder up or down for 2', () => {
    const plans = ['.>#', '__.'];
    expect(wayOn(plans, 'A1', 'C1^1')).toBe('B1 C1^1 for 3');
    expect(wayOn(plans, 'C1^1', 'A1')).toBe('B1 A1 for 3');
  });

  test('runs under a catwalk', () => {
    expect(wayOn(['...', '==='], 'A1', 'C1')).toBe('B1 C1 for 2');
  });

  test('goes round a blocked cell, and may brush its corner', () => {
    expect(wayOn('.../...', 'A1', 'C1', { blocked: ['B1'] })).toBe('B2 C1 for 3');
  });

  test('may spend its whole budget and no more', () => {
    expect(wayOn('../..', 'A1', 'B2', { budget: 1.5 })).toBe('B2 for 1.5');
    expect(wayOn('../..', 'A1', 'B2', { budget: 1 })).toBeUndefined();
  });

  test('for a crawler uses no vault and no ladder', () => {
    expect(wayOn('.c.', 'A1', 'C1', { crawling: true })).toBeUndefined();
    expect(wayOn(['>#', '_.'], 'A1', 'B1^1', { crawling: true })).toBeUndefined();
  });
});

describe('contact', () => {
  const contactOf = (plans, name) => {
    const { terrain, at, nameOf } = boardFrom(...plans);
    return cellsInContact(terrain, at(name)).map(nameOf).sort().join(' ');
  };

  test('reaches all eight neighbours, but not between two walls', () => {
    expect(contactOf(['.../.../...'], 'B2')).toBe('A1 A2 A3 B1 B3 C1 C2 C3');
    expect(contactOf(['.#./#../...'], 'B2')).toBe('A3 B3 C1 C2 C3');
  });

  test('joins storeys only at the two ends of a ladder', () => {
    const plans = ['>#/.#', '_./_.'];
    expect(['A1', 'A2', 'B1^1'].map((name) => contactOf(plans, name))).toEqual(['A2 B1^1', 'A1', 'A1 B2^1']);
  });

  test('is across an obstacle past a corner, or into a cell that gives cover', () => {
    const { terrain, at } = boardFrom('.c./.../r..');
    const across = (from, to) => isAcrossObstacle(terrain, at(from), at(to));
    expect([across('A1', 'B2'), across('A2', 'A3')]).toEqual([true, true]);
    expect([across('A3', 'A2'), across('A2', 'B2'), across('B2', 'C3')]).toEqual([false, false, false]);
  });
});

describe('a drop', () => {
  const dropsOn = (plans, name) => {
    const { terrain, at, nameOf } = boardFrom(...plans);
    return dropsFrom(terrain, at(name)).map(({ landing, storeys }) =>
      landing === NOWHERE ? 'pit' : `${nameOf(landing)} ${storeys}`,
    );
  };

  test('ends on the first floor below', () => {
    expect(dropsOn(['.#.', '=#_', '_._'], 'B1^2')).toEqual(['C1 2', 'A1^1 1']);
  });

  test('with no floor below is a pit', () => {
    expect(dropsOn(['._'], 'A1')).toEqual(['pit']);
  });

  test('never ends on a piece that nobody can stand on, or off the board', () => {
    expect(dropsOn(['c#M', '_._'], 'B1^1')).toEqual([]);
  });
});
