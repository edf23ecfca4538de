// Map files that the player picks or drops. A Tiled map may come with its tilesets and their pictures.
import { InputError, within } from '../content/inputError';
import { parseJson } from '../content/json';
import { isTiled } from '../tiled/isTiled';
import type { TiledMap } from '../tiled/map';
import { textOf } from './readUpload';

export const MAP_FILE_TYPES = '.json,.tmx,.tmj,.tsx,.tsj,.xml,image/*';

export interface TiledUpload {
  name: string;
  map: TiledMap;
  /** Everything that was brought, the map included. */
  files: File[];
}

export const isPicture = ({ type }: File) => type.startsWith('image/');

const isTileset = (name: string, text: string) =>
  /\.ts[xj]$/i.test(name) || (/<tileset\s|"tilecount"\s*:/.test(text) && !/<map\s|"tilesets"\s*:/.test(text));

/**
 * `read` makes a value of a level file's data. A Tiled map has none until the player has said what its tiles are, and
 * which part to keep. Its tilesets are found by name, whatever their folder.
 */
export async function readMapFiles<Value>(
  files: File[],
  read: (data: unknown) => Value,
): Promise<{ value?: Value; tiled?: TiledUpload }> {
  const documents = files.filter((file) => !isPicture(file) && !/\.tx$/i.test(file.name));
  const texts = await Promise.all(documents.map(async (file) => ({ name: file.name, text: await textOf(file) })));
  const maps = texts.filter(({ name, text }) => !isTileset(name, text));
  if (!maps.length)
    throw new InputError(`${files[0].name}: this is not a map. Open tilesets and pictures together with their map.`);
  if (maps.length > 1) throw new InputError(`${maps[0].name} and ${maps[1].name}: open one map at a time.`);
  const [{ name, text }] = maps;
  if (!isTiled(name, text)) return { value: within(name, () => read(parseJson(text))) };

  const { readMap, fileNameOf, wholeFileOf } = await import('../tiled/forThePage');
  const beside = (path: string) => {
    const found = texts.findLast((other) => other.name.toLowerCase() === fileNameOf(path).toLowerCase());
    if (!found) throw new InputError('it was not opened with the map');
    return found.text;
  };
  return within(name, () => {
    const map = readMap(text, beside);
    const file = wholeFileOf(map);
    return { value: file ? read(file) : undefined, tiled: { name: name.replace(/\.\w+$/, ''), map, files } };
  });
}
