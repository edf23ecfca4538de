import type { Command } from '../battle/commands/command';
import type { Question } from '../battle/questions';
import type { World } from '../battle/world';
import type { Fixtures, Thinker } from './ai.worker';
import { employ } from './employ';

/** The AIs, thinking in a worker so that the page never waits on them. */
export class Computer {
  private readonly thinker = employ<Thinker>(
    new Worker(new URL('./ai.worker.ts', import.meta.url), { type: 'module' }),
    'The computer player stopped working.',
  );
  private sent: Fixtures | undefined;

  choose(ai: string, { terrain, fighter, terms, ...rest }: World, question: Question | null): Promise<Command> {
    if (this.sent?.terrain !== terrain || this.sent.fighter !== fighter || this.sent.terms !== terms) {
      this.sent = { terrain, fighter, terms };
      this.thinker.remote.furnish(this.sent);
    }
    return this.thinker.reply<Command>(this.thinker.remote.choose(ai, rest, question));
  }

  close() {
    this.thinker.dismiss();
  }
}
