import { chooseCommand } from '../../../src/ai/opponents';
import { controllerOf, startBattle, submit } from '../../../src/battle/battle';
import { newRecord, recorded } from '../../../src/replay/record';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { summaryOf } from '../../../src/storage/battles';
import { setupOf } from '../inputs';

/** A battle as the game saves it, which `normal` has played for both sides until a round begins. */
export function savedBattle(size, seed, controllers, round = 1) {
  const setup = setupOf(size, seed, controllers);
  const opening = startBattle(RULESET, setup, seededDice(seed));
  let [{ battle }, record] = [opening, newRecord(setup, seed, opening)];
  while (battle.world.round < round) {
    const { world, pending } = battle;
    const question = pending?.question ?? null;
    const command = chooseCommand('normal', { world, ruleset: RULESET }, question);
    const outcome = submit(RULESET, battle, command);
    if (outcome.battle.world.result) break;
    record = recorded(record, command, controllerOf(world, question), outcome);
    battle = outcome.battle;
  }
  const id = [size.name, seed, ...controllers, round].join('-').replace(/[^\w-]/g, '');
  return { record, summary: summaryOf(id, 1, record, battle.world) };
}
