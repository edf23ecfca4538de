import { type Level, readDrawing, readLevel } from '../board/level';
import { PIECES } from '../board/tiles';
import { InputError, within } from '../content/inputError';
import { MAX_BOARD_SIDE } from '../content/level';
import { parse } from '../content/parse';
import { type Box, flipped, forEachTile, lookUpTile, type TiledMap, type TileLayer, tileOf, tilesUsed } from './map';
import { storeysSchema, zonesOf } from './zones';

/** The characters of a level file that a tile stands for. With neither, it is decoration. */
export interface TileTerrain {
  floor?: string;
  piece?: string;
}

export interface Choices {
  /** For a map that carries no name. */
  name: string;
  /** By a tile's number in the map. */
  terrains: ReadonlyMap<number, TileTerrain>;
  keep: Box;
  /** Empty cells of the ground are deck plate, and not pits. */
  paved?: boolean;
}

export const UNNAMED = 'Tiled map';

export const isOurs = ({ properties }: TiledMap) => properties.format === 'hive-ulysses-level';

/** People hide a storey to work on the one below, so those count even when hidden. */
export const playedLayers = ({ layers }: TiledMap) =>
  layers.filter(({ visible, properties }) => visible || 'storey' in properties);

const storeyOfLayer = ({ name, properties }: TileLayer) =>
  within(`layer "${name}"`, () => parse(storeysSchema, properties).storey);

/** A ladder that was flipped or rotated in Tiled points the way that it is shown. */
function turned(piece: string, value: number) {
  const climbs = PIECES[piece]?.climbs;
  if (!climbs) return piece;
  const direction = flipped(value, climbs).join();
  return Object.keys(PIECES).find((symbol) => PIECES[symbol].climbs?.join() === direction) ?? piece;
}

function drawStoreys(map: TiledMap, { terrains, keep, paved }: Choices) {
  const layers = playedLayers(map);
  const storeys = Array.from({ length: Math.max(0, ...layers.map(storeyOfLayer)) + 1 }, (_, storey) =>
    Array.from({ length: keep.height }, () => [...(paved && !storey ? '. ' : '  ').repeat(keep.width)]),
  );
  for (const layer of layers) {
    const rows = storeys[storeyOfLayer(layer)];
    forEachTile(layer, (value, x, y) => {
      const [row, at] = [rows[y - keep.y], (x - keep.x) * 2];
      if (!row || at < 0 || at >= row.length) return;
      const terrain = terrains.get(tileOf(value));
      if (!terrain) throw new InputError(`layer "${layer.name}": the tile at ${x}, ${y} has no terrain`);
      const { floor, piece } = terrain;
      if (floor) row[at] = floor;
      if (floor === ' ') row[at + 1] = ' ';
      if (piece) row[at + 1] = turned(piece, value);
      if (row[at] === ' ' && row[at + 1] !== ' ') row[at] = '.';
    });
  }
  return storeys.map((rows) => rows.map((row) => row.join('')));
}

/** An unchecked level file from any map, given what each tile is and which part to keep. */
export function fileFromMap(map: TiledMap, choices: Choices): unknown {
  const { width, height } = choices.keep;
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_BOARD_SIDE)
    throw new InputError(`it is ${width} x ${height} cells, and a level is from 1 to ${MAX_BOARD_SIDE} each way`);
  const storeys = drawStoreys(map, choices);
  const { name = choices.name, version = 1, blurb, theme } = isOurs(map) ? map.properties : {};
  const zones = zonesOf(map, readDrawing(storeys), choices.keep);
  return { format: 'hive-ulysses-level', version, name, blurb, theme, ...zones, storeys };
}

const symbolIn = (value: unknown) => (typeof value === 'string' && value.length === 1 ? value : undefined);

/** The terrain of each tile in use that declares one, and the tiles that do not. */
export function declaredTerrains(map: TiledMap) {
  const terrains = new Map<number, TileTerrain>();
  const unknown: number[] = [];
  for (const tile of tilesUsed(playedLayers(map))) {
    const declared = lookUpTile(map, tile).tile?.properties;
    const [floor, piece] = [symbolIn(declared?.floor), symbolIn(declared?.piece)];
    if (floor || piece) terrains.set(tile, { floor, piece });
    else unknown.push(tile);
  }
  return { terrains, unknown };
}

/** The whole of a map whose tiles all declare their terrain, as ours do. */
export function mapAsLevel(map: TiledMap): Level {
  const { terrains, unknown } = declaredTerrains(map);
  if (unknown.length) {
    const fault = `this Tiled map gives no terrain for ${unknown.length} of its tiles`;
    const remedy =
      'Open it in the game under Maps, which asks what each tile is, or give each tile a "floor" or "piece" property.';
    throw new InputError(`${fault}. ${map.warnings[0] ?? remedy}`);
  }
  return readLevel(fileFromMap(map, { name: UNNAMED, terrains, keep: map.bounds }));
}
