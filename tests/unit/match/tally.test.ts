import { describe, expect, test } from 'vitest';
import { extremeBouts, typicalBout } from '../../../src/match/fairness/samples';
import { shareOut } from '../../../src/match/fairness/shareOut';
import { chancesOfGoingOut, summariseBouts, wilson } from '../../../src/match/fairness/tally';
import { verdictOn } from '../../../src/match/fairness/verdict';

const bout = (winner, rounds = 3, out = [[], []], activations = 10) => ({ winner, rounds, out, activations });

describe("Wilson's interval", () => {
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
    [20, 20, 0.8389, 1],
  ])('for %i of %i', (count, trials, low, high) => {
    expect(wilson(count, trials)).toEqual({
      rate: count / trials,
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });
});

test('a series adds up to wins, lengths and chances of going out', () => {
  const bouts = [bout(2, 10, [[0, 2]]), bout(null, 2, [[2]]), bout(0, 2, [[]]), bout(2, 4, [[2]])];
  expect(summariseBouts(bouts, 3)).toMatchObject({
    wins: [1, 0, 2],
    draws: 1,
    winRates: [{ rate: 0.25 }, { rate: 0 }, { rate: 0.5 }],
    meanRounds: 4.5,
    medianRounds: 3,
    lengths: [
      { rounds: 2, battles: 2 },
      { rounds: 4, battles: 1 },
      { rounds: 10, battles: 1 },
    ],
  });
  expect(chancesOfGoingOut(bouts, 0, 3)).toEqual([0.25, 0, 0.75]);
});

describe('the verdict', () => {
  function verdict(wins, draws) {
    const results = [...wins.flatMap((count, team) => Array(count).fill(team)), ...Array(draws).fill(null)];
    const bouts = results.map((winner) => bout(winner));
    return verdictOn(summariseBouts(bouts, wins.length), ['Reds', 'Blues', 'Greens', 'Greys']);
  }

  test.each([
    ['open', [5, 5], 0],
    ['open', [3, 0], 0],
    ['open', [4, 0], 0],
    ['open', [29, 0], 0],
    ['open', [0, 0], 29],
    ['open', [55, 45], 0],
    ['fair', [205, 195], 0],
    ['fair', [1100, 900], 0],
    ['fair', [400, 400], 400],
    ['fair', [100, 100, 100, 100], 0],
    ['edge', [236, 164], 0],
    ['edge', [65, 35], 0],
    ['unfair', [260, 140], 0],
    ['unfair', [0, 30], 0],
    ['unfair', [60, 0], 340],
    ['unfair', [125, 125, 125, 25], 0],
    ['stalemate', [0, 0], 100],
  ])('is %s after wins of %j and %i draws', (kind, wins, draws) => {
    expect(verdict(wins, draws).kind).toBe(kind);
  });

  test('names the team that decides it, with its interval', () => {
    expect(verdict([20, 80], 0).sentence).toBe(
      'The chance that Blues win is 71% to 87%, where a fair chance would be 40% to 60%.',
    );
    expect(verdict([125, 125, 125, 25], 0).sentence).toMatch(/Greys win is 4% to 9%.* 15% to 35%/);
  });
});

test('the samples are the most ordinary win, the shortest and the longest', () => {
  const bouts = [bout(0, 2), bout(1, 9), bout(0, 5, [[0, 1, 2, 3]]), bout(0, 5, [[0]]), bout(0, 8), bout(1, 2, [], 4)];
  expect([0, null].map((winner) => typicalBout(bouts, winner))).toEqual([3, undefined]);
  expect(extremeBouts(bouts)).toEqual({ shortest: 5, longest: 1 });
});

test.each([1, 2, 7])('%i players report each battle once and in order, whichever ends first', async (count) => {
  async function play(place) {
    for (let wait = (place * 7) % 11; wait > 0; wait--) await Promise.resolve();
    return bout(0, place);
  }
  const reported = [];
  await shareOut(Array(count).fill(play), { from: 3, to: 12 }, ({ rounds }) => reported.push(rounds));
  expect(reported).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11]);
});
