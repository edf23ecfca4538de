import { useLayoutEffect, useRef } from 'preact/hooks';
import { isKnownTo } from '../../../campaign/journal';
import type { Campaign } from '../../../campaign/state/campaign';
import { useCampaign } from '../context';
import { ChoiceCard } from '../parts/ChoiceCard';
import { EntryLine } from '../parts/EntryLine';

/** Where the lines of the latest deal begin. A new day, or an undoing, clears them. */
function useLatestDeal({ day, journal: { length } }: Campaign) {
  const seen = useRef({ day, from: length, length });
  const last = seen.current;
  if (day !== last.day || length < last.length) seen.current = { day, from: length, length };
  else if (length > last.length) seen.current = { day, from: last.length, length };
  return seen.current.from;
}

/** What the latest deal came to, with its dice, and the choices that dealing has left or that the `traders` face. */
export function Receipt({ traders = [] }: { traders?: string[] }) {
  const { campaign, gangId } = useCampaign();
  const box = useRef<HTMLDivElement>(null);
  const older = useRef(new Set(campaign.choices.map(({ id }) => id)));
  const entries = campaign.journal.slice(useLatestDeal(campaign)).filter((entry) => isKnownTo(entry, gangId));
  const choices = campaign.choices.filter(
    ({ id, scope }) =>
      scope.gang === gangId && !scope.fight && (!older.current.has(id) || traders.includes(scope.member ?? '')),
  );
  useLayoutEffect(() => {
    if (entries.length) box.current?.scrollIntoView({ block: 'nearest' });
  }, [campaign.journal.length]);
  return (
    <div class="receipt" role="log" aria-label="The latest deal" tabIndex={entries.length ? 0 : undefined} ref={box}>
      {entries.length > 0 && (
        <ol class="entry-lines">
          {entries.map((entry, place) => (
            <EntryLine key={place} entry={entry} />
          ))}
        </ol>
      )}
      {choices.map((choice) => (
        <ChoiceCard key={choice.id} choice={choice} />
      ))}
    </div>
  );
}
