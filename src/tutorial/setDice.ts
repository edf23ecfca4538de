// The lessons' dice are set, so that what each one tells of comes about. The battle's seed takes over afterwards.
import { type Battle, type Progress, startBattle, submit } from '../battle/battle';
import type { Command } from '../battle/commands/command';
import type { BattleEvent } from '../battle/events';
import type { Setup } from '../battle/setup';
import { type DiceState, scriptedDice } from '../rules/dice';
import { RULESET } from '../ruleset/ruleset';
import { stepAt } from './progress';
import { INITIATIVE_DICE } from './setup';

const restoring = (dice: DiceState, { battle, events }: Progress) => ({ battle: { ...battle, dice }, events });

export const startLessons = (setup: Setup, dice: DiceState) =>
  restoring(dice, startBattle(RULESET, setup, scriptedDice(INITIATIVE_DICE)));

/** `events` are those of the battle so far. */
export function submitInLessons(battle: Battle, events: readonly BattleEvent[], command: Command) {
  const faces = stepAt(battle.world, events)?.dice?.(command);
  if (!faces) return submit(RULESET, battle, command);
  const outcome = submit(RULESET, { ...battle, dice: scriptedDice(faces) }, command);
  return 'refusal' in outcome ? outcome : restoring(battle.dice, outcome);
}
