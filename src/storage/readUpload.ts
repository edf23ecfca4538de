import { within } from '../content/inputError';
import { checkFileSize, parseJson } from '../content/json';

/** Reads a JSON file that the player picked. */
export async function readUpload<Value>(
  file: File,
  read: (data: unknown) => Value,
  megabytes?: number,
): Promise<Value> {
  within(file.name, () => checkFileSize(file.size, megabytes));
  const text = await file.text();
  return within(file.name, () => read(parseJson(text)));
}
