// All that a screen knows of a running battle. Everything is plain JSON, and no answer is assumed to be immediate.
import type { AnyCommand } from '../battle/commands/anyCommand';
import type { Command } from '../battle/commands/command';
import type { BattleEvent } from '../battle/events';
import type { Question } from '../battle/questions';
import type { Setup } from '../battle/setup';
import type { BattleRecord } from '../replay/record';

export interface News {
  events: BattleEvent[];
  question: Question | null;
  /** Why undo is not possible, or null if it is. */
  whyNotUndo: string | null;
  /** False when the browser would not store the battle. */
  saved: boolean;
}

export type Reply = News | { refusal: string };

/** The whole battle again. Its first `kept` events are as they were. */
export type Retelling = News & { kept: number };
export type Revision = Retelling | { refusal: string };

export interface Host {
  /** The battle so far, from its first event. */
  join(): Promise<News & { setup: Setup }>;
  /** A person's command, or the GM's. */
  send(command: AnyCommand): Promise<Reply>;
  /** Has the AI whose decision it is make one command, or a named AI make a person's. */
  prompt(ai?: string): Promise<Reply>;
  /** Takes back a person's last command. */
  undo(): Promise<Revision>;
  /** Null until the battle is over. */
  revealSeed(): Promise<string | null>;
  close(): void;
}

export type Annotations = Partial<Pick<BattleRecord, 'name' | 'notes' | 'postbag'>>;

/** What only the GM may ask of a battle. */
export interface Chair {
  /** Gives an order to whoever is to act, even one of the computer's fighters. */
  command(order: Command): Promise<Reply>;
  /** Goes back to before the command that this event belongs to. */
  rewind(event: number): Promise<Revision>;
  /** Goes back as a rewind does, and gives that command again with other faces on one roll. */
  overrule(event: number, faces: number[]): Promise<Revision>;
  /** Secrets and seed included. */
  wholeRecord(): Promise<BattleRecord>;
  annotate(change: Annotations): Promise<void>;
}
