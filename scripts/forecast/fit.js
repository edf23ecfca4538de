// Fits assets/forecast.json to the battles that `sample.js` played: a logistic model, by gradient descent. Each figure is
// drawn towards "prices are right", so that a rare recruit is not judged on a few battles.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gapBetween, leadOf, recruitKey, sizeOf } from '../../src/gang/forecast';
import { sum } from '../../src/rules/dice';

const { values: options } = parseArgs({
  options: { file: { type: 'string', default: 'dist/forecast/battles.jsonl' } },
});
const PULL = { slope: 0, profile: 15, variant: 30, edge: 8, growth: 3, matched: 3 };
const STEPS = 400;
const HELD_OUT = 5;

const lines = readFileSync(options.file, 'utf8').trim().split('\n');
const battles = lines.map((line) => {
  const { winner, matched, rosters } = JSON.parse(line);
  return { score: winner === null ? 0.5 : 1 - winner, matched, rosters };
});
const gangs = [...new Set(battles.flatMap(({ rosters }) => rosters.map(({ gang }) => gang)))].sort();
const recruits = new Map(
  battles.flatMap(({ rosters }) =>
    rosters.flatMap((roster) => roster.recruits.map((each) => [recruitKey(...each), each])),
  ),
);
const tableOf = (keys, valueAt) => Object.fromEntries(keys.map((key) => [key, valueAt(key)]));

/**
 * Each figure is named by its kind and what it is for. Matching picks the rosters that the model most misjudges, so
 * matched battles have a correction of their own for each gang.
 */
function forecastOf(figures, matched = true) {
  const figure = (name) => figures.get(name)?.value ?? 0;
  const correction = (gang) => (matched ? figure(`matched ${gang}`) : 0);
  const mightOf = (key) => Math.exp(figure(`profile ${recruits.get(key)[0]}`) + figure(`variant ${key}`));
  return {
    slope: figure('slope usual'),
    slopeGrowth: figure('slope growth'),
    might: tableOf([...recruits.keys()].sort(), mightOf),
    growth: tableOf(gangs, (gang) => figure(`growth ${gang}`)),
    edge: tableOf(gangs.slice(0, -1), (gang) =>
      tableOf(
        gangs.slice(gangs.indexOf(gang) + 1),
        (foe) => figure(`edge ${gang} ${foe}`) + correction(gang) - correction(foe),
      ),
    ),
  };
}

function judge(forecast, { rosters }) {
  const forces = rosters.map(({ gang, recruits: hired }) => {
    const mights = hired.map((each) => each[2] * forecast.might[recruitKey(...each)]);
    return { gang, hired, mights, cost: sum(hired.map((each) => each[2])), might: sum(mights) };
  });
  return { forces, chance: 1 / (1 + Math.exp(-leadOf(forecast, ...forces))) };
}

function slopesOfLoss(figures, lessons) {
  const [forDrawn, forMatched] = [forecastOf(figures, false), forecastOf(figures)];
  const slopes = new Map();
  const add = (name, amount) => slopes.set(name, (slopes.get(name) ?? 0) + amount);
  for (const battle of lessons) {
    const forecast = battle.matched ? forMatched : forDrawn;
    const { forces, chance } = judge(forecast, battle);
    const [a, b] = forces;
    const [miss, size, gap] = [chance - battle.score, sizeOf(a, b), gapBetween(a.might, b.might)];
    add('slope usual', miss * gap);
    add('slope growth', miss * gap * size);
    const perGap = (4 * (forecast.slope + forecast.slopeGrowth * size)) / (a.might + b.might) ** 2;
    for (const [own, foe, error] of [
      [a, b, miss],
      [b, a, -miss],
    ]) {
      add(`growth ${own.gang}`, error * size);
      if (battle.matched) add(`matched ${own.gang}`, error);
      if (own.gang < foe.gang) add(`edge ${own.gang} ${foe.gang}`, error);
      for (const [place, each] of own.hired.entries()) {
        const amount = error * perGap * foe.might * own.mights[place];
        add(`profile ${each[0]}`, amount);
        add(`variant ${recruitKey(...each)}`, amount);
      }
    }
  }
  return slopes;
}

/** Resilient propagation: each figure's stride grows while its slope keeps its sign. */
function fit(lessons) {
  const figures = new Map();
  for (let step = 0; step < STEPS; step++) {
    for (const [name, slope] of slopesOfLoss(figures, lessons)) {
      const { value, stride, last } = figures.get(name) ?? { value: 0, stride: 0.01, last: 0 };
      const sign = Math.sign(slope + 2 * PULL[name.split(' ')[0]] * value);
      const next = sign * last < 0 ? stride / 2 : Math.min(0.2, stride * 1.2);
      figures.set(name, { value: value - sign * next, stride: next, last: sign * last < 0 ? 0 : sign });
    }
  }
  return forecastOf(figures);
}

function lossOf(forecast, tests) {
  const losses = tests.map((battle) => {
    const { chance } = judge(forecast, battle);
    return -battle.score * Math.log(chance) - (1 - battle.score) * Math.log(1 - chance);
  });
  return (sum(losses) / tests.length).toFixed(3);
}

const trial = fit(battles.filter((_, place) => place % HELD_OUT));
const unseen = battles.filter((_, place) => place % HELD_OUT === 0);
const byPrice = { ...trial, might: tableOf([...recruits.keys()], () => 1), growth: {}, edge: {} };
console.log(`${battles.length} battles. Log-loss on the ${unseen.length} held out:`);
console.log(
  `forecast ${lossOf(trial, unseen)}, prices alone ${lossOf(byPrice, unseen)}, a coin ${Math.LN2.toFixed(3)}`,
);
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value);
writeFileSync('assets/forecast.json', `${JSON.stringify(fit(battles), rounded, 2)}\n`);
