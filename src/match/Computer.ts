import { wrap } from 'comlink';
import type { Command } from '../battle/commands/command';
import type { Question } from '../battle/questions';
import type { World } from '../battle/world';
import type { Fixtures, Thinker } from './ai.worker';

/** The AIs, thinking in a worker so that the page never waits on them. */
export class Computer {
  private readonly worker = new Worker(new URL('./ai.worker.ts', import.meta.url), { type: 'module' });
  private readonly thinker = wrap<Thinker>(this.worker);
  private readonly death = new Promise<never>((_, fail) => {
    this.worker.onerror = () => fail(new Error('The computer player stopped working.'));
  });
  private sent: Fixtures | undefined;

  constructor() {
    // It is reported by the next `choose`.
    this.death.catch(() => {});
  }

  choose(ai: string, { terrain, fighter, terms, ...rest }: World, question: Question | null): Promise<Command> {
    if (this.sent?.terrain !== terrain || this.sent.fighter !== fighter || this.sent.terms !== terms) {
      this.sent = { terrain, fighter, terms };
      this.thinker.furnish(this.sent);
    }
    return Promise.race([this.thinker.choose(ai, rest, question), this.death]);
  }

  close() {
    this.worker.terminate();
  }
}
