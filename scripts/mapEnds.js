// Plays a gang against itself, once on each of many generated maps, and counts the wins by end.
import { boutPlayer, summariseBouts } from '../src/match/simulate';
import { builtInGangs } from '../src/ruleset/catalogue';

const [count = '200', seed = '1'] = process.argv.slice(2);
const contender = { gang: builtInGangs()[0].value, controller: 'normal' };
const play = boutPlayer({ contenders: [contender, contender], levels: 'random', seed });
// In a mirror match, the second battle of a pair repeats the first.
const { wins, draws, winRates } = summariseBouts(Array.from({ length: Number(count) }, (_, pair) => play(2 * pair)));
const percent = (share) => `${(100 * share).toFixed(1)}%`;
for (const [team, { rate, low, high }] of winRates.entries())
  console.log(
    `Zone ${team + 1} wins ${wins[team]}: ${percent(rate)}, 95% interval ${percent(low)} to ${percent(high)}`,
  );
console.log(`Draws: ${draws}`);
