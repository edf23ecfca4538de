// Every screen but the title. Those that few visits need are fetched in their turn.
import { address } from './address';
import { BattleScreen } from './battle/BattleScreen';
import { fetched } from './common/fetched';
import { Launching } from './common/Launching';
import { Trouble } from './common/Notices';
import { launchQuickBattle, launchTutorial } from './launch';
import { RulesScreen } from './rules/RulesScreen';
import { SavedScreen } from './saved/SavedScreen';
import { SettingsScreen } from './settings/SettingsScreen';
import { SetupScreen } from './setup/SetupScreen';

const Gangs = fetched(async () => (await import('./gangs/GangsScreen')).GangsScreen);
const Maps = fetched(async () => (await import('./editor/MapsScreen')).MapsScreen);
const Replay = fetched(async () => (await import('./replay/ReplayScreen')).ReplayScreen);
const Fairness = fetched(async () => (await import('./fairness/FairnessScreen')).FairnessScreen);
const Drills = fetched(async () => (await import('./drills/DrillsScreen')).DrillsScreen);
const Odds = fetched(async () => (await import('./odds/OddsScreen')).OddsScreen);
const Campaigns = fetched(async () => (await import('./campaign/library/CampaignsScreen')).CampaignsScreen);
const Campaign = fetched(async () => (await import('./campaign/CampaignScreen')).CampaignScreen);

export function Screens() {
  const { screen, id, query } = address.value;
  switch (screen) {
    case 'quick':
      return <Launching launch={launchQuickBattle} query={query} />;
    case 'learn':
      return <Launching launch={launchTutorial} query={query} />;
    case 'drills':
      return <Drills key={id} />;
    case 'setup':
      return <SetupScreen />;
    case 'battle':
      return <BattleScreen key={id} id={id ?? ''} />;
    case 'replay':
    case 'watch':
      return <Replay key={id} />;
    case 'battles':
      return <SavedScreen />;
    case 'campaigns':
      return <Campaigns key={id} />;
    case 'campaign':
      return <Campaign key={id} />;
    case 'gangs':
      return <Gangs />;
    case 'maps':
      return <Maps />;
    case 'fairness':
      return <Fairness key={id} />;
    case 'odds':
      return <Odds />;
    case 'settings':
      return <SettingsScreen />;
    case 'rules':
      return <RulesScreen />;
    default:
      return <Trouble error={new Error('There is no screen at this address.')} />;
  }
}
