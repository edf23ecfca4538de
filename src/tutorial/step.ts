import type { Command } from '../battle/commands/command';
import type { Order } from '../battle/commands/handlers';
import type { BattleEvent } from '../battle/events';
import type { FighterId, Table } from '../battle/world';
import type { Intent } from '../present/guide/guidance';

export const LESSONS = ['Move', 'Cover', 'Shoot', 'Overwatch', 'Charge', 'Morale'] as const;

/** The parts of the HUD that a card can point at. */
export type Part = 'order' | 'goal' | 'odds' | 'confirm' | 'watch' | 'overwatch';

/** What the player must do next, which the screen words for the input in use. */
export type Knack = 'move' | 'aim' | 'attack' | 'pickWatch' | 'watch' | 'pickCharge' | 'answer';

export interface Card {
  /** `*Stars*` mark the words to stress. A function quotes the real odds. */
  text: string | ((table: Table) => string);
  knack?: Knack;
  parts?: Part[];
  /** Where to point on the board: at cells by name, or at a fighter. */
  cells?: string[];
  fighter?: FighterId;
}

export interface Task {
  ask: Card;
  /** Takes the place of `ask` once the player has picked this action and target. */
  picked?: Card & { intent: Intent };
  /** Every command that keeps the lessons on course. */
  permitted(table: Table): Command[];
  /** Said to any other command. */
  instead(command: Command): string;
}

/** A stop in the guided battle. Where it falls is told by the events alone, so nothing else need be saved. */
export interface Step {
  lesson: (typeof LESSONS)[number];
  round: number;
  /** In whose activation it falls. */
  actor: FighterId;
  /** The event of that activation after which it begins, if not from the start. */
  after?(event: BattleEvent): boolean;
  /** To be read first, while the enemy waits. */
  notes?: Card[];
  /** Shown with no pause. */
  caption?: Card;
  task?: Task;
  /** What the enemy does. */
  order?(table: Table): Order;
  /** Every face that this step's command will roll. */
  dice?(command: Command): number[];
}

export const textOf = ({ text }: Card, table: Table) => (typeof text === 'string' ? text : text(table));
