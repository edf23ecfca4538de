import { useEffect } from 'preact/hooks';
import { useFileDrop } from '../../common/hooks/useFileDrop';
import { tell } from '../../common/Toast';
import { takeUploads, type Uploads } from '../model/uploads';
import { gangPasting } from '../paste/PasteDialog';
import type { View } from './context';

/** Sheets that were dropped on the library, by the id of the gang that was started for them. */
export const awaitedUploads = new Map<string, Uploads>();

export function useDroppedFiles(id: string, view: View) {
  async function show({ sheets, news, bad }: Uploads) {
    if (news) tell(news, { bad });
    if (!sheets.length) return;
    await gangPasting.open(sheets);
    view.dialog.value = 'paste';
  }
  useFileDrop((files) => takeUploads(files).then(show));
  useEffect(() => {
    const uploads = awaitedUploads.get(id);
    awaitedUploads.delete(id);
    if (uploads) show(uploads);
  }, []);
}
