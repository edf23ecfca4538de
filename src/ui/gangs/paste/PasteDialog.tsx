import './paste.css';
import { useSignal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type FighterFile, MAX_FIGHTERS } from '../../../content/gang';
import type { Livery } from '../../../content/look';
import { counted, listed } from '../../../present/wording';
import { builtInWardrobes } from '../../../ruleset/wardrobes';
import { Dialog } from '../../common/Dialog';
import { Icon } from '../../common/Icon';
import { Pasting } from './Pasting';
import { Preview } from './Preview';

interface PasteDialogProps {
  onAdd(fighters: FighterFile[]): void;
  onClose(): void;
  /** The colours that the preview wears. */
  livery?: Livery;
  /** How many more fighters the gang can hold. */
  room?: number;
}

/** Why the fighters cannot be added yet. */
function obstacleTo({ wanted }: Pasting, room: number) {
  const unready = wanted.value.filter(({ doubts }) => doubts.some(({ kind }) => kind === 'stat'));
  const names = unready.map(({ fighter }) => fighter.name);
  if (names.length)
    return `Fill in the stats of ${names.length > 2 ? `${names.length} fighters` : listed(names)}, or untick.`;
  return wanted.value.length > room ? `The gang has room for ${counted(room, 'more fighter')}.` : '';
}

export function PasteDialog({
  onAdd,
  onClose,
  livery = builtInWardrobes()[0].value.livery,
  room = MAX_FIGHTERS,
}: PasteDialogProps) {
  const pasting = useMemo(() => new Pasting(), []);
  const box = useRef<HTMLTextAreaElement>(null);
  const dropping = useSignal(false);
  useEffect(() => box.current?.focus(), []);
  const count = pasting.wanted.value.length;
  const obstacle = obstacleTo(pasting, room);
  const fault = pasting.fileFault.value;

  function drag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dropping.value = event.type === 'dragover';
    if (event.type === 'drop') pasting.open([...event.dataTransfer.files]);
  }
  async function pick(input: HTMLInputElement) {
    await pasting.open([...(input.files ?? [])]);
    input.value = '';
  }

  return (
    <Dialog class="paste" label="Paste sheets" onClose={onClose}>
      <h2>Paste sheets</h2>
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
          <label class="button paste-file">
            <Icon name="folder" /> Open a text file
            <input
              type="file"
              multiple
              accept=".txt,.md,.csv,text/*"
              onChange={({ currentTarget }) => pick(currentTarget)}
            />
          </label>
          {fault && (
            <p class="bad" role="alert">
              {fault}
            </p>
          )}
        </div>
        <Preview pasting={pasting} livery={livery} />
      </div>
      <footer>
        <p role="status">{obstacle}</p>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          class="button primary"
          disabled={!count || Boolean(obstacle)}
          onClick={() => onAdd(pasting.fighters.value)}
        >
          {count ? `Add ${counted(count, 'fighter')}` : 'Add fighters'}
        </button>
      </footer>
    </Dialog>
  );
}
