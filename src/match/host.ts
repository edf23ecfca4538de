// All that a screen knows of a running battle. Everything is plain JSON, and no answer is assumed to be immediate.
import type { Command } from '../battle/commands/command';
import type { BattleEvent } from '../battle/events';
import type { Setup } from '../battle/setup';
import type { Question } from '../battle/turn';

export interface News {
  events: BattleEvent[];
  question: Question | null;
  /** Why undo is not possible, or null if it is. */
  whyNotUndo: string | null;
  /** False when the browser would not store the battle. */
  saved: boolean;
}

export type Reply = News | { refusal: string };

export interface Host {
  /** The battle so far, from its first event. */
  join(): Promise<News & { setup: Setup }>;
  /** A person's command. */
  send(command: Command): Promise<Reply>;
  /** Has the AI whose decision it is make one command. */
  prompt(): Promise<Reply>;
  /** The news is the whole battle again, without the last command. */
  undo(): Promise<Reply>;
  /** Null until the battle is over. */
  revealSeed(): Promise<string | null>;
  close(): void;
}
