import { existsSync, readFileSync, statSync } from 'node:fs';
import { InputError, within } from '../content/inputError';
import { checkFileSize, parseJson } from '../content/json';
import { findNamed } from '../content/names';
import type { Listed } from '../ruleset/listOnFirstUse';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
};

/** `-` is standard input. */
export function readText(path: string) {
  try {
    if (path !== '-') checkFileSize(statSync(path).size);
    const bytes = readFileSync(path === '-' ? 0 : path);
    checkFileSize(bytes.length);
    return new TextDecoder().decode(bytes);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(FILE_FAULTS[code ?? ''] ?? message);
  }
}

/** One of the game's own by its name, or else a file. */
export function builtInOrFile<Value>(
  entries: readonly Listed<Value>[],
  kind: string,
  wanted: string,
  read: (data: unknown) => Value,
): Value {
  const isFile = /[./\\]/.test(wanted) || (existsSync(wanted) && statSync(wanted).isFile());
  return isFile ? within(wanted, () => read(parseJson(readText(wanted)))) : findNamed(entries, kind, wanted).value;
}
