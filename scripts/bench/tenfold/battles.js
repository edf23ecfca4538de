// Battles as a player's library would hold them.
import { chooseCommand } from '../../../src/ai/opponents';
import { controllerOf, startBattle, submit } from '../../../src/battle/battle';
import { fightersWhere, isOnBoard, nameOf } from '../../../src/battle/queries/fighters';
import { replayFile } from '../../../src/replay/file';
import { newRecord, recorded } from '../../../src/replay/record';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { setupOf } from '../inputs';

/** Each step of a battle in which the quickest AI stands in for the people. */
function* stepsOf(setup, seed) {
  const opening = startBattle(RULESET, setup, seededDice(seed));
  let [{ battle }, record] = [opening, newRecord(setup, seed, opening)];
  for (;;) {
    yield { world: battle.world, record };
    const question = battle.pending?.question ?? null;
    const controller = controllerOf(battle.world, question);
    if (controller === undefined) return;
    const command = chooseCommand('rush', { world: battle.world, ruleset: RULESET }, question);
    const step = submit(RULESET, battle, command);
    [battle, record] = [step.battle, recorded(record, command, controller, step)];
  }
}

/** A person against the computer, so that the coach has decisions to go over. */
export const finishedBattle = (board, seed) =>
  replayFile([...stepsOf(setupOf(board, seed, ['human', 'normal']), seed)].at(-1).record);

const ORDERS = [
  'advance, shoot if possible',
  'take cover, shoot nearest if possible',
  'hold',
  'charge nearest or advance',
  'shoot or advance',
];

/** Two players' battle at the start of the round in which the shooting begins, and a posted order for everyone in it. */
export function postedRound(board, seed) {
  let start;
  for (const step of stepsOf(setupOf(board, seed, ['human', 'human']), seed)) {
    if (step.record.entries.at(-1).command?.type === 'shoot') break;
    if (step.world.round !== start?.world.round) start = step;
  }
  const { world, record } = start;
  const lines = fightersWhere(world, (id) => isOnBoard(world, id)).map(
    (id) => `${nameOf(world, id)}: ${ORDERS[id % ORDERS.length]}`,
  );
  return { replay: replayFile(record), posts: lines.join('\n') };
}
