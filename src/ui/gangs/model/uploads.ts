// Files that the player picks or drops: gang files, packs, and text with forum sheets in it.

import { isPackFile } from '../../../content/pack';
import { listed } from '../../../content/words';
import { readUpload } from '../../../storage/readUpload';
import { takePack } from '../../common/books/ownPacks';
import { holdsSheets } from './holdsSheets';
import { keepGang, openGangFile } from './shelf';

export interface Uploads {
  sheets: File[];
  /** The gangs that were added, and the files that were refused. */
  news: string;
  bad: boolean;
}

/** Gang files and packs go into the library. Sheets are handed back, to be previewed. */
export async function takeUploads(files: readonly File[]): Promise<Uploads> {
  const sheets: File[] = [];
  const kept: string[] = [];
  const faults: string[] = [];
  const packs: string[] = [];
  async function take(data: unknown) {
    if (isPackFile(data)) packs.push((await takePack(data)).news);
    else kept.push((await keepGang(await openGangFile(data))).name);
  }
  for (const file of files) {
    try {
      if (await holdsSheets(file)) sheets.push(file);
      else await readUpload(file, take);
    } catch (error) {
      faults.push((error as Error).message);
    }
  }
  const added = kept.length ? [`Added ${listed(kept)} to your gangs.`] : [];
  return { sheets, news: [...packs, ...added, ...faults].join('\n'), bad: faults.length > 0 };
}
