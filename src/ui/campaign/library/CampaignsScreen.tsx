import { address } from '../../address';
import { Launching } from '../../common/Launching';
import { FoundingScreen } from '../founding/FoundingScreen';
import { launchQuickCampaign } from './createCampaign';
import { LibraryScreen } from './LibraryScreen';

export function CampaignsScreen() {
  const { id, query } = address.value;
  if (id === 'quick') return <Launching launch={launchQuickCampaign} query={query} />;
  return id === 'new' ? <FoundingScreen /> : <LibraryScreen />;
}
