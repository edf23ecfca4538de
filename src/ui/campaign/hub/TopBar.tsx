import { balanceOf } from '../../../campaign/ledger';
import { leaderOf, ratingOf } from '../../../campaign/members/queries';
import { weekdayOf, weekOf } from '../../../campaign/state/campaign';
import { gangOf } from '../../../campaign/step';
import { hint, term } from '../../common/hint';
import { useArrival } from '../../common/hooks/useArrival';
import { Icon } from '../../common/Icon';
import { teamStyle } from '../../common/SideMark';
import { CAMPAIGNS, campaignAddress, useCampaign } from '../context';
import { accountsOf } from '../ledger/statement';
import { dayText } from '../parts/dates';
import { MemberFace } from '../parts/MemberFace';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { SaveStatus } from '../saves/SaveStatus';
import { WEEKDAYS } from '../week/forecast';
import { standingOf } from './standing';

function GangSwitcher() {
  const { seat, campaign, gangId } = useCampaign();
  const group = (label: string, survivors: boolean) => (
    <optgroup label={label}>
      {campaign.gangs
        .filter((gang) => gang.survivors === survivors)
        .map(({ id, name, fallen }) => (
          <option key={id} value={id}>
            {fallen ? `${name} (finished)` : name}
          </option>
        ))}
    </optgroup>
  );
  return (
    <select
      class="display"
      aria-label="Gang on screen"
      value={gangId}
      onChange={({ currentTarget }) => {
        seat.gang.value = currentTarget.value;
      }}
    >
      {group('Players', true)}
      {group('Rivals', false)}
    </select>
  );
}

export function TopBar() {
  const { seat, game, campaign, gangId } = useCampaign();
  const [gang, leader, today] = [gangOf(game, gangId), leaderOf(game, gangId), weekdayOf(campaign)];
  const standing = standingOf(gang);
  const [account] = accountsOf(game, gang);
  const isBank = account.id === gangId;
  return (
    <header class="hub-bar" style={teamStyle(gang.livery)}>
      <div class="hub-gang">
        <a class="tool" href={CAMPAIGNS} aria-label="Campaigns" data-hint="Campaigns">
          ‹
        </a>
        {leader && <MemberFace member={leader} />}
        <div>
          <h1 class="clipped" ref={useArrival(campaign.name)} tabIndex={-1}>
            {campaign.name}
          </h1>
          {campaign.mode === 'gm' ? <GangSwitcher /> : <b class="display clipped">{gang.name}</b>}
        </div>
      </div>
      <div class="hub-gauges">
        <div class="gauge calendar" role="timer" aria-label="Date">
          <b>
            Week {weekOf(campaign)} <small>{dayText(campaign)}</small>
          </b>
          <span aria-hidden="true">
            {WEEKDAYS.map((day) => (
              <i key={day} data-day={day < today ? 'past' : day === today ? 'today' : 'ahead'} />
            ))}
          </span>
        </div>
        <a
          class="gauge"
          href={campaignAddress(seat.id, 'ledger')}
          {...hint(isBank ? 'Thrones in the gang’s bank.' : 'Your own thrones. The bank is the leader’s.')}
        >
          <CampaignIcon name="thrones" />
          <b>{balanceOf(game, account.id).toLocaleString('en-GB')}</b> <small>{isBank ? 'Bank' : 'Purse'}</small>
        </a>
        <div class="gauge" {...term({ text: 'The cost of the gang’s fighters and kit, plus their experience.' })}>
          <CampaignIcon name="experience" />
          <b>{ratingOf(game, gangId).toLocaleString('en-GB')}</b> <small>Rating</small>
        </div>
        <div class="gauge" data-standing={standing.name} {...term({ text: standing.text })}>
          {gang.outlaw ? <CampaignIcon name="outlaw" /> : <Icon name={gang.noticed ? 'spotted' : 'hidden'} />}
          <b>{standing.name}</b> <small>{standing.note}</small>
        </div>
      </div>
      <div class="hub-saves">
        <a
          class="tool"
          href="#/rules?campaign=1"
          target="_blank"
          rel="noopener"
          aria-label="Campaign rules"
          {...hint('The campaign’s rules and tables, in a new tab.')}
        >
          <Icon name="rules" />
        </a>
        <SaveStatus />
      </div>
    </header>
  );
}
