import './aftermath.css';
import { useMemo } from 'preact/hooks';
import type { Aftermath } from '../../../campaign/state/history';
import { gangOf } from '../../../campaign/step';
import { teamStyle } from '../../common/SideMark';
import { campaignAddress, useCampaign } from '../context';
import { EntryLine } from '../parts/EntryLine';
import { useFocus } from '../parts/useFocus';
import { PlacePicture } from '../pictures/Pictures';
import { accountOf, aftermathShown } from './account';
import { Decision } from './Decision';
import { Losses } from './Losses';
import { Verdict } from './Verdict';
import { VeteranCard } from './VeteranCard';

function Reckoning({ aftermath }: { aftermath: Aftermath }) {
  const { game, gangId } = useCampaign();
  const { sides, news, decisions, choices } = useMemo(() => accountOf(game, aftermath, gangId), [game, gangId]);
  const open = sides.filter(({ stories }) => stories.length);
  const seen = sides.filter(({ stories, veterans }) => veterans.length > stories.length);
  return (
    <div class="aftermath">
      <Verdict aftermath={aftermath} waiting={choices.filter(({ held }) => !held).length} />
      <div class="aftermath-aside">
        {seen.map((side) => (
          <Losses key={side.place} side={side} />
        ))}
        <section class="panel" aria-label="Spoils">
          <h3>Spoils and costs</h3>
          {decisions.map((choice) => (
            <Decision key={choice.id} choice={choice} />
          ))}
          <ol class="entry-lines" aria-live="polite">
            {news.map((entry, index) => (
              <EntryLine key={index} entry={entry}>
                {game.campaign.mode === 'gm' && entry.gang && entry.gang !== gangId && (
                  <small>({gangOf(game, entry.gang).name})</small>
                )}
              </EntryLine>
            ))}
          </ol>
          {!news.length && !decisions.length && <p class="note">No ground, thrones or loot changed hands.</p>}
        </section>
      </div>
      <div class="aftermath-sides">
        {open.map(({ place, name, gang, stories }) => (
          <section key={place} aria-label={name} style={teamStyle(gangOf(game, gang).livery)}>
            <h3 class={open.length > 1 ? '' : 'unseen'}>{name}</h3>
            <div class="veterans" data-few={stories.length < 3 || undefined}>
              {stories.map((story, index) => (
                <VeteranCard key={story.member.id} story={story} place={index} />
              ))}
            </div>
          </section>
        ))}
      </div>
    </div>
  );
}

export function AftermathTab() {
  const { seat, game, gangId } = useCampaign();
  const aftermath = aftermathShown(game, gangId, useFocus());
  if (aftermath) return <Reckoning key={aftermath.fight} aftermath={aftermath} />;
  return (
    <section class="panel no-aftermath" aria-label="Aftermath">
      <PlacePicture place={gangOf(game, gangId).home} />
      <h2>No blood spilt yet</h2>
      <p class="note">After each battle, its experience, advances, injuries and loot are settled here.</p>
      <a class="button" href={campaignAddress(seat.id, 'map')}>
        Find a fight on the map
      </a>
    </section>
  );
}
