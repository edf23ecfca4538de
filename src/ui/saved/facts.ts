// What the library says of a battle, all of which can be searched.
import { keyOf } from '../../orders/reading/Glossary';
import { bookName } from '../../ruleset/books/library';
import type { BattleSummary } from '../../storage/battleShelves';
import { savedAtText } from '../common/savedAt';

export const nameOf = ({ name, sides }: BattleSummary) => name || sides.join(' v ');

function progressOf({ over, round }: BattleSummary) {
  if (over) return `Finished in round ${round}`;
  return round ? `In round ${round}` : 'Deploying';
}

function copyOf({ seenBy, watchOnly }: BattleSummary) {
  if (seenBy) return `As seen by ${seenBy}`;
  return watchOnly && 'Players’ copy';
}

export const factsOf = (battle: BattleSummary) =>
  [
    progressOf(battle),
    copyOf(battle),
    battle.scenario,
    battle.level,
    ...(battle.books ?? []).map(bookName),
    savedAtText(battle.savedAt),
  ]
    .filter(Boolean)
    .join(' · ');

export const searchTextOf = (battle: BattleSummary) => keyOf([battle.name, ...battle.sides, factsOf(battle)].join(' '));

/** Every word must be there, in any order. */
export function matcher(query: string) {
  const words = query.split(/\s+/).map(keyOf);
  return (text: string) => words.every((word) => text.includes(word));
}
