// Levels and specialisations as people write them: "Hiding x2", "Rifle (Lasgun*2, Bolter)", or just "Lasgun*2" under Skills.
import { InputError } from '../../../content/inputError';
import { nameKey } from '../../../content/names';
import { learntFrom, learntName } from '../../levels';
import type { ListHeading } from '../headings';
import type { Found, Lexicon } from './Lexicon';
import { type Phrase, phrasesIn } from './phrases';

const entryOf = (name: string, level = 1, speciality?: string) =>
  `${name}${speciality ? ` (${speciality})` : ''}*${level}`;

/** Undefined for a phrase that names no such skill. */
function entriesOf(lexicon: Lexicon, { count, remarks }: Phrase, { shelf, item }: Found, heading: ListHeading) {
  if (shelf !== 'skills') {
    const training = heading === 'skills' && lexicon.find(`${item.name} training`);
    if (training) return [entryOf(training.item.name, count)];
    const covers = (speciality: string) => nameKey(speciality) === nameKey(item.name);
    const skill = heading === 'skills' && lexicon.skills.find(({ specialities }) => specialities?.some(covers));
    return skill ? [entryOf(skill.name, count, item.name)] : undefined;
  }
  const isDeepened = count && lexicon.skills.some(({ levelled, traits }) => levelled && traits.includes(item.id));
  if (!item.levelled && !isDeepened) return;
  const picks = item.specialities && remarks.length ? phrasesIn(remarks[0], lexicon) : [];
  if (!picks.length) return [entryOf(item.name, count)];
  return picks.map((pick) => {
    const isListed = item.specialities?.some((speciality) => nameKey(speciality) === nameKey(pick.name));
    return entryOf(item.name, pick.count ?? count, isListed ? pick.name : (pick.found?.item.name ?? pick.name));
  });
}

export function readLevels(lexicon: Lexicon, phrase: Phrase, found: Found, heading: ListHeading) {
  const entries = entriesOf(lexicon, phrase, found, heading);
  if (!entries) return;
  try {
    const learnt = entries.map((entry) => learntName(learntFrom(lexicon, entry)));
    return { learnt, unread: phrase.remarks.length > Number('specialities' in found.item) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: error.message };
  }
}
