import type { BattleHooks } from '../battle/hooks';
import type { KitHooks } from '../gang/equip';
import type { AttackHooks } from '../rules/attack/hooks';

/** A quality, skill or condition: what players read about it, and its hooks. */
export interface Trait extends AttackHooks, BattleHooks, KitHooks {
  name: string;
  summary: string;
}
