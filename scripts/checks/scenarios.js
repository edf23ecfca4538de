// Plays each scenario, or those named, between built-in gangs mustered to one budget, on every built-in map in turn.
// It counts each role's wins and each way of ending, and fails if a role wins less than a fifth.
import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import { playOut } from '../../src/ai/playOut';
import { startBattle } from '../../src/battle/battle';
import { boutSetup } from '../../src/match/simulate';
import { seededDice } from '../../src/rules/dice';
import { builtInGangFiles, builtInLevels } from '../../src/ruleset/catalogue';
import { RULESET } from '../../src/ruleset/ruleset';
import { builtInScenarios } from '../../src/ruleset/scenarios';

const LEAST_SHARE = 0.2;

const { values: options, positionals: named } = parseArgs({
  allowPositionals: true,
  options: {
    battles: { type: 'string', default: '200' },
    budget: { type: 'string', default: '1000' },
    seed: { type: 'string', default: 'scenarios' },
  },
});
const levels = builtInLevels().map(({ value }) => value.file);
const gangs = builtInGangFiles();

/** Each pair of battles has its own two gangs, who change roles. */
function outcomeOf(scenario, index) {
  const random = seedrandom.alea(`${options.seed}/${index >> 1}`);
  const first = Math.floor(random() * gangs.length);
  const second = (first + 1 + Math.floor(random() * (gangs.length - 1))) % gangs.length;
  const contenders = [first, second].map((place) => ({
    muster: { id: gangs[place].id, budget: Number(options.budget) },
    controller: 'normal',
  }));
  const setup = boutSetup({ contenders, levels, scenario, seed: options.seed }, index);
  let { battle } = startBattle(RULESET, setup, seededDice(`${options.seed}/${index}`));
  for (const step of playOut(RULESET, battle)) battle = step.battle;
  return { ...battle.world.result, rounds: battle.world.round };
}

for (const { id, value } of builtInScenarios().filter(({ id }) => !named.length || named.includes(id))) {
  const outcomes = Array.from({ length: Number(options.battles) }, (_, index) => outcomeOf(id, index));
  const rounds = outcomes.reduce((total, each) => total + each.rounds, 0) / outcomes.length;
  console.log(`${value.name}, ${rounds.toFixed(1)} rounds on average`);
  for (const team of [0, 1, null]) {
    const won = outcomes.filter(({ winner }) => winner === team);
    const ways = won.map(({ reason, goal }) => (reason === 'goal' ? goal : reason));
    const counts = [...new Set(ways)].sort().map((way) => `${way} ${ways.filter((each) => each === way).length}`);
    const role = team === null ? 'Drawn' : value.roles.length > 1 ? value.roles[team].name : `Team ${team + 1}`;
    if (won.length || team !== null) console.log(`  ${role}: ${won.length} (${counts.join(', ')})`);
    if (team !== null && won.length < LEAST_SHARE * outcomes.length) process.exitCode = 1;
  }
}
