import { useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LocalHost } from '../../match/LocalHost';
import { randomToken } from '../../match/randomToken';
import { canResume } from '../../replay/branch';
import { amendBattle } from '../../storage/battles';
import { importReplay } from '../../storage/importReplay';
import { unpackReplay } from '../../storage/replayLink';
import { address, battleAddress, LIBRARY, replayAddress } from '../address';
import { useOnce } from '../common/useOnce';
import { type Showing, useBooth } from './context';
import { FEATURES } from './features';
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
  const { session, showing } = useBooth();
  const [fault, setFault] = useState('');
  const once = useOnce();
  useAddress();
  const keep = () =>
    importReplay(session.record.value, randomToken()).then(
      ({ id }) => location.replace(replayAddress(id, session.source)),
      (error) => setFault(error.message),
    );
  return (
    <>
      <a class="button" href={LIBRARY}>
        ‹ Library
      </a>
      {!showing.id && (
        <button type="button" class="button primary" onClick={() => once(keep)}>
          Keep it
        </button>
      )}
      {showing.id && canResume(showing.record) && (
        <a class="button" href={battleAddress(showing.id)}>
          Resume ›
        </a>
      )}
      {fault && (
        <p class="bad" role="alert">
          {fault}
        </p>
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
