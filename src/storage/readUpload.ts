import { readLevel } from '../board/level';
import { within } from '../content/inputError';
import { checkFileSize, parseJson } from '../content/json';
import { isTiled } from '../tiled/isTiled';

function textOf(file: File, megabytes?: number) {
  within(file.name, () => checkFileSize(file.size, megabytes));
  return file.text();
}

/** Reads a level file or a Tiled map. */
export async function readLevelUpload(file: File) {
  const text = await textOf(file);
  if (!isTiled(file.name, text)) return within(file.name, () => readLevel(parseJson(text)));
  const { readTiledLevel } = await import('../tiled/readTiledLevel');
  return within(file.name, () => readTiledLevel(text));
}

/** Reads a JSON file that the player picked. */
export async function readUpload<Value>(
  file: File,
  read: (data: unknown) => Value,
  megabytes?: number,
): Promise<Value> {
  const text = await textOf(file, megabytes);
  return within(file.name, () => read(parseJson(text)));
}
