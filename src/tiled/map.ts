import { overLimit } from '../content/inputError';

export const MAX_MAP_CELLS = 8_000_000;
export const MAX_LAYERS = 1000;
export const MAX_TILESETS = 200;
export const MAX_PROPERTIES = 500;
const MAX_TILES_USED = 20_000;

export type Properties = Record<string, unknown>;

/** In cells. An infinite map may reach into negative places. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Row by row. Each value is a tile's number in the map, with flip flags in its top four bits; 0 is empty. */
export interface Chunk extends Box {
  values: Uint32Array;
}

interface Layer {
  name: string;
  /** Both of these take account of the groups that the layer is in. */
  visible: boolean;
  properties: Properties;
}

export interface TileLayer extends Layer {
  chunks: Chunk[];
}

export interface ObjectLayer extends Layer {
  objects: (Box & { name: string; properties: Properties })[];
}

export interface Tile {
  /** Its class in Tiled. */
  kind: string;
  properties: Properties;
  /** It has a collision shape. */
  collides: boolean;
  /** The path of its picture, in a tileset that has one for each tile. */
  image?: string;
}

/** One picture with the tiles in rows. */
export interface Sheet {
  image: string;
  tilewidth: number;
  tileheight: number;
  margin: number;
  spacing: number;
}

export interface Tileset {
  name: string;
  firstTile: number;
  /** By a tile's place in this tileset. Only tiles that have something to say are listed. */
  tiles: Map<number, Tile>;
  sheet?: Sheet;
  /** The path of its file, if that could not be read. */
  unread?: string;
}

export interface TiledMap {
  orientation: 'orthogonal' | 'isometric';
  infinite: boolean;
  /** The whole map, or the painted part of an infinite one. */
  bounds: Box;
  properties: Properties;
  tilesets: Tileset[];
  /** From the bottom up, out of their groups. */
  layers: TileLayer[];
  objectLayers: ObjectLayer[];
  warnings: string[];
}

export const tileOf = (value: number) => value & 0x0fff_ffff;

/** Where a tile's number in the map leads. */
export function lookUpTile({ tilesets }: TiledMap, number: number) {
  const tileset = tilesets.findLast(({ firstTile }) => firstTile <= number);
  const place = number - (tileset?.firstTile ?? 1);
  return { tileset, place, tile: tileset?.tiles.get(place) };
}

/** Where a direction drawn on a tile points once the tile is flipped. Tiled flips the diagonal first. */
export function flipped(value: number, [dx, dy]: readonly [number, number]) {
  const [across, down] = value & 0x2000_0000 ? [dy, dx] : [dx, dy];
  return [value & 0x8000_0000 ? -across : across, value & 0x4000_0000 ? -down : down];
}

export function forEachTile({ chunks }: TileLayer, visit: (value: number, x: number, y: number) => void) {
  for (const { x, y, width, values } of chunks)
    for (let at = 0; at < values.length; at++)
      if (tileOf(values[at])) visit(values[at], x + (at % width), y + Math.floor(at / width));
}

export function countTiles(layer: TileLayer) {
  let count = 0;
  forEachTile(layer, () => count++);
  return count;
}

export function tilesUsed(layers: readonly TileLayer[]) {
  const tiles = new Set<number>();
  for (const layer of layers) forEachTile(layer, (value) => tiles.add(tileOf(value)));
  if (tiles.size > MAX_TILES_USED) throw overLimit('the map', MAX_TILES_USED, 'different tiles');
  return [...tiles];
}

export function paintedPart(layers: readonly TileLayer[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers)
    forEachTile(layer, (_, x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
  if (left > right) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
