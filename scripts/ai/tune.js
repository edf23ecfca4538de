// Tunes assets/hard.json by self-play. Each pair of battles nudges every weight at random, up for one side and down for the
// other, and the weights then move a little towards the side that did better.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import start from '../../assets/hard.json';
import { foresightOf } from '../../src/ai/foresight';
import { plannedOrder } from '../../src/ai/planner';
import { worthOf } from '../../src/ai/worth';
import { showProgress } from '../../src/cli/output';
import { sum } from '../../src/rules/dice';
import { mirrorBattle, playerOf } from './mirror';

const { values: options } = parseArgs({
  options: {
    pairs: { type: 'string', default: '2000' },
    seed: { type: 'string', default: 'tuning' },
    file: { type: 'string', default: 'assets/hard.json' },
  },
});
/** For each weight: its nudge, and its least. Without the floors on boldness, self-play learns to hide and wait. */
const NUDGES = {
  reply: [0.3, 0],
  anyReply: [0.12, 0],
  otherTargets: [0.35, 0],
  huddle: [0.2, 0],
  ownBrink: [0.3, 0],
  ownLeader: [0.3, 0],
  potency: [0.6, 0],
  brink: [0.3, 0],
  focus: [0.35, -1],
  leader: [0.2, -0.3],
  down: [0.35, -0.8],
  lastWound: [0.25, -0.5],
  worstThreat: [0.12, 0],
  everyThreat: [0.08, 0],
  opening: [0.12, 0.08],
  outlook: [0.25, 0],
  approach: [0.003, 0.003],
  impatience: [1.2, 0.5],
  restless: [0.6, 1],
  watch: [0.2, 0],
  meleeExposure: [0.3, 0],
  losingFight: [0.12, -1],
};
const RATE = 0.025;
const SAVE_EVERY = 50;

const random = seedrandom.alea(options.seed);
const pairs = Number(options.pairs);
const each = (valueAt) => Object.fromEntries(Object.keys(NUDGES).map((key) => [key, valueAt(key)]));
const moved = (weights, signs, by) =>
  each((key) => Math.max(NUDGES[key][1], weights[key] + by * signs[key] * NUDGES[key][0]));
const playerWith = (weights) =>
  playerOf((table, activation) => plannedOrder(table, activation, foresightOf(table, activation.fighter, weights)));

/** What is left of each side tells more than the win alone. */
function leadIn({ winner, world, placeOf }) {
  const worths = world.fighter.map(
    (fighter, id) => (placeOf(world.side[id]) ? -1 : 1) * worthOf(fighter, world.body[id]),
  );
  return (winner === null ? 0 : 0.25 - winner / 2) + sum(worths) / Math.max(1, sum(worths.map(Math.abs)));
}

let [weights, smoothed] = [start, start];
for (let pair = 1; pair <= pairs; pair++) {
  const signs = each(() => (random() < 0.5 ? -1 : 1));
  const players = [1, -1].map((way) => playerWith(moved(weights, signs, way)));
  const lead = sum([0, 1].map((end) => leadIn(mirrorBattle(players, options.seed, 2 * pair + end))));
  weights = moved(weights, signs, RATE * lead);
  // An average that favours the later weights takes out most of the jitter.
  smoothed = each((key) => smoothed[key] + (4 * (weights[key] - smoothed[key])) / (pair + 3));
  showProgress(pair, pairs, 'pairs');
  if (pair % SAVE_EVERY === 0 || pair === pairs)
    writeFileSync(
      options.file,
      `${JSON.stringify(
        each((key) => Number(smoothed[key].toPrecision(3))),
        null,
        2,
      )}\n`,
    );
}
