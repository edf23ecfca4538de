import type { BattleHooks } from '../battle/hooks';
import type { AttackHooks } from '../rules/attack/hooks';

/** A quality, skill or condition: what players read about it, and its hooks. */
export interface Trait extends AttackHooks, BattleHooks {
  name: string;
  summary: string;
}
