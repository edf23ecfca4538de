// Tunes assets/hard.json by self-play. Each step nudges every weight at random, up in one copy of `hard` and down in another.
// Both play the same battles against another of the AIs, and the weights move a little towards the one that did better.
// Set against each other instead, the two learn to hide and wait.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import start from '../../assets/hard.json';
import { foresightOf } from '../../src/ai/hard/foresight';
import { chooseCommand, planningBy } from '../../src/ai/opponents';
import { worthOf } from '../../src/ai/scoring/worth';
import { showProgress } from '../../src/cli/output';
import { sum } from '../../src/rules/dice';
import { mirrorBattle, playerOf } from './mirror';

const { values: options } = parseArgs({
  options: {
    steps: { type: 'string', default: '10000' },
    seed: { type: 'string', default: 'tuning' },
    file: { type: 'string', default: 'assets/hard.json' },
  },
});
/** For each weight: its nudge, and its least. The floors on boldness keep it from being dull to play. */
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
  down: [0.35, -0.8],
  yetToAct: [0.25, 0],
  trespass: [0.7, 0],
  prospect: [0.1, 0],
  relief: [0.5, 0],
  closing: [0.4, 0],
  succour: [0.12, 0],
  prize: [0.8, 0.5],
  tooLate: [0.3, 0.1],
  pace: [1, 3],
  caution: [0.3, 0.3],
  worstThreat: [0.12, 0],
  everyThreat: [0.08, 0],
  opening: [0.12, 0.08],
  outlook: [0.25, 0],
  approach: [0.004, 0.006],
  impatience: [1, 1],
  restless: [0.6, 1],
  watch: [0.2, 0],
  meleeExposure: [0.3, 0],
  losingFight: [0.12, -1],
};
const OPPONENTS = ['rush', 'normal', 'rush'];
/** What it counts against a battle that it lasts to the round limit. */
const TEDIUM = 0.2;
const RATE = 0.012;
const SAVE_EVERY = 50;

const random = seedrandom.alea(options.seed);
const steps = Number(options.steps);
const each = (valueAt) => Object.fromEntries(Object.keys(NUDGES).map((key) => [key, valueAt(key)]));
const moved = (weights, signs, by) =>
  each((key) => Math.max(NUDGES[key][1], weights[key] + by * signs[key] * NUDGES[key][0]));
const playerWith = (weights) => playerOf(planningBy((table, id) => foresightOf(table, id, { ...start, ...weights })));

/** What is left of each side tells more than the win alone. */
function leadIn({ winner, world, placeOf }) {
  const worths = world.fighter.map(
    (fighter, id) => (placeOf(world.side[id]) ? -1 : 1) * worthOf(fighter, world.body[id]),
  );
  const tedium = world.round === world.terms.roundLimit ? TEDIUM : 0;
  return (winner === null ? 0 : 0.5 - winner) + sum(worths) / Math.max(2, 2 * sum(worths.map(Math.abs))) - tedium;
}

let [weights, smoothed] = [start, start];
for (let step = 1; step <= steps; step++) {
  const signs = each(() => (random() < 0.5 ? -1 : 1));
  const opponent = (table, question) => chooseCommand(OPPONENTS[step % OPPONENTS.length], table, question);
  const [up, down] = [1, -1].map((way) =>
    leadIn(mirrorBattle([playerWith(moved(weights, signs, way)), opponent], options.seed, step)),
  );
  weights = moved(weights, signs, RATE * (up - down));
  // An average that favours the later weights takes out most of the jitter.
  smoothed = each((key) => smoothed[key] + (4 * (weights[key] - smoothed[key])) / (step + 3));
  showProgress(step, steps, 'steps');
  if (step % SAVE_EVERY === 0 || step === steps)
    writeFileSync(
      options.file,
      `${JSON.stringify({ ...start, ...each((key) => Number(smoothed[key].toPrecision(3))) }, null, 2)}\n`,
    );
}
