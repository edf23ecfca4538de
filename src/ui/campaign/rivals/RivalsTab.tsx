import './rivals.css';
import { informantNeed } from '../../../campaign/gangs/intelligence';
import { PARDON, rivalsOf } from '../../../campaign/gangs/standing';
import { thrones } from '../../../campaign/journal';
import { hasTrait, leaderOf } from '../../../campaign/members/queries';
import { gangOf } from '../../../campaign/step';
import { listed } from '../../../content/words';
import { percent } from '../../../present/wording';
import { Icon } from '../../common/Icon';
import { useCampaign } from '../context';
import { standingOf } from '../hub/standing';
import { chanceAtMost } from '../parts/tableOdds';
import { isInCommand } from '../parts/underOrders';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { NewsButton } from './NewsButton';
import { RivalCard } from './RivalCard';

function Informant() {
  const { game, gangId } = useCampaign();
  const leader = leaderOf(game, gangId);
  if (!leader || !hasTrait(game, leader, 'informant')) return null;
  const need = informantNeed(game, leader);
  const risk = need ? `${percent(1 - chanceAtMost('D6', need - 1))} to lose them` : 'safe';
  return (
    <NewsButton
      command={{ type: 'visitInformant', gang: gangId }}
      hint="Tells of every rival’s plans, and one territory."
    >
      <Icon name="spotted" /> Visit the informant ({risk})
    </NewsButton>
  );
}

export function RivalsTab() {
  const { game, campaign, gangId } = useCampaign();
  const gang = gangOf(game, gangId);
  const fallen = campaign.gangs.flatMap((each) => (each.fallen && each.noticed && each !== gang ? each.name : []));
  const { name, text } = standingOf(gang);
  return (
    <div class="rivals-tab">
      <header>
        <h2>{name}</h2>
        <p class="note">{text}</p>
        {isInCommand(game, gangId) && <Informant />}
        {gang.outlaw && isInCommand(game, gangId) && (
          <NewsButton command={{ type: 'buyPardon', gang: gangId }}>
            <CampaignIcon name="outlaw" /> Buy a pardon for {thrones(PARDON)}
          </NewsButton>
        )}
      </header>
      {rivalsOf(game, gang).map((rival) => (
        <RivalCard key={rival.id} rival={rival} />
      ))}
      {fallen.length > 0 && (
        <footer class="note">
          <Icon name="gone" /> Finished: {listed(fallen)}.
        </footer>
      )}
    </div>
  );
}
