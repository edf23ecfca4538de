// The drafts that hooks edit. A planner then fixes every number.

import type { Amount } from '../../content/amount';
import type { Arm } from '../../content/arms';
import type { Weapon } from '../../content/items';
import type { Modifier, Threshold } from '../roll';
import type { Role } from '../sequence/sequence';
import type { Attack } from '../steps/attack';
import type { Hazard } from '../steps/hazard';
import type { Injuries } from '../steps/injure';
import type { Strike } from '../steps/strike';
import type { Suppression } from '../steps/suppression';
import type { FireMode } from './fireModes';
import type { Combatant } from './hooks';

export interface TestDraft {
  /** What it is for, such as `footing`, `fire` or `fear`. */
  readonly against: string;
  readonly stat: 's' | 't' | 'i' | 'ld';
  modifiers: Modifier[];
  /** Stands in for the characteristic. */
  basis?: Modifier;
  /** The rule that re-rolls a failure. */
  reroll?: string;
  /** The rule that passes it with no roll, and its trait if that is then used up. */
  waiver?: { cause: string; trait?: string };
  /** Against an affliction: a D6 that comes first, and keeps it off altogether. */
  ward?: Threshold;
}

export interface ShotDraft {
  readonly weapon: Arm;
  readonly mode: FireMode;
  readonly moved: boolean;
  readonly ran: boolean;
  readonly reaction: 'watch' | 'charge' | undefined;
  cover: number;
  hiding: boolean;
  hit: Modifier[];
  /** Penalties to hit that come from the target's situation. */
  veils: Modifier[];
  /** A penalty that applies only to a target in the open, with no veil. */
  lastResort?: Modifier;
  seesInDark: boolean;
  /** It needs no roll to hit. */
  sure?: true;
  /** Lowers the target's cover by one step. */
  infraRed?: boolean;
  /** Replaces the usual number to hit, and nothing modifies it. */
  fixed?: Threshold;
  /** What a shot at a charger needs. */
  snap: Threshold;
  /** The names of rules that let a miss, or only a natural 1, be rolled again. */
  rerolls: string[];
  rerollsOfOne: string[];
  evasions: Threshold[];
  hitsPerShot: number;
  hitsPerSix: number;
  /** Under a template: the least that a rolled number of hits counts as, and further hits on the nearest fighter. */
  fewestHits: number;
  hitsOnNearest: number;
  /** Changes the hit that a natural 6 scores. */
  critical?: (strike: StrikeDraft) => void;
  /** Changes every hit that it scores. */
  aimed?: (strike: StrikeDraft, victim: Combatant) => void;
  /** Forces a footing test at a ledge on any hit. */
  knockBack?: Modifier;
  /** A mark that a hit leaves, unless an Initiative test `against` it is passed. With `hurts`, one more hit comes too. */
  affliction?: {
    mark: string;
    cause: string;
    against?: string;
    /** What is tested in place of Initiative. With none, only a ward or a waiver is any help. */
    stat?: 'ld' | 'none';
    lesser?: string;
    hurts?: true;
  };
  /** How far off the target is, where a book needs to know. */
  readonly cells?: number;
  /** Stands in for the number to hit, if it is better. */
  atWorst?: Threshold;
  /** Under a template: the victim's cover from where it starts, which counts for nothing unless a rule says so. */
  readonly screen?: number;
  /** Under a template: the most that a rolled number of hits counts as. */
  mostHits?: number;
  /** A mark that a hit or a near miss leaves, unless the target is waived a test against `pinning`. */
  suppression?: Suppression;
  /** Plans what the weapon in this slot may do to its user. */
  hazard?: (slot: number) => Hazard;
  /** The weapon is gone if it hits. */
  forfeit?: true;
}

/** How far a weapon that has a reach can be thrown. `runUp` is how far its user has just moved. */
export interface ReachDraft {
  readonly weapon: Weapon;
  readonly runUp: number;
  cells: number;
}

