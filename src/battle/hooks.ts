// What a trait may change outside an attack. These run in the same order as attack hooks.

import type { Arm } from '../content/arms';
import type { Kit } from '../content/gang';
import type { StrikeDraft, TestDraft } from '../rules/attack/drafts';
import type { AttackContext, AttackHooks, Combatant } from '../rules/attack/hooks';
import type { Lingering, Modifier, Threshold } from '../rules/roll';
import type { Steps } from '../rules/steps/coreSteps';
import type { Ability } from './abilities/ability';
import type { BattleEvent } from './events';
import type { Burst } from './queries/bursts';
import type { Straying } from './queries/straying';
import type { Turn } from './turn';
import type { FighterId, Gun, Table, Trap } from './world';

export interface Stance {
  readonly weapon: Arm;
  /** It cannot be fired after moving. */
  stationary: boolean;
  /** Firing it ends the activation. */
  roots: boolean;
  firesOnTheRun: boolean;
  /** It can be fired from a melee: at anyone, or only outwards and at the price of a free hit from each opponent. */
  inMelee?: 'freely' | 'outwards';
  /** What stops it being fired just now, as in "is getting up". */
  barred?: string;
  /** It cannot be fired at a charger. */
  slow?: true;
  /** It can be used only after a move. */
  needsRunUp?: true;
}

export interface Stride {
  run: number;
  /** How far a walk takes it, where that is not the usual. A charge is twice as far. */
  walk?: number;
  /** How far it may go and still shoot. */
  keeps: number;
  /** The mark that it gains by going further. */
  mark?: string;
  /** The mark that it gains by moving at all. */
  moving?: string;
  /** What stops it starting an attack or reacting to one, as in "Vex is blinded". */
  unable?: string;
  /** What stops it charging, in the same form. */
  noCharge?: string;
}

export interface Upshot {
  /** A mark that it loses. */
  sheds?: string;
  /** It loses the activation. */
  idles?: true;
  /** It spends the activation going for the nearest enemy. */
  rages?: true;
  /** It spends the activation attacking whoever is nearest, friend or foe. */
  lashesOut?: true;
  /** A hit that it takes: this one, or one from whatever gave it the mark of this name. */
  harm?: StrikeDraft | string;
  lingering?: Lingering;
}

/** A roll that a fighter must make as its activation begins, or as the round ends. */
export interface Trial {
  cause: string;
  /** With none, it fails. */
  test?: Threshold | Pick<TestDraft, 'stat' | 'against'>;
  /** The test is of 2D6, and a friend in contact adds its Strength. */
  aided?: true;
  /** It is made only by a fighter who is free to move and can see an enemy. */
  needsQuarry?: true;
  pass: Upshot;
  fail: Upshot;
}

export interface Preparation {
  /** A D6 gives the fighter one of these marks, or none for a null. */
  tables: { cause: string; marks: readonly (string | null)[] }[];
  /** Marks for everyone on its side. */
  shares: string[];
}

/** The test that a fighter forces on an enemy in a charge. */
export interface Dread {
  cause: string;
  modifiers: Modifier[];
  /** An enemy who fails it when charged is broken. */
  breaks: boolean;
}

/** A roll after the battle. Each band gives its mark to totals from `least` up, and the last that fits counts. */
export interface Sequel {
  cause: string;
  /** A roll that spares it altogether. */
  spared?: Threshold;
  modifiers: Modifier[];
  bands: readonly { least: number; mark: string }[];
}

export type Feat =
  | 'leap'
  | 'grapnel'
  | 'treat'
  | 'seeThroughSmoke'
  | 'actFirst'
  | 'fastDraw'
  | 'infiltrate'
  | 'sneakUp'
  | 'pickTargets'
  | 'trustFriends'
  | 'heldFast'
  | 'scan'
  | 'scream'
  | 'stum'
  | 'heal';

