// Fits assets/chances.json to the start of each round of battles between the standing rosters, which are seldom even.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import { playOut } from '../../src/ai/playOut';
import { startBattle } from '../../src/battle/battle';
import { showProgress } from '../../src/cli/output';
import { chanceFrom, leadsOf } from '../../src/coach/chances';
import { seededDice, sum } from '../../src/rules/dice';
import { builtInGangs, builtInLevels } from '../../src/ruleset/catalogue';
import { RULESET } from '../../src/ruleset/ruleset';
import { skirmish } from '../../src/ruleset/skirmish';

const { values: options } = parseArgs({ options: { battles: { type: 'string', default: '1000' } } });
const HELD_OUT = 4;
const random = seedrandom.alea('chances');
const anyOf = (items) => items[Math.floor(random() * items.length)].value;

const battles = Array.from({ length: Number(options.battles) }, (_, index) => {
  const seats = [0, 1].map((team) => ({ gang: anyOf(builtInGangs()), team, controller: 'normal' }));
  let { battle } = startBattle(RULESET, skirmish(anyOf(builtInLevels()).file, seats), seededDice(`chances/${index}`));
  const leadsIn = ({ world }) => leadsOf({ world, ruleset: RULESET }, 0);
  const positions = [leadsIn(battle)];
  for (const step of playOut(RULESET, battle)) {
    if (step.battle.world.round > battle.world.round && !step.battle.world.result) positions.push(leadsIn(step.battle));
    battle = step.battle;
  }
  showProgress(index + 1, Number(options.battles), 'battles');
  const { winner } = battle.world.result;
  return positions.map((leads) => ({ leads, score: winner === null ? 0.5 : 1 - winner }));
});

function fit(lessons) {
  const slopes = Object.fromEntries(Object.keys(lessons[0].leads).map((count) => [count, 0]));
  for (let step = 0; step < 2000; step++) {
    const misses = lessons.map(({ leads, score }) => score - chanceFrom(leads, slopes));
    for (const count in slopes)
      slopes[count] += (8 * sum(lessons.map(({ leads }, place) => misses[place] * leads[count]))) / lessons.length;
  }
  return slopes;
}

const trial = fit(battles.filter((_, place) => place % HELD_OUT).flat());
const unseen = battles.filter((_, place) => place % HELD_OUT === 0).flat();
for (const least of [0, 0.2, 0.4, 0.6, 0.8]) {
  const band = unseen
    .map((each) => ({ ...each, said: chanceFrom(each.leads, trial) }))
    .filter(({ said }) => said >= least && said < least + 0.2);
  const mean = (key) => Math.round((100 * sum(band.map((each) => each[key]))) / band.length);
  console.log(`In ${band.length} held-out positions it said ${mean('said')}%, and ${mean('score')}% were won`);
}
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
writeFileSync('assets/chances.json', `${JSON.stringify(fit(battles.flat()), rounded, 2)}\n`);
