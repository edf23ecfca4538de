import { useLayoutEffect } from 'preact/hooks';
import { InputError } from '../../content/inputError';
import { type Position, positionIn } from '../../match/fairness/fight';
import { LocalHost } from '../../match/LocalHost';
import { eventsOf } from '../../replay/record';
import { viewerOf } from '../../replay/seats';
import { address, battleAddress, fairnessAddress } from '../address';
import { useLoaded } from '../common/hooks/useLoaded';
import { Loading, Trouble } from '../common/Notices';
import { Page } from '../common/Page';
import { FEATURES } from '../replay/features';
import { KeepButton } from '../replay/KeepButton';
import { Viewer } from '../replay/Viewer';
import { currentDraft, hasDraft, setupFrom } from '../setup/draft';
import { Controls } from './Controls';
import { cameFromDesk } from './DeskDoor';
import { Findings } from './Findings';
import { type Simulation, simulationOf } from './Simulation';

const SETUP = '#/setup';

function Redirect({ to }: { to: string }) {
  useLayoutEffect(() => location.replace(to), [to]);
  return <Loading />;
}

async function positionOf(id: string | undefined): Promise<Position> {
  if (id) {
    const record = await (await LocalHost.open(id)).wholeRecord();
    if (viewerOf(record) === 'gm' || cameFromDesk(id)) return positionIn(record);
    throw new InputError('Some fighters in this battle are unspotted. Open the simulator from the GM’s desk.');
  }
  const { setup, fault } = setupFrom(currentDraft());
  if (fault) throw new InputError(fault);
  return { setup };
}

function Simulator({ simulation, id }: { simulation: Simulation; id: string | undefined }) {
  useLayoutEffect(() => {
    simulation.arrive();
    return () => simulation.leave();
  }, []);
  const watch = (place: number) =>
    simulation.fetchSample(place, () => location.assign(`${fairnessAddress(id)}?sample=${place + 1}`));
  const back = id ? { href: battleAddress(id), name: 'Desk' } : { href: SETUP, name: 'Set-up' };
  return (
    <Page title="Is this fight fair?" name="fairness" back={back}>
      <Controls simulation={simulation} />
      <Findings simulation={simulation} onWatch={watch} />
    </Page>
  );
}

/** The simulator, or one of its battles as a replay. A sample does not outlast a reload. */
function SimulatorOrSample() {
  const { id, query } = address.value;
  const { value: simulation, error } = useLoaded(async () => simulationOf(await positionOf(id)), []);
  if (error) return <Trouble error={error} />;
  if (!simulation) return <Loading />;
  const { sample, position } = simulation;
  if (!query.has('sample')) return <Simulator simulation={simulation} id={id} />;
  if (!sample || Number(query.get('sample')) !== sample.place + 1) return <Redirect to={fairnessAddress(id)} />;
  const moment = eventsOf(position.record?.entries ?? []).length;
  return (
    <Viewer load={async () => ({ record: sample.record, moment, features: FEATURES })}>
      <a class="button" href={fairnessAddress(id)}>
        ‹ Simulator
      </a>
      <KeepButton />
    </Viewer>
  );
}

/** A reload loses the fight that was being set up, and the default one must not be judged in its place. */
export const FairnessScreen = () => (address.value.id || hasDraft() ? <SimulatorOrSample /> : <Redirect to={SETUP} />);
