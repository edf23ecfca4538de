// Groups an order's tokens into clauses of one verb each. Within a clause, the order of the words does not matter.
import type { Verb } from '../order';
import { isStrange, linkOf, type Token, verbOf } from './tokens';

export interface Clause {
  verb?: Verb;
  ability?: string;
  /** It is to be done if the one before cannot be. */
  fallback: boolean;
  /** Each with only the meaning that fits its place. */
  tokens: Token[];
}

/** Before a verb, a word is a verb if it can be; after "with", a weapon; and otherwise a fighter. */
function settled(token: Token, clause: Clause): Token {
  const { word, fighters, slots, gang, ...bare } = token;
  const wielded = clause.tokens.some((earlier) => linkOf(earlier) === 'with') || clause.verb === 'draw';
  if (wielded && slots) return { ...bare, slots };
  if (verbOf(token) && !clause.verb) return { ...bare, word };
  // As in "overwatch covering F12".
  if (verbOf(token) === 'cover' && clause.verb === 'watch') return bare;
  if (fighters) return { ...bare, fighters };
  if (word) return { ...bare, word };
  return slots ? { ...bare, slots } : { ...bare, gang };
}

export function clausesOf(tokens: readonly Token[]): Clause[] {
  const clauses: Clause[] = [{ fallback: false, tokens: [] }];
  for (const [place, each] of tokens.entries()) {
    // "Her pistol" is no target.
    if (each.key === 'her' && tokens[place + 1]?.slots) continue;
    const clause = clauses[clauses.length - 1];
    const token = settled(each, clause);
    const [verb, link, { ability }] = [verbOf(token), linkOf(token), token];
    // In "if I can't make it, run", the second choice is what follows the comma.
    const isIdle = (earlier: Token) =>
      ['filler', 'amend'].includes(linkOf(earlier) ?? '') || (clause.fallback && isStrange(earlier));
    const isEmpty = !clause.verb && clause.tokens.every(isIdle);
    if (token.mark === 'colon') continue;
    if (token.mark || link === 'next' || link === 'or') {
      if (isEmpty) clause.fallback ||= link === 'or';
      else clauses.push({ fallback: link === 'or', tokens: [] });
    } else if (verb && clause.verb) clauses.push({ verb, ability, fallback: false, tokens: [] });
    else if (verb) Object.assign(clause, { verb, ability });
    else clause.tokens.push(token);
  }
  return clauses.filter(({ verb, tokens: words }) => verb || words.length);
}
