import { useRef } from 'preact/hooks';
import { hasHands } from '../../../campaign/members/queries';
import { counted } from '../../../content/words';
import { FullFigure } from '../../common/Pictures';
import { campaignAddress, useCampaign } from '../context';
import { EntryLine } from '../parts/EntryLine';
import { memberAppearance } from '../parts/memberAppearance';
import type { Lot, Story } from './account';
import { beatsOf } from './beats';
import { Decision } from './Decision';
import { RankBar } from './RankBar';
import { useKeptFocus } from './useKeptFocus';

export const LOT_NAMES: Record<Lot, string> = {
  standing: 'Standing',
  fled: 'Fled',
  down: 'Down',
  out: 'Taken out',
  captive: 'Captured',
  dead: 'Killed',
};

export function VeteranCard({ story, place }: { story: Story; place: number }) {
  const { seat, game, campaign, gangId } = useCampaign();
  const { veteran, member, lot, isLeft, after, ailments, entries, choices } = story;
  const { name, before, earned } = veteran;
  const card = useRef<HTMLElement>(null);
  useKeptFocus(card, choices[0]?.id);
  const isRanked = lot !== 'dead' && hasHands(game, member) && (earned.length > 0 || before > 0);
  return (
    <article ref={card} class="veteran" aria-label={name} tabIndex={-1} data-lot={lot} style={{ '--place': place }}>
      <div class="veteran-figure">
        <FullFigure of={memberAppearance(game, member)} height={260} />
        <b class="display">{LOT_NAMES[lot]}</b>
      </div>
      <div class="veteran-record">
        <header>
          <h4 class="display clipped">{name}</h4>
          {after > before && <b class="display good">+{after - before} XP</b>}
        </header>
        {isRanked && <RankBar before={before} after={after} />}
        {lot === 'dead' ? (
          <p class="note">
            {before > 0 && hasHands(game, member) ? `Fell with ${before} XP.` : 'Fell here.'}{' '}
            {isLeft && 'The body and its kit were left to the winners.'}
          </p>
        ) : (
          <ul class="awards">
            {earned.map(({ why, points }) => (
              <li key={why}>
                {why} <b>+{points}</b>
              </li>
            ))}
            {isRanked && !earned.length && <li>Earned nothing in the fight</li>}
            {ailments.slice(-1).map(({ name: ailment, until = 0 }) => (
              <li key={ailment} class="ailing">
                {ailment} for {counted(until - campaign.day, 'day')} <b>−{ailments.length} T</b>
              </li>
            ))}
          </ul>
        )}
      </div>
      <ol class="entry-lines" aria-live="polite">
        {beatsOf(entries, name).map((entry, index) => (
          <EntryLine key={index} entry={entry} />
        ))}
      </ol>
      {lot === 'captive' && member.gang === gangId && (
        <a class="button small" href={campaignAddress(seat.id, 'gang', 'captives')}>
          Ransom or rescue {name} ›
        </a>
      )}
      {choices.slice(0, 1).map((choice) => (
        <Decision key={choice.id} choice={choice} />
      ))}
      {choices.length > 1 && <small class="to-follow">And {choices.length - 1} more to choose</small>}
    </article>
  );
}
