import '../../common/page.css';
import './hub.css';
import './bar.css';
import './dock.css';
import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { gangOf } from '../../../campaign/step';
import { address } from '../../address';
import { teamStyle } from '../../common/SideMark';
import { campaignAddress, useCampaign } from '../context';
import { EndingButton } from '../ending/Ending';
import { useKeys } from '../parts/useKeys';
import { DayControls } from './DayControls';
import { newsSince } from './news';
import { TopBar } from './TopBar';
import { tabsOf } from './tabs';

export function Hub() {
  const { seat, game, campaign, gangId } = useCampaign();
  const tabs = tabsOf(campaign);
  const shown = tabs.find(({ id }) => id === address.value.query.get('tab')) ?? tabs[0];
  useKeys(
    Object.fromEntries(tabs.map(({ id }, place) => [place + 1, () => location.assign(campaignAddress(seat.id, id))])),
  );
  useLayoutEffect(() => {
    newsSince.value = null;
  }, [shown.id]);
  return (
    <main class="page hub">
      <TopBar />
      <div class="hub-body" key={`${shown.id} ${gangId}`} aria-busy={Boolean(seat.busy.value)}>
        <shown.Body />
      </div>
      <footer class="hub-dock" style={teamStyle(gangOf(game, gangId).livery)}>
        <nav aria-label="Campaign">
          {tabs.map(({ id, name, icon }, place) => (
            <a
              key={id}
              class="dock-key"
              href={campaignAddress(seat.id, id)}
              aria-current={id === shown.id && 'page'}
              aria-label={name}
              aria-keyshortcuts={String(place + 1)}
              onClick={() => playSound('click')}
            >
              <kbd>{place + 1}</kbd>
              {icon}
              {name}
            </a>
          ))}
        </nav>
        {campaign.ending && !campaign.ending.playsOn ? <EndingButton /> : <DayControls />}
        <p class="hub-busy" role="status">
          {seat.busy.value}
        </p>
      </footer>
    </main>
  );
}
