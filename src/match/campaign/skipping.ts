import { isKnownTo } from '../../campaign/journal';
import { type Campaign, weekOf } from '../../campaign/state/campaign';

/** Whether a day has brought a new week, something that waits for a person, or news that a person's gang should hear. */
export function isWorthStopping(before: Campaign, after: Campaign) {
  const isNew = (key: 'choices' | 'fights') => after[key].some(({ id }) => !before[key].some((old) => old.id === id));
  const peoples = after.gangs.filter(
    ({ id, computer }) => !computer || after.players.some(({ gang, left }) => gang === id && !left),
  );
  return (
    weekOf(after) > weekOf(before) ||
    Boolean(after.ending) !== Boolean(before.ending) ||
    isNew('choices') ||
    isNew('fights') ||
    after.journal
      .slice(before.journal.length)
      .some((entry) => entry.notable && peoples.some(({ id }) => isKnownTo(entry, id)))
  );
}
