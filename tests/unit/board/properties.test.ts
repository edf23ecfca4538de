import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsInContact } from '../../../src/board/contact';
import { traceCover } from '../../../src/board/cover';
import { lineFrom, lineTo } from '../../../src/board/lineOfFire';
import { routeBetween, routesFrom } from '../../../src/board/paths';
import { isLineClear, traceSight } from '../../../src/board/sight';
import { canStand, floorAt, pieceAt, shifted, storeyOf, xOf, yOf } from '../../../src/board/terrain';
import { arbitraryPlans } from '../support/arbitraries';
import { boardFrom } from '../support/plans';

const cellsOf = (terrain) => [...terrain.floors].map((_, cell) => cell);
const footholdsOf = (terrain) => cellsOf(terrain).filter((cell) => canStand(terrain, cell));

/** Asserts that no two places to stand, on any of the random boards, have the fault. */
function expectNoPair(isFaulty) {
  fc.assert(
    fc.property(arbitraryPlans(7, 6, 3), (plans) => {
      const { terrain, nameOf } = boardFrom(...plans);
      const cells = footholdsOf(terrain);
      const faults = cells.flatMap((a) =>
        cells.filter((b) => isFaulty(terrain, a, b)).map((b) => `${nameOf(a)} ${nameOf(b)}`),
      );
      expect(faults).toEqual([]);
    }),
    { seed: 1, numRuns: 50 },
  );
}

/** The movement rules for one step, written out again without the search's tables. */
function stepCost(terrain, from, to, crawling) {
  const [dx, dy, up] = [xOf, yOf, storeyOf].map((along) => along(terrain, to) - along(terrain, from));
  const isLow = (cell) => pieceAt(terrain, cell).passage === 'vault';
  if (Math.max(Math.abs(dx), Math.abs(dy), Math.abs(up)) !== 1) return;
  if (up) return !crawling && `${pieceAt(terrain, up > 0 ? from : to).climbs}` === `${[dx * up, dy * up]}` && 2;
  const rate = isLow(to) || floorAt(terrain, to).difficult || pieceAt(terrain, to).difficult ? 2 : 1;
  if (!(dx && dy)) return (canStand(terrain, to) || (isLow(to) && !crawling)) && rate;
  const swept = [from, to, shifted(terrain, from, dx, 0), shifted(terrain, from, 0, dy)];
  return swept.every((cell) => canStand(terrain, cell)) && rate * 1.5;
}

function naiveCosts(terrain, start, { budget, blocked, crawling }) {
  const costs = new Map([[start, 0]]);
  const open = cellsOf(terrain).filter((cell) => !blocked.includes(cell));
  for (let improved = true; improved; ) {
    improved = false;
    for (const [from, spent] of costs)
      for (const to of open) {
        const cost = stepCost(terrain, from, to, crawling);
        if (!cost || spent + cost > budget || costs.get(to) <= spent + cost) continue;
        costs.set(to, spent + cost);
        improved = true;
      }
  }
  return costs;
}

describe('on random terrain', () => {
  test('a straight line is clear both ways or neither', () => {
    expectNoPair((terrain, a, b) => isLineClear(terrain, a, b) !== isLineClear(terrain, b, a));
  });

  test('sight, with its leaning round corners, is symmetric', () => {
    expectNoPair((terrain, a, b) => traceSight(terrain, a, b) !== traceSight(terrain, b, a));
  });

  test('sight that needs a lean puts one of the two in heavy cover', () => {
    expectNoPair(
      (terrain, a, b) =>
        traceSight(terrain, a, b) &&
        !isLineClear(terrain, a, b) &&
        Math.max(traceCover(terrain, a, b), traceCover(terrain, b, a)) < 2,
    );
  });

  test('remembered lines equal freshly traced ones', () => {
    expectNoPair((terrain, a, b) => {
      const cover = traceSight(terrain, a, b) ? traceCover(terrain, a, b) : undefined;
      return lineFrom(terrain, a, b)?.cover !== cover || lineTo(terrain, a, b) !== lineFrom(terrain, a, b);
    });
  });

  test('contact is mutual', () => {
    expectNoPair((terrain, a, b) => cellsInContact(terrain, a).includes(b) !== cellsInContact(terrain, b).includes(a));
  });

  test('routes cost what a naive search finds, and are made of legal steps', () => {
    const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });
    const budgets = fc.constantFrom(2, 4.5, 8, 30);
    fc.assert(
      fc.property(arbitraryPlans(6, 5, 3), picks, budgets, fc.boolean(), (plans, picked, budget, crawling) => {
        const { terrain } = boardFrom(...plans);
        const cells = footholdsOf(terrain);
        const [start, ...blocked] = new Set(picked.map((pick) => cells[pick % cells.length]));
        const mobility = { budget, blocked, crawling };
        const routes = routesFrom(terrain, start, mobility);
        const costs = naiveCosts(terrain, start, mobility);
        expect(new Map(routes.map(({ cell, cost }) => [cell, cost]))).toEqual(costs);
        expect(routes).toHaveLength(costs.size);
        for (const { cell, cost, previous } of routes.slice(1))
          expect(cost - previous.cost).toBe(stepCost(terrain, previous.cell, cell, crawling));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('a search for one cell gives the very route that a search for all of them does', () => {
    const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });
    const ways = fc.constantFrom({}, { crawling: true }, { grounded: true }, { way: 'air' }, { way: 'under' });
    fc.assert(
      fc.property(arbitraryPlans(8, 7, 3), picks, fc.constantFrom(0, 4.5, 30), ways, (plans, picked, budget, way) => {
        const { terrain } = boardFrom(...plans);
        const cells = footholdsOf(terrain);
        const [start, ...blocked] = new Set(picked.map((pick) => cells[pick % cells.length]));
        const mobility = { budget, blocked, ...way };
        const routes = new Map(routesFrom(terrain, start, mobility).map((route) => [route.cell, route]));
        const goals = Array.from(terrain.floors, (_, cell) => cell);
        expect(goals.map((goal) => routeBetween(terrain, start, goal, mobility))).toEqual(
          goals.map((goal) => routes.get(goal)),
        );
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
