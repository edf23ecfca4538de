import type { Command } from '../../battle/commands/command';
import type { Question } from '../../battle/questions';
import type { World } from '../../battle/world';
import type { Thinker } from './ai.worker';
import { employAtTable } from './employAtTable';

/** The AIs, thinking in a worker so that the page never waits on them. */
export class Computer {
  private readonly thinker = employAtTable<Thinker>(
    'The computer player',
    () => new Worker(new URL('./ai.worker.ts', import.meta.url), { type: 'module' }),
  );

  choose(ai: string, world: World, question: Question | null) {
    return this.thinker.askAbout<Command>(world, (thinker) => thinker.choose(ai, question));
  }

  close() {
    this.thinker.dismiss();
  }
}
