import './paste.css';
import { signal, useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { type FighterFile, MAX_FIGHTERS } from '../../../content/gang';
import { counted, listed } from '../../../content/words';
import { readSheets } from '../../../gang/sheets/readSheets';
import { MARKET } from '../../../ruleset/profiles';
import { Alert } from '../../common/Alert';
import { FileButton } from '../../common/controls/FileButton';
import { keepSignals } from '../../common/keepSignals';
import { Overlay } from '../../common/Overlay';
import { Pasting } from './Pasting';
import { Preview, type PreviewProps } from './Preview';

interface PasteDialogProps extends PreviewProps {
  onAdd(fighters: FighterFile[]): void;
  onClose(): void;
  /** How many fighters the gang can have. */
  most?: number;
}

/** Why the fighters cannot be added yet. */
function obstacleTo({ wanted }: Pasting, room: number) {
  const unready = wanted.value.filter(({ doubts }) => doubts.some(({ kind }) => kind === 'stat'));
  const names = unready.map(({ fighter }) => fighter.name);
  if (names.length)
    return `Fill in the stats of ${names.length > 2 ? `${names.length} fighters` : listed(names)}, or leave them out.`;
  return wanted.value.length > room ? `The gang has room for ${counted(room, 'more fighter')}.` : '';
}

/** That of the gang in the builder. */
export const pastingMarket = signal(MARKET);

/** Escape or Back is easily pressed by mistake, so a post is kept until it is added or cancelled. */
export const gangPasting = new Pasting((text, answers) => readSheets(pastingMarket.value, text, answers));
keepSignals('pasted gang', gangPasting.given);

export function PasteDialog({ onAdd, onClose, most = MAX_FIGHTERS, ...preview }: PasteDialogProps) {
  const { gang, pasting } = preview;
  const box = useRef<HTMLTextAreaElement>(null);
  const dropping = useSignal(false);
  useEffect(() => box.current?.focus(), []);
  const count = pasting.wanted.value.length;
  const obstacle = obstacleTo(pasting, most - gang.fighters.length);
  const fault = pasting.fileFault.value;

  function cancel() {
    pasting.clear();
    onClose();
  }
  function add() {
    onAdd(pasting.fighters.value);
    pasting.clear();
  }
  function drag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dropping.value = event.type === 'dragover';
    if (event.type === 'drop') pasting.open([...event.dataTransfer.files]);
  }

  return (
    <Overlay class="paste" title="Paste sheets" onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the file button does what dropping does. */}
      <div class="paste-panes" onDragOver={drag} onDragLeave={drag} onDrop={drag}>
        <div class={`paste-source ${dropping.value ? 'dropping' : ''}`}>
          <textarea
            ref={box}
            aria-label="Forum post"
            placeholder="Paste a forum post here, or drop a text file."
            spellcheck={false}
            value={pasting.text.value}
            onInput={({ currentTarget }) => pasting.type(currentTarget.value)}
          />
          <FileButton accept=".txt,.md,.csv,text/*" onPick={(files) => pasting.open(files)}>
            Open a text file
          </FileButton>
          <Alert text={fault} />
        </div>
        <Preview {...preview} />
      </div>
      <footer>
        <p role="status">{obstacle}</p>
        <button type="button" class="button" onClick={cancel}>
          Cancel
        </button>
        <button type="button" class="button primary" disabled={!count || Boolean(obstacle)} onClick={add}>
          {count ? `Add ${counted(count, 'fighter')}` : 'Add fighters'}
        </button>
      </footer>
    </Overlay>
  );
}
