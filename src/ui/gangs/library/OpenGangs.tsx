import { useRef } from 'preact/hooks';
import { Icon } from '../../common/Icon';
import { builderAddress } from '../addresses';
import { awaitedUploads } from '../builder/useDroppedFiles';
import { newGang } from '../model/recruits';
import { keepGang } from '../model/shelf';
import { takeUploads } from '../model/uploads';
import { tell } from '../parts/Toast';
import { useFileDrop } from '../parts/useFileDrop';

/** Takes gang files and sheets from a picker, or dropped anywhere on the page. Sheets start a new gang. */
export function OpenGangs({ onOpened }: { onOpened(): void }) {
  const picker = useRef<HTMLInputElement>(null);
  async function open(files: File[]) {
    const uploads = await takeUploads(files);
    if (uploads.sheets.length) {
      const { id } = await keepGang(newGang());
      awaitedUploads.set(id, uploads);
      location.hash = builderAddress(id);
    } else if (uploads.news) {
      tell(uploads.news, { bad: uploads.bad });
      onOpened();
    }
  }
  const hovering = useFileDrop(open);
  return (
    <>
      <button type="button" class={`button ${hovering ? 'primary' : ''}`} onClick={() => picker.current?.click()}>
        <Icon name="folder" /> {hovering ? 'Drop to open' : 'Open a file'}
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,.txt,.md,.csv,application/json,text/*"
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          open([...(input.files ?? [])]);
          // So that picking the same file again, once it is mended, counts as a change.
          input.value = '';
        }}
      />
    </>
  );
}
