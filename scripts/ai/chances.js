// Fits assets/chances.json to activations drawn at random from battles between the standing rosters, which are seldom even.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import { playOut } from '../../src/ai/playOut';
import { startBattle } from '../../src/battle/battle';
import { showProgress } from '../../src/cli/output';
import { chanceFrom, outlookOf } from '../../src/coach/chances';
import { seededDice, sum } from '../../src/rules/dice';
import { builtInGangs, standardLevels } from '../../src/ruleset/catalogue';
import { RULESET } from '../../src/ruleset/ruleset';
import { skirmish } from '../../src/ruleset/skirmish';

const { values: options } = parseArgs({ options: { battles: { type: 'string', default: '1000' } } });
const HELD_OUT = 4;
/** About one activation in each round, and more in a last round. */
const DRAWN = 0.12;
/** Few battles last twelve rounds, so some are cut short, to show how a last round goes. */
const SHORT_EVERY = 3;
const random = seedrandom.alea('chances');
const anyOf = (items) => items[Math.floor(random() * items.length)].value;

const battles = Array.from({ length: Number(options.battles) }, (_, index) => {
  const seats = [0, 1].map((team) => ({ gang: anyOf(builtInGangs()), team, controller: 'normal' }));
  const setup = skirmish(anyOf(standardLevels()).file, seats);
  const roundLimit = index % SHORT_EVERY ? setup.terms.roundLimit : 4 + Math.floor(3 * random());
  let { battle } = startBattle(
    RULESET,
    { ...setup, terms: { ...setup.terms, roundLimit } },
    seededDice(`chances/${index}`),
  );
  const positions = [];
  for (const step of playOut(RULESET, battle)) {
    const { world } = step.battle;
    const drawn = random() < (world.round === roundLimit ? 4 * DRAWN : DRAWN);
    if (drawn && !world.result && step.events.some(({ type }) => type === 'activated'))
      positions.push(outlookOf({ world, ruleset: RULESET }, 0));
    battle = step.battle;
  }
  showProgress(index + 1, Number(options.battles), 'battles');
  const { winner } = battle.world.result;
  return positions.map((outlook) => ({ ...outlook, score: winner === null ? 0.5 : 1 - winner }));
});

function fit(lessons) {
  const slopes = Object.fromEntries(Object.keys(lessons[0].open[0].leads).map((count) => [count, 0]));
  for (let step = 0; step < 2000; step++) {
    const misses = lessons.map((lesson) => (8 * (lesson.score - chanceFrom(lesson, slopes))) / lessons.length);
    for (const [place, { open }] of lessons.entries())
      for (const { chance, leads } of open)
        for (const count in leads) slopes[count] += misses[place] * chance * leads[count];
  }
  return slopes;
}

const trial = fit(battles.filter((_, place) => place % HELD_OUT).flat());
const unseen = battles
  .filter((_, place) => place % HELD_OUT === 0)
  .flat()
  .map((each) => ({ ...each, said: chanceFrom(each, trial) }));
const kinds = {
  'held-out positions': unseen,
  'of those with a bottle test due': unseen.filter(({ open }) => sum(open.map(({ chance }) => chance)) < 0.999),
  'of those in the last round': unseen.filter(({ open }) => open[0]?.leads.verdict),
};
for (const [kind, positions] of Object.entries(kinds))
  for (const fifth of [0, 1, 2, 3, 4]) {
    const band = positions.filter(({ said }) => Math.min(4, Math.floor(5 * said)) === fifth);
    const mean = (key) => Math.round((100 * sum(band.map((each) => each[key]))) / band.length);
    if (band.length) console.log(`In ${band.length} ${kind} it said ${mean('said')}%, and ${mean('score')}% were won`);
  }
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
writeFileSync('assets/chances.json', `${JSON.stringify(fit(battles.flat()), rounded, 2)}\n`);
