import type { BattleHooks } from '../battle/hooks';
import type { Kit } from '../content/gang';
import type { KitHooks } from '../gang/equip';
import type { AttackHooks } from '../rules/attack/hooks';
import type { Matter } from './matters';

/** A quality, skill, mark or condition: what players read about it, and its hooks. */
export interface Trait extends AttackHooks, BattleHooks, KitHooks {
  name: string;
  summary: string;
  /** It works between the battles of a campaign, and does nothing in a skirmish. */
  campaignOnly?: true;
  /** For a mark: what follows a fighter's name as it is gained, and as it is shed. */
  gained?: string;
  shed?: string;
  /** What the board calls out when its ability is used or it befalls someone, if not its name. */
  calls?: { abilityUsed?: string; befell?: string };
  /** For a mark that a harmless weapon gives: what the weapon does, as in "83% to web". */
  verb?: string;
  /** For a mark whose step may spoil a shot at its bearer: what the odds panel says that it does, and on what roll. */
  foils?: { effect: string; on: string };
  /** For a weapon's quality: the ids of others that it stands in for, or `cover`, `miss` or `throw` for what its figures would say of those. */
  restates?: readonly string[];
  /** For a rule: it lets guns be fired from a melee, which the card then says. */
  opensMelees?: true;
  /** For a rule in force: what it makes of the glossary's terms and of other traits, by name, with any new name. */
  rewords?: Record<string, string | { title: string; text: string }>;
  /** A book's rule for everyone in a battle under it. One that names a matter gives way to an earlier book's. */
  inForce?: true | Matter;
  /** For such a rule: a copy of a kit as the rule has it. It runs once, as the battle is set up. */
  refit?(kit: Kit, rules: readonly string[]): Kit;
}

export type Traits = Record<string, Trait>;

export const betweenBattles = (name: string, summary: string): Trait => ({ name, summary, campaignOnly: true });
