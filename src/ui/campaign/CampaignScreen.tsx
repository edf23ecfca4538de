import { useEffect } from 'preact/hooks';
import { address } from '../address';
import { useLoaded } from '../common/hooks/useLoaded';
import { Loading, Trouble } from '../common/Notices';
import { Toast } from '../common/Toast';
import { CampaignContext, campaignAddress } from './context';
import { Hub } from './hub/Hub';
import { SaveNotice } from './saves/SaveNotice';
import { attempt, followOtherTabs, type HostedSeat, openSeat } from './saves/seat';

async function catchUp({ id, host }: HostedSeat) {
  const from = address.peek().query.get('battle');
  const [settled] = await host.catchUp();
  const fight = host.game.peek().campaign.aftermaths.find(({ battle }) => battle === from)?.fight ?? settled;
  if (fight && address.peek().screen === 'campaign' && address.peek().id === id)
    location.replace(campaignAddress(id, 'aftermath', fight));
}

function Seated({ seat }: { seat: HostedSeat }) {
  useEffect(() => {
    const onFocus = () => attempt(followOtherTabs(seat));
    void attempt(catchUp(seat));
    addEventListener('focus', onFocus);
    return () => removeEventListener('focus', onFocus);
  }, []);
  return (
    <CampaignContext.Provider value={seat}>
      <Hub />
      <div class="campaign-notices">
        <SaveNotice />
        <Toast />
      </div>
    </CampaignContext.Provider>
  );
}

export function CampaignScreen() {
  const { value: seat, error } = useLoaded(() => openSeat(address.peek().id ?? ''), []);
  return error ? <Trouble error={error} /> : seat ? <Seated seat={seat} /> : <Loading />;
}
