// The entry point of a replay that is saved as one web page.
import '../common/base';
import { render } from 'preact';
import { titleOf } from '../../present/replay/audiences';
import { replayFile } from '../../replay/file';
import { readPage } from '../../storage/replayPage';
import { downloadJson } from '../common/download';
import { HintBubble } from '../common/HintBubble';
import { useBooth } from './context';
import { NOTES } from './dialogs/NotesDialog';
import { TALLY } from './dialogs/TallyDialog';
import { VERIFY } from './dialogs/VerifyDialog';
import { Viewer } from './Viewer';

function Exits() {
  const { record } = useBooth().showing;
  return (
    <>
      <button type="button" class="button" onClick={() => downloadJson(titleOf(record), replayFile(record))}>
        Export the replay
      </button>
      <p class="credit roomy">Hive Ulysses, an unofficial fan project. Icons from game-icons.net, CC BY 3.0.</p>
    </>
  );
}

const load = async () => ({ ...(await readPage(document)), features: [NOTES, TALLY, VERIFY] });

render(
  <>
    <Viewer load={load}>
      <Exits />
    </Viewer>
    <HintBubble />
  </>,
  document.body,
);
