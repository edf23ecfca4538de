// A worker's side of `employAtTable`.
import type { World } from '../../battle/world';
import { loadBooks } from '../../ruleset/books/library';
import { RULESET } from '../../ruleset/ruleset';

/** The parts of a world that seldom change. Keeping the same objects keeps the caches that hang on them. */
type Fixtures = Pick<World, 'terrain' | 'fighter' | 'terms'>;

let fixtures: Fixtures;
let world: World;

export const tableKeeper = {
  furnish(latest: Fixtures) {
    fixtures = latest;
  },
  lay(rest: Omit<World, keyof Fixtures>) {
    world = { ...rest, ...fixtures };
  },
};
export type TableKeeper = typeof tableKeeper;

/** The table that the present job is about. */
export async function laidTable() {
  const table = { world, ruleset: RULESET };
  await loadBooks(world.terms.books);
  return table;
}
