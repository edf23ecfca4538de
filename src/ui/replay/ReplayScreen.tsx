import { useSignalEffect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { LocalHost } from '../../match/LocalHost';
import { canResume } from '../../replay/branch';
import { amendBattle } from '../../storage/battles';
import { unpackReplay } from '../../storage/replayLink';
import { address, battleAddress, LIBRARY } from '../address';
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

function Exits() {
  const { showing } = useBooth();
  useAddress();
  return (
    <>
      <a class="button" href={LIBRARY}>
        ‹ Library
      </a>
      {!showing.id && <KeepButton />}
      {showing.id && canResume(showing.record) && (
        <a class="button" href={battleAddress(showing.id)}>
          Resume ›
        </a>
      )}
    </>
  );
}

async function fromLibrary(id: string) {
  const amendNotes: Showing['amendNotes'] = async (change) =>
    (await amendBattle(id, ({ notes }) => ({ notes: change(notes) }))).notes;
  return { id, amendNotes, record: await (await LocalHost.open(id)).wholeRecord() };
}

/** A battle in the library, or one that its link carries. The second is stored only when somebody keeps it. */
export function ReplayScreen() {
  const { screen, id = '', query } = address.peek();
  const load = async () => ({
    ...(screen === 'watch' ? { record: await unpackReplay(id) } : await fromLibrary(id)),
    ...placeIn(query),
    features: FEATURES,
  });
  return (
    <Viewer load={load}>
      <Exits />
    </Viewer>
  );
}
