// Files that the player picks or drops: gang files, and text with forum sheets in it.
import { listed } from '../../../content/words';
import { readUpload } from '../../../storage/readUpload';
import { holdsSheets } from './holdsSheets';
import { keepGang, openGangFile } from './shelf';

export interface Uploads {
  sheets: File[];
  /** The gangs that were added, and the files that were refused. */
  news: string;
  bad: boolean;
}

/** Gang files go into the library. Sheets are handed back, to be previewed. */
export async function takeUploads(files: readonly File[]): Promise<Uploads> {
  const sheets: File[] = [];
  const kept: string[] = [];
  const faults: string[] = [];
  for (const file of files) {
    try {
      if (await holdsSheets(file)) sheets.push(file);
      else kept.push((await keepGang(await readUpload(file, openGangFile))).name);
    } catch (error) {
      faults.push((error as Error).message);
    }
  }
  const added = kept.length ? [`Added ${listed(kept)} to your gangs.`] : [];
  return { sheets, news: [...added, ...faults].join('\n'), bad: faults.length > 0 };
}
