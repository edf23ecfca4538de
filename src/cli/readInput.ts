import { existsSync, readFileSync, statSync } from 'node:fs';
import { InputError, within } from '../content/inputError';
import { checkFileSize, parseJson } from '../content/json';
import { findNamed } from '../content/names';
import type { Listed } from '../ruleset/listOnFirstUse';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
  EEXIST: 'this is a file, not a folder',
  ENOTDIR: 'part of this path is a file, not a folder',
  ENOSPC: 'the disk is full',
};

/** Puts a fault of the file system in plain words. */
export function onDisk<Value>(use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(FILE_FAULTS[code ?? ''] ?? message);
  }
}

/** `-` is standard input. */
export const readText = (path: string, megabytes?: number) =>
  onDisk(() => {
    if (path !== '-') checkFileSize(statSync(path).size, megabytes);
    const bytes = readFileSync(path === '-' ? 0 : path);
    checkFileSize(bytes.length, megabytes);
    return new TextDecoder().decode(bytes);
  });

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
