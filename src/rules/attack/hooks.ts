// What a trait may change while an attack is planned. Hooks edit a draft; they never roll or touch the world.
// Order: the weapon's traits (for `defend`, those of the weapons in hand), the armour's, the fighter's own, then the
// battle's conditions. The attacker's hooks run before the target's.

import type { Amount } from '../../content/amount';
import type { Kit, Stats } from '../../content/gang';
import type { HouseRules } from '../../content/houseRules';
import type { Weapon } from '../../content/items';
import type { Body } from '../body';
import type { Modifier, Threshold } from '../roll';
import type { Steps } from '../steps/coreSteps';

/** A fighter as an attack sees it. Weapons are named by their place in `kit.weapons`. */
export interface Combatant {
  kit: Kit;
  body: Body;
  held: readonly number[];
  jammed: readonly number[];
  /** Dies at its last wound, with no injury roll. */
  expendable: boolean;
}

export interface ShotDraft {
  readonly weapon: Weapon;
  readonly moved: boolean;
  readonly reaction: 'watch' | 'charge' | undefined;
  hit: Modifier[];
  /** The names of rules that let a miss be rolled again. */
  rerolls: string[];
  /** Changes the hit that a natural 6 scores. */
  critical?: (strike: StrikeDraft) => void;
  /** Forces a footing test at a ledge on any hit. */
  knockBack?: Modifier;
}

export interface StrikeDraft {
  readonly kind: 'shot' | 'melee' | 'fall';
  cause: string;
  strength: number;
  woundRolls: Amount;
  damage: Amount;
  saveMod: number;
  save: Modifier[];
  saveDice: number;
  /** Each replaces the usual number. */
  wound?: Threshold;
  out?: Threshold;
}

export interface FightDraft {
  weaponSkill: Modifier[];
  score: Modifier[];
  /** Earns the extra die for two weapons. */
  paired: boolean;
  parries: number;
  /** Parries that count only against an opponent who has no full ones. */
  lesserParries: number;
  unparryable: boolean;
  fumbleCost: number;
}

export interface AttackHooks {
  stats?(stats: Stats): void;
  /** The bearer shoots. */
  shoot?(shot: ShotDraft): void;
  /** The bearer fights, holding the weapon. */
  fight?(fight: FightDraft): void;
  /** The bearer fights, carrying the weapon in hand or not. */
  burden?(fight: FightDraft): void;
  /** The bearer scores a hit. */
  strike?(strike: StrikeDraft): void;
  /** The bearer takes a hit. */
  defend?(strike: StrikeDraft): void;
  /** Adds, drops or replaces steps of an attack that the bearer is part of. */
  steps?(steps: Steps): Steps;
}

export interface AttackContext<Hooks = AttackHooks> {
  ruleset: { traits: Readonly<Record<string, Hooks>>; steps: Steps };
  houseRules: HouseRules;
  conditions: readonly string[];
}

/** The hooks in force for a fighter using some of its weapons, in the order that they run. */
export function hooksOf<Hooks>(
  { ruleset, conditions }: AttackContext<Hooks>,
  { kit }: Combatant,
  slots: readonly number[],
): Hooks[] {
  const ids = slots
    .flatMap((slot) => kit.weapons[slot].traits)
    .concat(kit.armour?.traits ?? [], kit.traits, conditions);
  return ids.map((id) => ruleset.traits[id]);
}

export function statsOf(context: AttackContext, fighter: Combatant): Stats {
  const stats = { ...fighter.kit.stats };
  for (const hooks of hooksOf(context, fighter, [])) hooks.stats?.(stats);
  return stats;
}

export function stepsFor(context: AttackContext, fighters: readonly Combatant[]) {
  const hooks = new Set(fighters.flatMap((fighter) => hooksOf(context, fighter, fighter.held)));
  return [...hooks].reduce((steps, trait) => trait.steps?.(steps) ?? steps, context.ruleset.steps);
}
