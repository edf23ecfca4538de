// Replay files, and replays saved as web pages, that somebody picks or drops.
import { InputError, within } from '../../content/inputError';
import { checkFileSize } from '../../content/json';
import { counted } from '../../content/words';
import { randomToken } from '../../match/randomToken';
import { titleOf } from '../../present/replay/audiences';
import { MAX_REPLAY_MEGABYTES, readReplay } from '../../replay/file';
import { importReplay } from '../../storage/importReplay';
import { readUpload } from '../../storage/readUpload';
import { readPage } from '../../storage/replayPage';
import { tell } from '../common/Toast';

const MOST_NAMED = 3;
/** Progress is read aloud, so it is told only after every so many files. */
const STRIDE = 25;

async function recordIn(file: File) {
  if (file.type !== 'text/html') return readUpload(file, readReplay, MAX_REPLAY_MEGABYTES);
  within(file.name, () => checkFileSize(file.size, MAX_REPLAY_MEGABYTES));
  const { record } = await readPage(await file.text()).catch((error) => {
    throw new InputError(`${file.name}: ${error.message}`);
  });
  return record;
}

type Imported = Awaited<ReturnType<typeof importReplay>>;

function newsOf(imports: readonly Imported[]) {
  if (imports.length > MOST_NAMED) {
    const known = imports.filter((each) => each.known).length;
    const added = `Imported ${counted(imports.length - known, 'battle')}.`;
    return [known ? `${added} You already had ${known}.` : added];
  }
  return imports.map(({ record, known, newNotes }) =>
    known
      ? `You already have ${titleOf(record)}.${newNotes ? ` Added ${counted(newNotes, 'note')} to it.` : ''}`
      : `Imported ${titleOf(record)}.`,
  );
}

/** A file that is refused does not stop the others. */
export async function importFiles(files: readonly File[]) {
  const imports: Imported[] = [];
  const faults: string[] = [];
  for (const [done, file] of files.entries()) {
    if (files.length > STRIDE && done % STRIDE === 0) tell(`Importing: ${done} of ${files.length} files read…`);
    try {
      imports.push(await importReplay(await recordIn(file), randomToken()));
    } catch (error) {
      const { message } = error as Error;
      faults.push(
        error instanceof InputError
          ? `Not imported. ${message}.`
          : `Not imported. ${file.name}: the browser could not read or store it (${message}).`,
      );
    }
  }
  return { ids: imports.map(({ id }) => id), news: [...newsOf(imports), ...faults].join('\n'), bad: faults.length > 0 };
}
