import './styles/layout.css';
import './styles/fields.css';
import './styles/lines.css';
import './styles/desks.css';
import type { Campaign } from '../../../campaign/state/campaign';
import { Icon } from '../../common/Icon';
import { campaignAddress, useCampaign } from '../context';
import { useFocus } from '../parts/useFocus';
import { EditDesk } from './EditDesk';
import { NarrateDesk } from './NarrateDesk';
import { PlayersDesk } from './PlayersDesk';
import { ReportDesk } from './ReportDesk';
import { RivalsDesk } from './RivalsDesk';
import { StageDesk } from './StageDesk';
import { TablesDesk } from './TablesDesk';

const DESKS = [
  { id: 'report', name: 'Report', icon: 'log', Desk: ReportDesk },
  { id: 'players', name: 'Players', icon: 'friends', Desk: PlayersDesk },
  { id: 'rivals', name: 'Rivals’ moves', icon: 'watch', Desk: RivalsDesk },
  { id: 'stage', name: 'Stage a battle', icon: 'melee', Desk: StageDesk },
  { id: 'tables', name: 'Tables', icon: 'dice', Desk: TablesDesk },
  { id: 'edit', name: 'Edit', icon: 'knobs', Desk: EditDesk },
  { id: 'rulings', name: 'Narrate and log', icon: 'gavel', Desk: NarrateDesk },
] as const;

const waitingIn = ({ choices, plans, fights }: Campaign): Record<string, number> => ({
  players: choices.filter(({ held }) => !held).length,
  rivals: plans.length,
  stage: fights.length,
  tables: choices.filter(({ held }) => held).length,
});

export function GmTab() {
  const { seat, campaign } = useCampaign();
  const focus = useFocus();
  const isGm = campaign.mode === 'gm';
  const open = DESKS.find(({ id }) => isGm && id === focus) ?? DESKS[0];
  const waiting = waitingIn(campaign);
  return (
    <div class="gm-tab">
      {isGm && (
        <nav aria-label="GM’s desk">
          {DESKS.map(({ id, name, icon }) => (
            <a
              key={id}
              class="display"
              href={campaignAddress(seat.id, 'gm', id)}
              aria-current={id === open.id ? 'page' : undefined}
            >
              <Icon name={icon} /> <span>{name}</span> {waiting[id] > 0 && <b>{waiting[id]}</b>}
            </a>
          ))}
        </nav>
      )}
      <div class="gm-desk" key={open.id}>
        <h2 class="unseen">{open.name}</h2>
        <open.Desk />
      </div>
    </div>
  );
}
