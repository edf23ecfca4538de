// Plays battles for `fit.js` to learn from. Those between rosters drawn at random start the file afresh, and those that
// are `--matched` by the present forecast are added to it.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import forecast from '../../assets/forecast.json';
import { showProgress } from '../../src/cli/output';
import { matchedRosters } from '../../src/gang/evenMuster';
import { costOf, drawRosters, dressed, MUSTER_BUDGETS } from '../../src/gang/muster';
import { boutPlayer } from '../../src/match/simulate';
import { builtInGangFiles, standardLevels } from '../../src/ruleset/catalogue';
import { musterRollOf } from '../../src/ruleset/musterGang';

const { values: options } = parseArgs({
  options: {
    battles: { type: 'string', default: '6000' },
    seed: { type: 'string', default: 'forecast' },
    matched: { type: 'boolean', default: false },
    file: { type: 'string', default: 'dist/forecast/battles.jsonl' },
  },
});
/** A battle between rosters further apart in cost than this teaches little. */
const WIDEST_GAP = 1.5;

const { matched } = options;
const random = seedrandom.alea(options.seed);
const anyOf = (items) => items[Math.floor(random() * items.length)];
const { least, most } = MUSTER_BUDGETS;
const levels = standardLevels().map(({ value }) => value.file);

function drawSides(budget) {
  const files = [anyOf(builtInGangFiles()), anyOf(builtInGangFiles())];
  const rolls = files.map(({ id }) => musterRollOf(id));
  const rosters = matched
    ? matchedRosters(forecast, rolls, budget, [random, random])
    : rolls.map((roll) => anyOf(drawRosters(random, roll, budget)));
  return files.map(({ id, value }, side) => {
    const roster = rosters[side];
    return { id, roster, gang: { ...value, fighters: dressed(random, rolls[side], roster) } };
  });
}

mkdirSync(dirname(options.file), { recursive: true });
if (!matched) writeFileSync(options.file, '');
for (let played = 0; played < Number(options.battles); ) {
  // Small battles are quick, and the middle budgets are the most played.
  const sides = drawSides(least * (most / least) ** (random() ** 0.8));
  const costs = sides.map(({ roster }) => costOf(roster));
  if (sides[0].id === sides[1].id || (!matched && Math.max(...costs) > WIDEST_GAP * Math.min(...costs))) continue;
  const contenders = sides.map(({ gang }) => ({ gang, controller: 'normal' }));
  const { winner } = boutPlayer({ contenders, levels: [anyOf(levels)], seed: `${options.seed}/${played}` })(0);
  const rosters = sides.map(({ id, roster }) => ({
    gang: id,
    recruits: roster.map(({ profile, variant, cost }) => [profile.id, variant.name, cost]),
  }));
  appendFileSync(options.file, `${JSON.stringify({ winner, matched, rosters })}\n`);
  showProgress(++played, Number(options.battles), 'battles');
}
