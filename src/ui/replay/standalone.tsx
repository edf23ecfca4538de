// The entry point of a replay that is saved as one web page.
import '../common/base';
import { render } from 'preact';
import { readPage } from '../../storage/replayPage';
import { HintBubble } from '../common/HintBubble';
import { useBooth } from './context';
import { NOTES } from './dialogs/NotesDialog';
import { TALLY } from './dialogs/TallyDialog';
import { VERIFY } from './dialogs/VerifyDialog';
import { exportReplay } from './share/exportReplay';
import { Viewer } from './Viewer';

function Exits() {
  const { record } = useBooth().showing;
  return (
    <>
      <button type="button" class="button" onClick={() => exportReplay(record)}>
        Export the replay
      </button>
      <p class="credit roomy">Hive Ulysses, an unofficial fan project. Icons from game-icons.net, CC BY 3.0.</p>
    </>
  );
}

async function load() {
  const { record, moment } = await readPage(document.head.innerHTML).catch((error) => {
    throw new Error(`This replay cannot be opened: ${error.message}.`);
  });
  return { record, moment, features: [NOTES, TALLY, VERIFY] };
}

document.body.replaceChildren();
render(
  <>
    <Viewer load={load}>
      <Exits />
    </Viewer>
    <HintBubble />
  </>,
  document.body,
);
