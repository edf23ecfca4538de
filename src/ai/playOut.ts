import { type Battle, controllerOf, type Progress, submit } from '../battle/battle';
import type { Command } from '../battle/commands/command';
import type { Ruleset } from '../battle/hooks';
import { chooseCommand } from './opponents';

/** Lets the AIs play a battle to its end, and yields each command with what came of it. */
export function* playOut(ruleset: Ruleset, start: Battle): Generator<Progress & { command: Command }> {
  for (let battle = start; ; ) {
    const { world } = battle;
    const question = battle.pending?.question ?? null;
    const controller = controllerOf(world, question);
    if (controller === undefined) return;
    const command = chooseCommand(controller, { world, ruleset }, question);
    const outcome = submit(ruleset, battle, command);
    if ('refusal' in outcome)
      throw new Error(`The ${controller} AI sent ${JSON.stringify(command)}: ${outcome.refusal}`);
    battle = outcome.battle;
    yield { battle, events: outcome.events, command };
  }
}
