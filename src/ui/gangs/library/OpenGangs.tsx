import { useEffect, useRef, useState } from 'preact/hooks';
import { listed } from '../../../present/wording';
import { readUpload } from '../../../storage/readUpload';
import { Icon } from '../../common/Icon';
import { keepGang, readGangFile } from '../model/shelf';
import { tell } from '../parts/Toast';

async function keepAll(files: File[]) {
  const kept: string[] = [];
  const faults: string[] = [];
  for (const file of files) {
    try {
      kept.push((await keepGang(await readUpload(file, readGangFile))).name);
    } catch (error) {
      faults.push((error as Error).message);
    }
  }
  const news = kept.length ? [`Added ${listed(kept)}.`] : [];
  if (files.length) tell([...news, ...faults].join('\n'), { bad: faults.length > 0 });
}

/** Takes gang files from a picker, or dropped anywhere on the page. */
export function OpenGangs({ onOpened }: { onOpened(): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);
  const open = (files: FileList | null | undefined) => keepAll([...(files ?? [])]).then(onOpened);
  useEffect(() => {
    const visit = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setHovering(type === 'dragover');
        if (type === 'drop') open(event.dataTransfer.files);
      };
      addEventListener(type, listener, { signal: visit.signal });
    }
    return () => visit.abort();
  }, []);
  return (
    <>
      <button type="button" class={`button ${hovering ? 'primary' : ''}`} onClick={() => picker.current?.click()}>
        <Icon name="folder" /> {hovering ? 'Drop to open' : 'Open a file'}
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          open(input.files);
          // So that picking the same file again, once it is mended, counts as a change.
          input.value = '';
        }}
      />
    </>
  );
}
