import { FileButton } from '../../common/controls/FileButton';
import { useFileDrop } from '../../common/hooks/useFileDrop';
import { tell } from '../../common/Toast';
import { builderAddress } from '../addresses';
import { awaitedUploads } from '../builder/useDroppedFiles';
import { newGang } from '../model/recruits';
import { keepGang } from '../model/shelf';
import { takeUploads } from '../model/uploads';

/** Takes gang files and sheets from a picker, or dropped anywhere on the page. Sheets start a new gang. */
export function OpenGangs({ onOpened }: { onOpened(): void }) {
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
    <FileButton accept=".json,.txt,.md,.csv,application/json,text/*" primary={hovering} onPick={open}>
      {hovering ? 'Drop to open' : 'Open a file'}
    </FileButton>
  );
}
