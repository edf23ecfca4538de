import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readLevel } from '../board/level';
import { InputError, within, withinAsync } from '../content/inputError';
import { checkFileSize, parseJson } from '../content/json';
import { findNamed } from '../content/names';
import { builtInLevels } from '../ruleset/catalogue';
import type { Listed } from '../ruleset/listOnFirstUse';
import { isTiled } from '../tiled/isTiled';
import { readTiledLevel } from '../tiled/readTiledLevel';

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

/** A pipe or a device has no size to ask for, and may never end. */
function bytesFrom(descriptor: number, megabytes?: number) {
  const [chunks, buffer] = [[] as Buffer[], Buffer.alloc(1 << 16)];
  let size = 0;
  for (let count = readSync(descriptor, buffer); count; count = readSync(descriptor, buffer)) {
    size += count;
    checkFileSize(size, megabytes);
    chunks.push(Buffer.from(buffer.subarray(0, count)));
  }
  return Buffer.concat(chunks);
}

/** `-` is standard input. */
export const readText = (path: string, megabytes?: number) =>
  onDisk(() => {
    const descriptor = path === '-' ? 0 : openSync(path, 'r');
    try {
      return new TextDecoder().decode(bytesFrom(descriptor, megabytes));
    } finally {
      if (descriptor) closeSync(descriptor);
    }
  });

/** Opens the files that the one at `path` names. A device or a pipe would never end, so those are refused. */
export const filesBeside = (path: string) => (relative: string) => {
  const beside = resolve(dirname(path), relative);
  if (!onDisk(() => statSync(beside).isFile())) throw new InputError('this is not a file');
  return readText(beside);
};

const namesFile = (wanted: string) => /[./\\]/.test(wanted) || (existsSync(wanted) && statSync(wanted).isFile());

/** A built-in level, a level file or a Tiled map. */
export function levelNamed(wanted: string) {
  if (!namesFile(wanted)) return findNamed(builtInLevels(), 'level', wanted).value;
  return within(wanted, () => {
    const text = readText(wanted);
    return isTiled(wanted, text) ? readTiledLevel(text, filesBeside(wanted)) : readLevel(parseJson(text));
  });
}

/** One of the game's own by its name, or else a file. */
export async function builtInOrFile<Value>(
  entries: readonly Listed<Value>[],
  kind: string,
  wanted: string,
  read: (data: unknown) => Promise<Value>,
) {
  return namesFile(wanted)
    ? withinAsync(wanted, () => read(parseJson(readText(wanted))))
    : findNamed(entries, kind, wanted).value;
}
