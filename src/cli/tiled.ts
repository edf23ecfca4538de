import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { InputError, within } from '../content/inputError';
import { readTiledLevel } from '../tiled/readTiledLevel';
import { TILESET_IMAGE, tilesetPng } from '../tiled/tileset';
import { writeTmj, writeTmx } from '../tiled/writeMap';
import { print, printJson } from './output';
import { filesBeside, levelNamed, onDisk, readText } from './readInput';

const WRITERS = new Map([
  ['.tmx', writeTmx],
  ['.tmj', writeTmj],
]);

export function exportMap(level: string, path: string, { force }: { force?: boolean }) {
  const write = WRITERS.get(extname(path).toLowerCase());
  if (!write) throw new InputError(`${path}: the name must end in .tmx or .tmj`);
  if (!force && existsSync(path)) throw new InputError(`${path}: this file exists; add --force to replace it`);
  const text = write(levelNamed(level));
  const image = join(dirname(path), TILESET_IMAGE);
  within(path, () =>
    onDisk(() => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
      // It may have been repainted.
      if (!existsSync(image)) writeFileSync(image, tilesetPng());
    }),
  );
  print(`Wrote ${path}. Keep ${image} beside it.`);
}

export const importMap = (path: string) =>
  printJson(within(path, () => readTiledLevel(readText(path), filesBeside(path))).file);
