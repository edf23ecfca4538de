import { address } from '../../address';
import { Launching } from '../../common/Launching';
import { Loading } from '../../common/Notices';
import { launchQuickCampaign } from './createCampaign';
import { LibraryScreen } from './LibraryScreen';

const [FoundingScreen = Loading] = Object.values(
  import.meta.glob<typeof Loading>('../founding/FoundingScreen.tsx', { eager: true, import: 'FoundingScreen' }),
);

export function CampaignsScreen() {
  const { id, query } = address.value;
  if (id === 'quick') return <Launching launch={launchQuickCampaign} query={query} />;
  return id === 'new' ? <FoundingScreen /> : <LibraryScreen />;
}