export interface AmmoDraft {
  readonly weapon: Arm;
  /** Null if the weapon never fails. */
  basis: Modifier | null;
  modifiers: Modifier[];
  mends: Threshold[];
  /** The names of the spares that it carries. */
  spares: string[];
  explodes: boolean;
  /** How many rolls it makes for each one owed. */
  rolls?: number;
}

export interface StrikeDraft extends Partial<Omit<Injuries, 'fleshWoundLimit'>> {
  /** `area` is a hit under a template, and `mishap` a burn, a web or a weapon exploding. */
  readonly kind: 'shot' | 'area' | 'melee' | 'fall' | 'mishap';
  readonly weapon?: Arm;
  /** For a fall: somebody threw the victim. */
  readonly hurled?: boolean;
  cause: string;
  strength: number;
  highImpact?: true;
  evasions: Threshold[];
  /** What an Initiative test that avoids the whole hit is against. One who is Down gets none. */
  dodge?: string;
  /** It wounds against Leadership instead of Toughness. */
  unnerves?: true;
  woundRolls: Amount;
  /** Replaces the usual number, as `out` does. */
  wound?: Threshold;
  toWound?: Modifier[];
  woundReroll?: string;
  damage: Amount;
  saveMod: number;
  /** No armour is any help. */
  unsaved?: true;
  /** Stands in for the armour, if it is better. */
  saveBasis?: Modifier;
  save: Modifier[];
  saveDice: number;
  wards: Threshold[];
  shrug?: Threshold;
  /** Against a wound pool: the points that it deals in place of D6 + Strength, and whether Toughness is any help. */
  points?: Amount;
  ignoresToughness?: true;
  /** Each in turn may rewrite the finished plan, steps and all. */
  recasts?: ((strike: Strike) => Strike)[];
  /** Stands in for the victim's Toughness. */
  toughness?: number;
  /** Each is given the planned hit in turn, and may add to it or run it within steps of its own. */
  wraps?: ((strike: Strike) => Strike)[];
}

/** How a roll before a fight changes it. */
export interface Twist {
  rivalScore?: Modifier;
  rivalDrops?: true;
  takesHit?: true;
  /** The opponent is run down, for so many wound rolls. */
  tramples?: Amount;
}

/** One side of a planned fight. `weapons` go with its flurry's strikes, and are undefined for bare hands. */
export interface Corner {
  role: Role;
  own: Combatant;
  rival: Combatant;
  weapons: readonly (Arm | undefined)[];
}

export interface FightDraft {
  readonly attacking: boolean;
  readonly charging: boolean;
  readonly attacks: number;
  /** How many enemies engage it, if it is outnumbered. */
  readonly outnumberedBy: number;
  /** The opponent is one that its Hatred would be for. */
  readonly hated: boolean;
  readonly tactic: string | undefined;
  weaponSkill: Modifier[];
  score: Modifier[];
  dice: Modifier[];
  /** The rule that leaves it a single die. */
  oneDie?: string;
  rerollsUpTo: number;
  /** Earns the extra die for two weapons. */
  paired: boolean;
  parries: number;
  /** Parries that count only against an opponent who has no full ones. */
  lesserParries: number;
  cannotParry?: true;
  unparryable: boolean;
  /** The rule that turns its parries into dice, and the one that gives a die when they are cancelled. */
  feint?: string;
  counter?: string;
  /** Destroys a parried weapon, unless that has the tag `proof`. */
  sunder?: { threshold: Threshold; proof: string };
  fumbleCost: number;
  gambits: { cause: string; threshold: Threshold; dice?: number; pass: Twist; fail: Twist }[];
  /** One more hit for any win. */
  bonusHit?: { cause: string; strength: number };
  /** The one hit that a win scores, as it throws the loser. */
  hurl?: { cause: string; strength: number };
  /** Any win scores just one hit. */
  oneHit?: true;
  /** Its bare hands take turns with its weapon. */
  fists?: true;
  /** These change the fight once both sides are planned, as by adding a step and the numbers that it needs. */
  revisions?: ((attack: Attack, corner: Corner) => Attack)[];
  /** A win scores no hits. */
  harmless?: true;
}
