import { expose } from 'comlink';
import { chooseCommand } from '../ai/opponents';
import type { Question } from '../battle/questions';
import type { World } from '../battle/world';
import { loadBooks } from '../ruleset/books/library';
import { RULESET } from '../ruleset/ruleset';

/** The parts of a world that seldom change. Keeping the same objects keeps the caches that hang on them. */
export type Fixtures = Pick<World, 'terrain' | 'fighter' | 'terms'>;

let fixtures: Fixtures;

const thinker = {
  furnish(latest: Fixtures) {
    fixtures = latest;
  },
  async choose(ai: string, rest: Omit<World, keyof Fixtures>, question: Question | null) {
    const world = { ...rest, ...fixtures };
    await loadBooks(world.terms.books);
    return chooseCommand(ai, { world, ruleset: RULESET }, question);
  },
};
export type Thinker = typeof thinker;

expose(thinker);
