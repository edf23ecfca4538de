import './ending.css';
import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { HOMELESS_WEEKS } from '../../../campaign/gangs/ending';
import type { Campaign } from '../../../campaign/state/campaign';
import { Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { campaignAddress, NEW_CAMPAIGN, useCampaign } from '../context';
import { CommandButton } from '../parts/CommandButton';
import { Figures } from '../parts/Figures';
import { MemberFace } from '../parts/MemberFace';
import { memberAppearance } from '../parts/memberAppearance';
import { EndingPicture } from '../pictures/Pictures';
import { storyOf } from './storyOf';

function Ending({ ending, onClose }: { ending: NonNullable<Campaign['ending']>; onClose(): void }) {
  const { seat, game, campaign, gangId } = useCampaign();
  const { won, text } = ending;
  const gang = campaign.gangs.find(({ id, survivors }) => survivors && id === gangId) ??
    campaign.gangs.find(({ survivors }) => survivors) ?? { id: gangId };
  const story = storyOf(game, gang.id);
  const shown = won ? story.veterans.filter(({ fate }) => fate === 'free') : [...story.veterans, ...story.dead];
  useEffect(() => playSound(won ? 'victory' : 'defeat'), []);
  return (
    <Overlay class={`ending ${won ? 'won' : 'lost'}`} title={won ? 'Victory' : 'Defeat'} onClose={onClose}>
      <EndingPicture won={won} fighters={shown.map((member) => memberAppearance(game, member))} />
      <p class="epitaph">
        {story.hasDrifted && `After ${HOMELESS_WEEKS} weeks with no territory, the gang has drifted apart. `}
        {text}
      </p>
      <Figures
        of={[
          { name: 'Weeks', value: story.weeks },
          { name: 'Battles won', value: `${story.wins} of ${story.battles}` },
          { name: 'Experience won', value: story.experience },
          { name: 'Thrones taken in', value: story.earned },
          ...(won
            ? [
                { name: 'Territories', value: story.territories },
                { name: 'Rating', value: story.rating },
              ]
            : []),
        ]}
      />
      {story.dead.length > 0 && (
        <ul class="the-dead" aria-label="The dead">
          {story.dead.map((member) => (
            <li key={member.id}>
              <MemberFace member={member} />
              <small>† {member.sheet.name}</small>
            </li>
          ))}
        </ul>
      )}
      <div class="button-row">
        <a class="button" href={campaignAddress(seat.id, 'journal')} onClick={onClose}>
          Read the journal
        </a>
        <a class={won ? 'button' : 'button primary'} href={NEW_CAMPAIGN}>
          New campaign
        </a>
        {(won || campaign.mode === 'gm') && (
          <CommandButton
            class={won ? 'button primary' : 'button'}
            hint={won ? 'The other gangs are still out there.' : 'The sector goes on without you.'}
            command={{ type: 'playOn' }}
          >
            Play on
          </CommandButton>
        )}
      </div>
    </Overlay>
  );
}

/** It stands in for the day's controls, and opens by itself. */
export function EndingButton() {
  const { ending } = useCampaign().campaign;
  const [isOpen, setOpen] = useState(true);
  if (!ending) return null;
  return (
    <div class="day-controls">
      <button type="button" class="button primary end-day" onClick={() => setOpen(true)}>
        <Icon name={ending.won ? 'victory' : 'gone'} /> The ending
      </button>
      {isOpen && <Ending ending={ending} onClose={() => setOpen(false)} />}
    </div>
  );
}
