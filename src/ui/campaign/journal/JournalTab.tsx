import './journal.css';
import { useState } from 'preact/hooks';
import { weekOf } from '../../../campaign/state/campaign';
import type { Aftermath, Entry } from '../../../campaign/state/history';
import { groupedBy } from '../../../content/groupedBy';
import { replayAddress } from '../../address';
import { Choices } from '../../common/controls/Choices';
import { SearchBox } from '../../common/controls/SearchBox';
import { campaignAddress, useCampaign } from '../context';
import { dayText } from '../parts/dates';
import { EntryLine } from '../parts/EntryLine';
import { leavesOf, type Search, SIEVES } from './leaves';

const PAGE = 120;

function Day({ entries, fought }: { entries: Entry[]; fought: Map<string, Aftermath> }) {
  const { seat } = useCampaign();
  return (
    <ol class="entry-lines">
      {entries.map((entry, place) => {
        const isFirst = entries.find(({ fight }) => fight === entry.fight) === entry;
        const aftermath = isFirst ? fought.get(entry.fight ?? '') : undefined;
        return (
          <EntryLine key={place} entry={entry}>
            {aftermath && <a href={campaignAddress(seat.id, 'aftermath', aftermath.fight)}>Aftermath</a>}
            {aftermath?.battle && <a href={replayAddress(aftermath.battle)}>Replay</a>}
          </EntryLine>
        );
      })}
    </ol>
  );
}

export function JournalTab() {
  const { campaign, gangId } = useCampaign();
  const [search, setSearch] = useState<Search>({ sieve: 'All', words: '', week: 0 });
  const [enough, setEnough] = useState(PAGE);
  const { days, hasMore } = leavesOf(campaign, gangId, search, enough);
  const isGm = campaign.mode === 'gm';
  const fought = new Map(
    campaign.aftermaths
      .filter(({ sides }) => isGm || sides.some(({ gang }) => gang === gangId))
      .map((aftermath) => [aftermath.fight, aftermath]),
  );
  const sieves = (Object.keys(SIEVES) as Search['sieve'][]).filter((name) => isGm || name !== 'Rulings');
  function narrow(by: Partial<Search>) {
    setSearch({ ...search, ...by });
    setEnough(PAGE);
  }
  return (
    <div class="journal-tab">
      <div class="journal-tools">
        <Choices
          label="Show"
          options={sieves.map((name) => ({ name, value: name }))}
          value={search.sieve}
          onChange={(sieve) => narrow({ sieve })}
        />
        <SearchBox label="Search the journal" value={search.words} onChange={(words) => narrow({ words })} />
        <select
          aria-label="Week"
          value={search.week}
          onChange={(event) => narrow({ week: +event.currentTarget.value })}
        >
          <option value={0}>Every week</option>
          {Array.from({ length: weekOf(campaign) }, (_, ago) => weekOf(campaign) - ago).map((week) => (
            <option key={week} value={week}>
              Week {week}
            </option>
          ))}
        </select>
      </div>
      {[...groupedBy(days, weekOf)].map(([week, inWeek]) => (
        <section key={week} aria-label={`Week ${week}`}>
          <h2>Week {week}</h2>
          {inWeek.map(({ day, entries }) => (
            <div key={day} class="journal-day">
              <h3>{dayText({ day })}</h3>
              <Day entries={entries} fought={fought} />
            </div>
          ))}
        </section>
      ))}
      {!days.length && <p class="panel note">Nothing in the journal matches.</p>}
      {hasMore && (
        <button type="button" class="button" onClick={() => setEnough(enough + PAGE)}>
          Earlier days
        </button>
      )}
    </div>
  );
}
