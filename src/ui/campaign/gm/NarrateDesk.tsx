import { useState } from 'preact/hooks';
import { MOST_NARRATION } from '../../../campaign/gm/rulings';
import type { Entry } from '../../../campaign/state/history';
import { counted, listed } from '../../../content/words';
import { Choices } from '../../common/controls/Choices';
import { SearchBox } from '../../common/controls/SearchBox';
import { useCampaign } from '../context';
import { CommandButton } from '../parts/CommandButton';
import { dateText } from '../parts/dates';
import { Card, Toggles } from './controls';
import { gangsAfoot } from './pickers';
import { useDraft } from './useDraft';

const AUDIENCES = [
  { value: 'all', name: 'Everyone' },
  { value: 'some', name: 'Some gangs' },
  { value: 'none', name: 'Only me' },
];
const PAGE = 50;

function Narration() {
  const { game, gangId } = useCampaign();
  const [text, setText] = useDraft('narration', () => '');
  const [audience, setAudience] = useDraft('hearers', () => 'all');
  const [chosen, setChosen] = useDraft('hearing gangs', () => [gangId]);
  const gangs = audience === 'all' ? undefined : audience === 'some' ? chosen : [];
  return (
    <Card title="Narrate">
      <p class="note">It goes into today’s journal, and into the week’s report for those who hear it.</p>
      <textarea
        aria-label="Narration"
        rows={7}
        value={text}
        placeholder="The lights fail across Grim Town…"
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <small class={text.length > MOST_NARRATION ? 'bad' : ''}>
        {text.length} of {MOST_NARRATION}
      </small>
      <Choices label="Who hears it" options={AUDIENCES} value={audience} onChange={setAudience} />
      {audience === 'some' && <Toggles label="Gangs" options={gangsAfoot(game)} value={chosen} onChange={setChosen} />}
      <CommandButton class="button primary" command={{ type: 'narrate', text, gangs }} onDone={() => setText('')}>
        Tell it
      </CommandButton>
    </Card>
  );
}

function RulingsLog() {
  const { campaign } = useCampaign();
  const [query, setQuery] = useState('');
  const [most, setMost] = useState(PAGE);
  const all = campaign.journal.filter(({ ruling }) => ruling).reverse();
  const found = all.filter(({ text }) => text.toLowerCase().includes(query.trim().toLowerCase()));
  const hearers = ({ seenBy }: Entry) =>
    seenBy
      ? listed(campaign.gangs.flatMap(({ id, name }) => (seenBy.includes(id) ? name : []))) || 'only you'
      : 'everyone';
  return (
    <Card title="Every ruling" tools={<small>{counted(found.length, 'ruling')}</small>}>
      {all.length ? (
        <SearchBox label="Search the rulings" value={query} onChange={setQuery} />
      ) : (
        <p class="note">Whatever you do by hand is written down here.</p>
      )}
      <ol class="gm-lines">
        {found.slice(0, most).map((entry, place) => (
          <li key={place}>
            <div>
              <small>
                {dateText(entry)} · known to {hearers(entry)}
              </small>
              <p>{entry.text}</p>
            </div>
          </li>
        ))}
      </ol>
      {found.length > most && (
        <button type="button" class="button" onClick={() => setMost(most + PAGE)}>
          Earlier rulings
        </button>
      )}
    </Card>
  );
}

export const NarrateDesk = () => (
  <div class="gm-columns">
    <Narration />
    <RulingsLog />
  </div>
);
