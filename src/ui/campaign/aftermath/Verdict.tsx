import { isComputersFight } from '../../../campaign/fights/fights';
import { placeOf } from '../../../campaign/map/routes';
import type { Aftermath } from '../../../campaign/state/history';
import { counted } from '../../../content/words';
import { replayAddress } from '../../address';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { type CampaignSeat, campaignAddress, useCampaign } from '../context';
import { dateText } from '../parts/dates';
import { PlacePicture } from '../pictures/Pictures';
import { accountOf, aftermathsFor } from './account';

/** One choice may lead to another. A roll that the GM holds is left for the GM. */
async function chooseTheRest(seat: CampaignSeat, aftermath: Aftermath) {
  const next = () => accountOf(seat.game.value, aftermath, seat.gang.value).choices.find(({ held }) => !held);
  for (let choice = next(); choice && (await seat.send({ type: 'choose', choice: choice.id })); ) choice = next();
}

function resultFor({ sides, winner }: Aftermath, gang: string) {
  if (winner === null) return { tone: 'drawn', words: 'Stand-off' };
  const own = sides.filter((side) => side.gang === gang);
  if (own.length !== 1) return { tone: 'drawn', words: `Won by ${sides[winner].name}` };
  return sides[winner] === own[0] ? { tone: 'won', words: 'Victory' } : { tone: 'lost', words: 'Defeat' };
}

export function Verdict({ aftermath, waiting }: { aftermath: Aftermath; waiting: number }) {
  const { seat, game, campaign, gangId } = useCampaign();
  const { name, place, sides, rounds, reason, battle, fight } = aftermath;
  const { tone, words } = resultFor(aftermath, gangId);
  const known = aftermathsFor(game, gangId);
  const isMore = campaign.fights.some((each) => !isComputersFight(game, each));
  return (
    <header class="verdict-banner" data-result={tone}>
      <PlacePicture place={place} />
      <div class="verdict-words">
        <h2>{words}</h2>
        <p>
          <b>
            {name} in {placeOf(game, place).name}
          </b>
          {sides[0].name} against {sides[1].name} · {counted(rounds, 'round')} · <span>{dateText(aftermath)}</span>
          {reason && <span class="verdict-reason">{reason}</span>}
        </p>
      </div>
      <div class="verdict-ways">
        {known.length > 1 && (
          <select
            aria-label="Other battles"
            value=""
            onChange={({ currentTarget }) =>
              location.assign(campaignAddress(seat.id, 'aftermath', currentTarget.value))
            }
          >
            <option value="" hidden>
              Other battles
            </option>
            {known.toReversed().map((each) => (
              <option key={each.fight} value={each.fight} disabled={each.fight === fight}>
                {dateText(each)}: {each.name}, {each.sides[0].name} against {each.sides[1].name}
              </option>
            ))}
          </select>
        )}
        {battle && (
          <a class="button" href={replayAddress(battle)}>
            Replay
          </a>
        )}
        {waiting > 0 && (
          <button
            type="button"
            class="button"
            {...hint('Takes what the computer would, for every choice that this battle has left.')}
            onClick={() => chooseTheRest(seat, aftermath)}
          >
            <Icon name="dice" /> Choose the rest for me
          </button>
        )}
        <a class={`button ${waiting ? '' : 'primary'}`} href={campaignAddress(seat.id, 'map')}>
          {isMore ? 'On to the next fight' : 'On to the map'} ›
        </a>
      </div>
    </header>
  );
}
