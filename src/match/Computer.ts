import type { Command } from '../battle/commands/command';
import type { Question } from '../battle/questions';
import type { World } from '../battle/world';
import type { Fixtures, Thinker } from './ai.worker';
import { employ } from './employ';

/** The AIs, thinking in a worker so that the page never waits on them. */
export class Computer {
  private sent: Fixtures | undefined;
  private readonly thinker = employ<Thinker>({
    name: 'The computer player',
    start: () => new Worker(new URL('./ai.worker.ts', import.meta.url), { type: 'module' }),
    brief: async () => {
      this.sent = undefined;
    },
  });

  choose(ai: string, { terrain, fighter, terms, ...rest }: World, question: Question | null): Promise<Command> {
    return this.thinker.ask<Command>((thinker) => {
      if (this.sent?.terrain !== terrain || this.sent.fighter !== fighter || this.sent.terms !== terms) {
        this.sent = { terrain, fighter, terms };
        thinker.furnish(this.sent);
      }
      return thinker.choose(ai, rest, question);
    });
  }

  close() {
    this.thinker.dismiss();
  }
}
