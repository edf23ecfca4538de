import type { AttackHooks } from '../rules/attack/hooks';
import type { Steps } from '../rules/steps/coreSteps';

/** What a trait may change outside an attack. They run in the same order as attack hooks. */
export interface BattleHooks {
  /** The bearer readies a weapon to fire. */
  brace?(stance: { stationary: boolean }): void;
}

export interface Ruleset {
  traits: Readonly<Record<string, AttackHooks & BattleHooks>>;
  steps: Steps;
}
