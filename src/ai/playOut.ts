import { type Battle, type Progress, submit, whoDecides } from '../battle/battle';
import type { Command } from '../battle/commands/command';
import type { Ruleset } from '../battle/hooks';
import { chooseCommand } from './opponents';

/** Lets the AIs play a battle to its end, and yields each command with what came of it. */
export function* playOut(ruleset: Ruleset, start: Battle): Generator<Progress & { command: Command }> {
  for (let battle = start; ; ) {
    const { world } = battle;
    const question = battle.pending?.question ?? null;
    const decider = whoDecides(world, question);
    if (decider === undefined) return;
    const command = chooseCommand(world.controller[decider], { world, ruleset }, question);
    const outcome = submit(ruleset, battle, command);
    if ('refusal' in outcome)
      throw new Error(`The ${world.controller[decider]} AI sent ${JSON.stringify(command)}: ${outcome.refusal}`);
    battle = outcome.battle;
    yield { ...outcome, command };
  }
}
