// The campaign knows no maps or scenarios, so a battle that the GM stages is tried out before it is taken.
import { startBattle } from '../../battle/battle';
import type { StagedFight } from '../../campaign/gm/stage';
import type { Fight } from '../../campaign/state/waiting';
import type { Game } from '../../campaign/step';
import { submit } from '../../campaign/submit';
import { InputError } from '../../content/inputError';
import { seededDice } from '../../rules/dice';
import { RULESET } from '../../ruleset/ruleset';
import { scenarioNamed } from '../../ruleset/scenarios';
import { setupOf } from './staging';

export const hasCage = (scenario: string) => scenarioNamed(scenario).value.props.some(({ kind }) => kind === 'cage');

export function whyNotStage(game: Game, staged: StagedFight) {
  try {
    const { name, creatures } = scenarioNamed(staged.scenario).value;
    if (creatures && staged.sides[1].gang) return `${name} is fought against creatures or strangers, not a gang.`;
    if (staged.prisoner && !hasCage(staged.scenario)) return `${name} has no cage for a prisoner.`;
    const outcome = submit(game, { type: 'stage', ...staged });
    if ('refusal' in outcome) return outcome.refusal;
    const fight = outcome.campaign.fights.at(-1) as Fight;
    startBattle(RULESET, setupOf({ ...game, ...outcome }, fight, true), seededDice(fight.seed));
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