export interface BattleHooks {
  /** The bearer readies a weapon to fire. */
  brace?(stance: Stance): void;
  stride?(stride: Stride, kit: Kit): void;
  /** Whether the bearer can bring the weapon to bear on a cell that is so far east and south of it. */
  arc?(weapon: Arm, dx: number, dy: number): boolean;
  /** Before initiative is rolled. `side` is the bearer's whole side. */
  prepare?(preparation: Preparation, side: readonly Combatant[]): void;
  activate?(fighter: Combatant, context: AttackContext): Trial | undefined;
  endRound?(fighter: Combatant, context: AttackContext): Trial | undefined;
  /** For a slight mark that a fight leaves: the share of its bearer's worth that the computer takes it to cost. */
  hampers?: number;
  /** For a mark: when it wears off. */
  lapses?: readonly ('activationStart' | 'activationEnd' | 'felled')[];
  /** While the bearer stands, these apply to everyone on its side. */
  leadInitiative?(parts: Modifier[]): void;
  leadTest?(test: TestDraft): void;
  /** Adds to the modifiers of an enemy's test to spot the bearer. */
  lurk?(modifiers: Modifier[], kit: Kit, where: { cover: number; running: boolean }): void;
  dread?(charging: boolean): Dread | undefined;
  feat?(feat: Feat, fighter: Combatant): boolean;
  /** The bearer's Leadership while a hated enemy is in sight. */
  hatefulLeadership?: number;
  /** A Down bearer makes no recovery roll, and cannot be treated. */
  staysDown?: true;
  /** The weapon's blast leaves a cloud of smoke. */
  smokes?: true;
  /** The weapon's blast leaves a cloud of this colour, which gives its affliction to whoever is in it. */
  lingers?: string;
  /** For a grapnel: how many cells it reaches, where that is not the usual. */
  hauls?: number;
  /** Whether the bearer is sure to spot somebody who is so far off, even through walls. */
  scans?(gap: number, quarry: Kit): boolean;
  /** Where the bearer's blast lands if it misses. The last to have a say counts. */
  strays?: Straying;
  /** The bearer's template has gone off over these cells, and has yet to hit anyone. */
  leaves?(turn: Turn, burst: Burst, cells: readonly number[]): void;
  /** The weapon raises no alarm. */
  silent?: true;
  /** The weapon's user is hit in turn by a moving vehicle, or by a beast if it is as light as a bike. */
  recoils?: true;
  /** The weapon's user rides whoever has this mark from it. */
  latches?: string;
  /** The mark that the bearer's riders have. */
  lends?: string;
  /** The mark that the bearer leaves on one whom it hits in a fight, or takes out. */
  infects?: { mark: string; on: 'hit' | 'out' };
  /** For a mark: what comes of it once the battle is over. */
  sequel?(fighter: Combatant, tended: boolean): Sequel;
  /** As the bearer dies, its master must dodge this weapon. */
  bursts?: true;
  /** For a condition: what it does to the battle as a whole. */
  setting?: 'flames' | 'base' | 'stealth';
  /** For a condition: a hit on everyone, unless this roll is passed as the round ends. */
  looms?: { safe: Threshold; hit(): StrikeDraft };
  /** For a condition: it changes each test to spot somebody. */
  dims?: Modifier;
  /** For a book's rule: what the odds panel should say of the cost of firing a gun this way. */
  caveat?(table: Table, fighter: FighterId, gun: Gun): string | undefined;
  /** Rolls for whether the bearer sees a hidden trap that it is about to set off. */
  notices?(turn: Turn, fighter: FighterId, trap: Trap, running: boolean): boolean;
  ability?: Ability;
  /** For a book's rule: it is shown each event once the deed that made it is done, and may roll and emit more. */
  follows?(turn: Turn, event: BattleEvent): void;
}

export interface Ruleset {
  traits: Readonly<Record<string, AttackHooks & BattleHooks & { name: string }>>;
  /** The traits that a whole battle can have. */
  conditions: readonly string[];
  steps: Steps;
}
