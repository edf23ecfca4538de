// Which of several books' rules a battle is played by. Where two govern the same matter, the one named first wins.
import type { Setup } from '../../battle/setup';
import type { Kit } from '../../content/gang';
import type { Matter } from '../../traits/matters';
import { RULESET } from '../ruleset';
import { bookOf, isBattleBook, withNeeds } from './library';

type Terms = Setup['terms'];

/** For each matter, the ids of the books that govern it, with the winner first. */
export function claimsOf(ids: readonly string[]) {
  const claims = new Map<Matter, string[]>();
  for (const id of ids)
    for (const { inForce } of Object.values(bookOf(id).traits))
      if (typeof inForce === 'string') claims.set(inForce, [...new Set([...(claims.get(inForce) ?? []), id])]);
  return claims;
}

/** The winner's rules come last, so that its hooks have the last word. */
export function rulesUnder(ids: readonly string[]) {
  const claims = claimsOf(ids);
  return ids
    .toReversed()
    .flatMap((id) =>
      Object.entries(bookOf(id).traits).flatMap(([trait, { inForce }]) =>
        inForce === true || (inForce && claims.get(inForce)?.[0] === id) ? trait : [],
      ),
    );
}

/** A GM's pack has no rules, and a battle holds its items' figures, so only the books that it needs are kept. */
export const battleBooksIn = (ids: readonly string[] = []) => withNeeds(ids).filter(isBattleBook);

export function termsUnder(terms: Terms, wanted: readonly string[]): Terms {
  const { books: _, rules: __, ...plain } = terms;
  const books = battleBooksIn(wanted);
  if (books.length ? terms.rules && books.join() === terms.books?.join() : !terms.books) return terms;
  return books.length ? { ...plain, books, rules: rulesUnder(books) } : plain;
}

const refits = new WeakMap<Kit, Map<string, Kit>>();

/** A kit with the figures that the rules give it. The same kit and rules give the same object, for the AI's caches. */
export function refitted<Equipped extends Kit>(kit: Equipped, rules: readonly string[] = []): Equipped {
  if (kit.refitted || !rules.length) return kit;
  const known = refits.get(kit) ?? new Map<string, Kit>();
  const refit =
    known.get(rules.join()) ??
    rules.reduce<Kit>((sofar, id) => RULESET.traits[id].refit?.(sofar, rules) ?? sofar, { ...kit, refitted: true });
  refits.set(kit, known.set(rules.join(), refit));
  return refit as Equipped;
}

/** As `refitted`, for a gang's books away from any battle. */
export const kitUnder = <Equipped extends Kit>(kit: Equipped, books?: readonly string[]) =>
  refitted(kit, rulesUnder(battleBooksIn(books)));
