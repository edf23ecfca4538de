import { useMemo, useState } from 'preact/hooks';
import { isKnownTo } from '../../../campaign/journal';
import type { Member } from '../../../campaign/state/member';
import { groupedBy } from '../../../content/groupedBy';
import { useCampaign } from '../context';
import { dateText } from '../parts/dates';
import { EntryLine } from '../parts/EntryLine';
import { Bare } from './Outfitting';

const DAYS_AT_A_TIME = 15;

export function History({ member }: { member: Member }) {
  const { campaign, gangId } = useCampaign();
  const [shown, setShown] = useState(DAYS_AT_A_TIME);
  const days = useMemo(() => {
    const own = campaign.journal.filter((entry) => entry.member === member.id && isKnownTo(entry, gangId));
    return [...groupedBy(own, ({ day }) => day)].reverse();
  }, [campaign.journal]);
  if (!days.length)
    return (
      <Bare icon="journal">
        <p>Nothing is written of {member.sheet.name} yet.</p>
      </Bare>
    );
  return (
    <>
      {days.slice(0, shown).map(([day, entries]) => (
        <div key={day} class="labelled">
          <h3 class="ruled">{dateText({ day })}</h3>
          <ol class="entry-lines">
            {entries.map((entry, place) => (
              <EntryLine key={place} entry={entry} />
            ))}
          </ol>
        </div>
      ))}
      {days.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + DAYS_AT_A_TIME)}>
          Earlier
        </button>
      )}
    </>
  );
}
