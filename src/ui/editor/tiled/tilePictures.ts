import { InputError, overLimit, within } from '../../../content/inputError';
import { checkFileSize } from '../../../content/json';
import { isPicture, type TiledUpload } from '../../../storage/mapFiles';
import { fileNameOf } from '../../../tiled/guesses';
import { lookUpTile, type TiledMap } from '../../../tiled/map';

const MAX_PICTURE_MEGABYTES = 20;
const MAX_PICTURE_MEGAPIXELS = 70;

/** By lower-case file name. */
export type Pictures = ReadonlyMap<string, ImageBitmap>;

const keyOf = (path: string) => fileNameOf(path).toLowerCase();

/** A small file may hold a vast picture. Loading reads only its header, and gives 0 for one that cannot be read. */
async function pixelsIn(file: File) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle }));
  URL.revokeObjectURL(image.src);
  return image.naturalWidth * image.naturalHeight;
}

async function decode(file: File) {
  within(file.name, () => checkFileSize(file.size, MAX_PICTURE_MEGABYTES));
  if ((await pixelsIn(file)) > MAX_PICTURE_MEGAPIXELS * 1e6)
    throw overLimit(`${file.name}: the picture`, MAX_PICTURE_MEGAPIXELS, 'million pixels');
  const picture = await createImageBitmap(file).catch(() => {
    throw new InputError(`${file.name}: this picture cannot be read`);
  });
  return [keyOf(file.name), picture] as const;
}

/** One that cannot be read costs only itself. */
export async function readPictures({ files }: TiledUpload) {
  const outcomes = await Promise.allSettled(files.filter(isPicture).map(decode));
  const pictures: Pictures = new Map(outcomes.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : [])));
  const faults: string[] = outcomes.flatMap((each) => (each.status === 'rejected' ? each.reason.message : []));
  return { pictures, faults };
}

export function pictureOf(map: TiledMap, pictures: Pictures, number: number) {
  const { tileset, place, tile } = lookUpTile(map, number);
  const picture = pictures.get(keyOf(tile?.image ?? tileset?.sheet?.image ?? ''));
  if (!picture) return;
  if (!tileset?.sheet) return { picture, crop: [0, 0, picture.width, picture.height] as const };
  const { tilewidth, tileheight, margin, spacing } = tileset.sheet;
  const columns = Math.max(1, Math.floor((picture.width - margin + spacing) / (tilewidth + spacing)));
  const left = margin + (place % columns) * (tilewidth + spacing);
  const top = margin + Math.floor(place / columns) * (tileheight + spacing);
  return { picture, crop: [left, top, tilewidth, tileheight] as const };
}

/** The names of the tilesets and pictures that these tiles need, and that were not brought. */
export function missingFiles(map: TiledMap, pictures: Pictures, tiles: readonly number[]) {
  const paths = tiles.flatMap((number) => {
    const { tileset, tile } = lookUpTile(map, number);
    return tileset?.unread ?? tile?.image ?? tileset?.sheet?.image ?? [];
  });
  return [...new Set(paths)].filter((path) => !pictures.has(keyOf(path))).map(fileNameOf);
}
