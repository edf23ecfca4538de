import { chooseCommand } from '../../ai/opponents';
import { controllerOf, submit } from '../../battle/battle';
import { HUMAN } from '../../battle/setup';
import { InputError } from '../../content/inputError';
import { type BattleRecord, battleFrom, recorded } from '../../replay/record';
import { RULESET } from '../../ruleset/ruleset';
import { CAMPAIGN_AI } from './staging';

/** Plays a battle on from wherever it has got to, with the computer standing in for any people. */
export function finished(begun: BattleRecord) {
  let [record, battle] = [begun, battleFrom(begun)];
  for (;;) {
    const { world } = battle;
    const question = battle.pending?.question ?? null;
    const controller = controllerOf(world, question);
    if (controller === undefined) return record;
    if (world.typing)
      throw new InputError('The dice of that battle are being typed in. Switch that off at the GM’s desk first.');
    const ai = controller === HUMAN ? CAMPAIGN_AI : controller;
    const command = chooseCommand(ai, { world, ruleset: RULESET }, question);
    const outcome = submit(RULESET, battle, command);
    if ('refusal' in outcome) throw new Error(`The ${ai} AI sent ${JSON.stringify(command)}: ${outcome.refusal}`);
    [record, battle] = [recorded(record, command, ai, outcome), outcome.battle];
  }
}
