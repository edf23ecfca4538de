import { thrones } from '../../../campaign/journal';
import { placeOf } from '../../../campaign/map/routes';
import { holdingsOf } from '../../../campaign/map/territories';
import { gangersOf } from '../../../campaign/members/queries';
import type { Game } from '../../../campaign/step';
import { counted } from '../../../content/words';
import { FullFigure } from '../../common/Pictures';
import { standingOf } from '../hub/standing';
import { memberAppearance } from '../parts/memberAppearance';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { PlacePicture } from '../pictures/Pictures';
import { ownGangIn } from '../saves/ownGang';

const MOST_FIGURES = 5;
const FIGURE_PX = 280;

/** The gang before its home, with the leader in the middle. */
export function Muster({ game }: { game: Game }) {
  const gang = ownGangIn(game.campaign);
  const shown = gangersOf(game, gang.id)
    .toSorted((a, b) => Number(Boolean(b.sheet.leader)) - Number(Boolean(a.sheet.leader)))
    .slice(0, MOST_FIGURES);
  return (
    <>
      <PlacePicture place={gang.home} />
      <div class="figures">
        {shown.map((member, place) => (
          <span key={member.id} style={{ order: place % 2 ? -place : place, zIndex: MOST_FIGURES - place }}>
            <FullFigure of={memberAppearance(game, member)} height={FIGURE_PX} />
          </span>
        ))}
      </div>
    </>
  );
}

export function Standing({ game }: { game: Game }) {
  const gang = ownGangIn(game.campaign);
  const { ending } = game.campaign;
  const standing = ending ? (ending.won ? 'Victorious' : 'Defeated') : gang.fallen ? 'Fallen' : standingOf(gang).name;
  return (
    <>
      <p class="gang-line">
        <span>
          {gang.name}, of {placeOf(game, gang.home).name}
        </span>
        <b class="display" data-standing={standing}>
          {standing}
        </b>
      </p>
      <ul class="figures-line">
        <li>
          <CampaignIcon name="assault" /> {counted(gangersOf(game, gang.id).length, 'fighter')}
        </li>
        <li>
          <CampaignIcon name="collect" /> {counted(holdingsOf(game, gang.id).length, 'territory', 'territories')}
        </li>
        <li>
          <CampaignIcon name="thrones" /> {thrones(game.campaign.accounts[gang.id] ?? 0)}
        </li>
      </ul>
    </>
  );
}
