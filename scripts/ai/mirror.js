// Mirror matches: one gang on both sides, and each seed played from both ends.
import { answerByOdds } from '../../src/ai/scoring/appraisal';
import { startBattle, submit, whoDecides } from '../../src/battle/battle';
import { seededDice } from '../../src/rules/dice';
import { builtInGangs, standardLevels } from '../../src/ruleset/catalogue';
import { RULESET } from '../../src/ruleset/ruleset';
import { skirmish } from '../../src/ruleset/skirmish';

const setups = new Map();

/** Every gang comes round on every map. */
function setupFor(pair) {
  const [gangs, levels] = [builtInGangs(), standardLevels()];
  const key = pair % (gangs.length * levels.length);
  if (!setups.has(key)) {
    const seats = [0, 1].map((team) => ({ gang: gangs[key % gangs.length].value, team, controller: 'normal' }));
    setups.set(key, skirmish(levels[Math.floor(key / gangs.length)].value.file, seats));
  }
  return setups.get(key);
}

/** `players` are two functions from a table and a question to a command. It gives the winner's place among them. */
export function mirrorBattle(players, seed, index) {
  let { battle } = startBattle(RULESET, setupFor(index >> 1), seededDice(`${seed}/${index >> 1}`));
  const placeOf = (side) => (side + index) % 2;
  while (!battle.world.result) {
    const [{ world }, question] = [battle, battle.pending?.question ?? null];
    const command = players[placeOf(world.side[whoDecides(world, question)])]({ world, ruleset: RULESET }, question);
    const outcome = submit(RULESET, battle, command);
    if (outcome.refusal) throw new Error(`${JSON.stringify(command)}: ${outcome.refusal}`);
    battle = outcome.battle;
  }
  const { world } = battle;
  return { winner: world.result.winner === null ? null : placeOf(world.result.winner), world, placeOf };
}

export const playerOf = (act) => (table, question) =>
  question
    ? { type: 'answer', fighter: question.fighter, choice: answerByOdds(table, question) }
    : act(table, table.world.activation);
