import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, within } from '../content/inputError';
import { replayFile } from '../replay/file';
import type { BattleRecord } from '../replay/record';
import { onDisk } from './readInput';

/** Writes a series' battles by number. A file that holds something else is never replaced. */
export function replaySaver(folder: string) {
  within(folder, () => onDisk(() => mkdirSync(folder, { recursive: true })));
  return (record: BattleRecord, index: number) => {
    const path = join(folder, `battle-${String(index + 1).padStart(4, '0')}.json`);
    const text = `${JSON.stringify(replayFile(record))}\n`;
    within(path, () =>
      onDisk(() => {
        if (!existsSync(path)) writeFileSync(path, text, { flag: 'wx' });
        else if (readFileSync(path, 'utf8') !== text)
          throw new InputError('a different file has this name, and is left as it is; save to another folder');
      }),
    );
  };
}
