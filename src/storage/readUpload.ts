import { within, withinAsync } from '../content/inputError';
import { checkFileSize, parseJson } from '../content/json';

export function textOf(file: File, megabytes?: number) {
  within(file.name, () => checkFileSize(file.size, megabytes));
  return file.text();
}

/** Reads a JSON file that the player picked. */
export async function readUpload<Value>(
  file: File,
  read: (data: unknown) => Value | Promise<Value>,
  megabytes?: number,
): Promise<Value> {
  const text = await textOf(file, megabytes);
  return withinAsync(file.name, () => read(parseJson(text)));
}
