import { useEffect, useErrorBoundary } from 'preact/hooks';
import { address } from './address';
import { fetched } from './common/fetched';
import { HintBubble } from './common/HintBubble';
import { Trouble } from './common/Notices';
import { Mishaps } from './mishaps/Mishaps';
import { TitleScreen } from './title/TitleScreen';

const Screens = fetched(async () => (await import('./Screens')).Screens);

export const App = () => (
  <>
    <Screen />
    <HintBubble />
    <Mishaps />
  </>
);

function Screen() {
  const { screen, id } = address.value;
  const [error, recover] = useErrorBoundary();
  useEffect(() => {
    if (error) recover();
  }, [screen, id]);
  if (error) return <Trouble error={error} canRetry onRetry={recover} />;
  return screen ? <Screens /> : <TitleScreen />;
}
