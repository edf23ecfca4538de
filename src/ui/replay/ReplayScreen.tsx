import { useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LocalHost } from '../../match/LocalHost';
import { canResume } from '../../replay/branch';
import { playersCopy } from '../../replay/seats';
import { amendBattle } from '../../storage/battles';
import { unpackReplay } from '../../storage/replayLink';
import { address, battleAddress, LIBRARY } from '../address';
import { GmQuestion } from '../battle/curtain/GmQuestion';
import { hirePainter } from '../battle/hirePainter';
import { wayBackFrom } from '../campaign/BackToCampaign';
import { Icon } from '../common/Icon';
import { BattleTrouble } from '../mishaps/BattleTrouble';
import { type Showing, useBooth } from './context';
import { FEATURES } from './features';
import { KeepButton } from './KeepButton';
import { Viewer } from './Viewer';

/** Browsers refuse an address that is rewritten too often. */
const ADDRESS_MS = 250;

function placeIn(query: URLSearchParams) {
  const [at, as] = [query.get('at') ?? '', query.get('as') ?? ''];
  const audience = /^\d+$/.test(as) ? Number(as) : as === 'all' ? as : undefined;
  return { moment: /^\d+$/.test(at) ? Number(at) : 0, audience } as const;
}

/** Keeps the moment and the view in the address, so that a reload or a bookmark comes back to them. */
function useAddress() {
  const { session } = useBooth();
  const arrival = address.value;
  useLayoutEffect(() => session.seekSource(placeIn(arrival.query).moment), [arrival]);
  useSignalEffect(() => {
    if (!session.settled.value) return;
    const audience = session.audience.value;
    const query = `?at=${session.source}${audience === session.record.peek().copyFor ? '' : `&as=${audience}`}`;
    const path = `#/${arrival.screen}/${arrival.id}`;
    const rewrite = () => location.hash.startsWith(path) && history.replaceState(null, '', path + query);
    const timer = setTimeout(rewrite, ADDRESS_MS);
    return () => clearTimeout(timer);
  });
}

function Exits({ onUnveil }: { onUnveil(): void }) {
  const [asking, setAsking] = useState(false);
  const { showing } = useBooth();
  const campaign = wayBackFrom(showing.id);
  useAddress();
  return (
    <>
      <a class="button" href={campaign ?? LIBRARY}>
        ‹ {campaign ? 'Campaign' : 'Library'}
      </a>
      {!showing.id && <KeepButton />}
      {showing.id && (showing.veiled || canResume(showing.record)) && (
        <a class="button" href={battleAddress(showing.id)}>
          Resume ›
        </a>
      )}
      {showing.veiled && (
        <button type="button" class="button" onClick={() => setAsking(true)}>
          <Icon name="gavel" /> See all
        </button>
      )}
      {asking && <GmQuestion deed="See all" onAnswer={(yes) => (yes ? onUnveil() : setAsking(false))} />}
    </>
  );
}

async function fromLibrary(id: string, asGm: boolean) {
  const record = await (await LocalHost.open(id)).wholeRecord();
  const seen = asGm ? record : playersCopy(record);
  // A note is pinned to a moment of the whole record, which the players' copy does not have.
  if (seen !== record) return { id, record: seen, veiled: true };
  const amendNotes: Showing['amendNotes'] = async (change) =>
    (await amendBattle(id, ({ notes }) => ({ notes: change(notes) }))).notes;
  return { id, amendNotes, record };
}

/** A battle in the library, or one that its link carries. The second is stored only when somebody keeps it. */
export function ReplayScreen() {
  const { screen, id = '', query } = address.peek();
  const [asGm, setAsGm] = useState(false);
  const load = async () => ({
    ...(screen === 'watch' ? { record: await unpackReplay(id) } : await fromLibrary(id, asGm)),
    ...placeIn(query),
    features: FEATURES,
  });
  return (
    <Viewer key={asGm} load={load} onOpen={hirePainter} trouble={screen === 'watch' ? undefined : BattleTrouble}>
      <Exits onUnveil={() => setAsGm(true)} />
    </Viewer>
  );
}
