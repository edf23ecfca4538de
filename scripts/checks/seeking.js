// Times a seek to every moment of a small and a large battle, and fails if the worst takes 16 ms of engine time.
import { playOut } from '../../src/ai/playOut';
import { startBattle } from '../../src/battle/battle';
import { levelFileSchema } from '../../src/content/level';
import { reelOf } from '../../src/present/replay/reel';
import { newRecord, recorded } from '../../src/replay/record';
import { seededDice } from '../../src/rules/dice';
import { builtInGangs, builtInLevels } from '../../src/ruleset/catalogue';
import { RULESET } from '../../src/ruleset/ruleset';
import { SKIRMISH_TERMS, skirmish } from '../../src/ruleset/skirmish';

const TARGET_MS = 16;
const LEAST_ACTIVATIONS = 200;
/** A moment's time is the median of its passes, since one try can be held up by another program. */
const PASSES = 5;

const YARD = levelFileSchema.parse({
  format: 'hive-ulysses-level',
  version: 1,
  name: 'Yard',
  deployment: [['A1:D64'], ['BI1:BL64']],
  storeys: [
    Array.from({ length: 64 }, (_, y) =>
      Array.from({ length: 64 }, (_, x) => ((x + 3 * y) % 11 ? '. ' : '.c')).join(''),
    ),
  ],
});

/** Each fighter has extra wounds, so that the battle lasts. */
function setupOf(level, size, wounds) {
  const seats = builtInGangs()
    .slice(0, 2)
    .map(({ value: gang }, team) => {
      const fighters = Array.from({ length: size }, (_, place) => {
        const model = gang.fighters[place % gang.fighters.length];
        return { ...model, name: `${model.name} ${place}`, stats: { ...model.stats, w: wounds } };
      });
      return { gang: { ...gang, fighters }, team, controller: 'rush' };
    });
  return skirmish(level, seats, { ...SKIRMISH_TERMS, roundLimit: 30 });
}

function fought(setup) {
  const opening = startBattle(RULESET, setup, seededDice('seeking'));
  let record = newRecord(setup, 'seeking', opening);
  for (const step of playOut(RULESET, opening.battle)) record = recorded(record, step.command, 'rush', step);
  return record;
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

function measure(setup) {
  const record = fought(setup);
  let reel;
  const opening = timed(() => {
    reel = reelOf(record, 'gm');
  });
  const moments = [...Array(reel.events.length + 1).keys()];
  const passes = Array.from({ length: PASSES }, () =>
    moments.map((moment) => timed(() => reel.timeline.worldAt(moment))),
  );
  const seeks = moments.map((moment) => median(passes.map((times) => times[moment])));
  const worst = Math.max(...seeks);
  if (worst >= TARGET_MS || reel.turns.length < LEAST_ACTIVATIONS) process.exitCode = 1;
  return {
    activations: reel.turns.length,
    events: reel.events.length,
    'opening, ms': Math.round(opening),
    'median seek, ms': Number(median(seeks).toFixed(3)),
    'worst seek, ms': Number(worst.toFixed(3)),
    'slowest try, ms': Number(Math.max(...passes.flat()).toFixed(1)),
  };
}

console.table({
  '8 a side, built-in map': measure(setupOf(builtInLevels()[0].value.file, 8, 16)),
  '60 a side, 64 by 64': measure(setupOf(YARD, 60, 3)),
});
console.log(`The target is a worst seek under ${TARGET_MS} ms, with ${LEAST_ACTIVATIONS} activations or more.`);
