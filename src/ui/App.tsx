import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { address } from './address';
import { BattleScreen } from './battle/BattleScreen';
import { HintBubble } from './common/HintBubble';
import { Launching } from './common/Launching';
import { Loading, Trouble } from './common/Notices';
import { useLoaded } from './common/useLoaded';
import { launchQuickBattle, launchTutorial } from './launch';
import { RulesScreen } from './rules/RulesScreen';
import { SavedScreen } from './saved/SavedScreen';
import { SettingsScreen } from './settings/SettingsScreen';
import { SetupScreen } from './setup/SetupScreen';
import { TitleScreen } from './title/TitleScreen';

/** A screen whose code is fetched when it is first opened. */
const fetched = (load: () => Promise<ComponentType>) => () => {
  const { value: Loaded, error } = useLoaded(load, []);
  return error ? <Trouble error={error} canRetry /> : Loaded ? <Loaded /> : <Loading />;
};

const Gangs = fetched(async () => (await import('./gangs/GangsScreen')).GangsScreen);
const Maps = fetched(async () => (await import('./editor/MapsScreen')).MapsScreen);
const Replay = fetched(async () => (await import('./replay/ReplayScreen')).ReplayScreen);
const Fairness = fetched(async () => (await import('./fairness/FairnessScreen')).FairnessScreen);
const Drills = fetched(async () => (await import('./drills/DrillsScreen')).DrillsScreen);
const Odds = fetched(async () => (await import('./odds/OddsScreen')).OddsScreen);
const Campaigns = fetched(async () => (await import('./campaign/library/CampaignsScreen')).CampaignsScreen);
const Campaign = fetched(async () => (await import('./campaign/CampaignScreen')).CampaignScreen);

export const App = () => (
  <>
    <Screen />
    <HintBubble />
  </>
);

function Screen() {
  const { screen, id, query } = address.value;
  const [error, recover] = useErrorBoundary();
  useEffect(() => {
    if (error) recover();
  }, [screen, id]);
  if (error) return <Trouble error={error} canRetry />;
  switch (screen) {
    case '':
      return <TitleScreen />;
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
