// A first guess at what each of someone else's tiles is, and at which part of a large map matters.
import { MAX_BOARD_SIDE } from '../content/level';
import {
  type Box,
  countTiles,
  forEachTile,
  lookUpTile,
  paintedPart,
  type TiledMap,
  type TileLayer,
  tileOf,
} from './map';
import { declaredTerrains, playedLayers, type TileTerrain } from './toLevel';

/** The first that matches wins, so "wall decoration" is decoration and "water ground" is sludge. */
const MEANINGS: [RegExp, TileTerrain][] = (
  [
    ['decor|decoration|detail|shadow|overlay|fringe|over|above|roof|foreground|light|flower', {}],
    ['open door|doorway', { piece: 'd' }],
    ['door|gate', { piece: 'D' }],
    ['bridge|catwalk|grate|grating', { floor: '=' }],
    ['water|sludge|river|swamp|acid|pond|sea|mud|lake', { floor: '~' }],
    ['pit|hole|chasm|void|lava|abyss', { floor: ' ' }],
    ['low wall|fence|railing|hedge', { piece: 'w' }],
    ['sandbag|barricade', { piece: 's' }],
    ['wall|cliff|building|house|collision|collide|collider|solid|blocked|obstacle', { piece: '#' }],
    ['barrel|drum|keg', { piece: 'b' }],
    ['crate|box|chest|table|furniture|prop', { piece: 'c' }],
    ['tank|silo|tree|pillar|column', { piece: 'T' }],
    ['machine|machinery|console|generator', { piece: 'M' }],
    ['statue', { piece: 'S' }],
    ['brazier|torch|campfire', { piece: 'f' }],
    ['ruin', { piece: 'u' }],
    ['crater', { piece: 'o' }],
    ['fire|flame', { piece: 'F' }],
    ['car|wreck|vehicle', { piece: 'W' }],
    ['floor|ground|grass|road|path|sand|dirt|street|terrain|background', { floor: '.' }],
    ['rubble|rock|debris|bush', { piece: 'r' }],
  ] as const
).map(([words, terrain]) => [new RegExp(`(?<![a-z])(${words})(e?s)?(?![a-z])`), terrain]);

function meaningOf(text: string) {
  const words = text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  return MEANINGS.find(([pattern]) => pattern.test(words))?.[1];
}

export const fileNameOf = (path: string) => path.split(/[\\/]/).at(-1) as string;

function ownMeaning(map: TiledMap, number: number) {
  const { tile } = lookUpTile(map, number);
  if (!tile) return;
  const said = Object.entries(tile.properties).map(([name, value]) => (String(value) === 'true' ? name : value));
  const words = [tile.kind, fileNameOf(tile.image ?? ''), ...said].join(' ');
  return meaningOf(words) ?? (tile.collides ? { piece: '#' } : undefined);
}

export interface TileUse {
  tile: number;
  cells: number;
  /** From the bottom up. */
  layers: TileLayer[];
}

/** The tiles in use, by number. */
export function tileUses(map: TiledMap): TileUse[] {
  const uses = new Map<number, TileUse>();
  for (const layer of playedLayers(map))
    forEachTile(layer, (value) => {
      const use = uses.get(tileOf(value)) ?? { tile: tileOf(value), cells: 0, layers: [] };
      if (!use.cells++) uses.set(use.tile, use);
      if (use.layers.at(-1) !== layer) use.layers.push(layer);
    });
  return [...uses.values()].sort((a, b) => a.tile - b.tile);
}

/**
 * What a tile declares comes first, then the words on it, then its layer's name. Failing those the lowest layer and
 * any as full are floor, and what is scattered over them is cover.
 */
export function guessTerrains(map: TiledMap, uses: readonly TileUse[]) {
  const { terrains } = declaredTerrains(map);
  const counts = new Map(playedLayers(map).map((layer) => [layer, countTiles(layer)]));
  const lowest = [...counts.values()].find(Boolean) ?? 0;
  const byLayer = (layer: TileLayer) =>
    meaningOf(layer.name) ?? ((counts.get(layer) ?? 0) * 2 > lowest ? { floor: '.' } : { piece: 'c' });
  return new Map(
    uses.map(({ tile, layers }) => [tile, terrains.get(tile) ?? ownMeaning(map, tile) ?? byLayer(layers[0])]),
  );
}

/** The nearest box that a level can be, within the map. */
export function keptWithin(bounds: Box, box: Box): Box {
  const fit = (start: 'x' | 'y', side: 'width' | 'height') => {
    const size = Math.max(1, Math.min(box[side], bounds[side], MAX_BOARD_SIDE));
    return [Math.max(bounds[start], Math.min(Math.round(box[start]), bounds[start] + bounds[side] - size)), size];
  };
  const [[x, width], [y, height]] = [fit('x', 'width'), fit('y', 'height')];
  return { x, y, width, height };
}

const BLOCK = 8;

/** All of a map that fits. Of a larger one, the painted part with the most tiles, to the nearest few cells. */
export function guessKeep(map: TiledMap): Box {
  if (Math.max(map.bounds.width, map.bounds.height) <= MAX_BOARD_SIDE) return map.bounds;
  const bounds = paintedPart(playedLayers(map));
  const blocks = new Map<number, { x: number; y: number; tiles: number }>();
  const across = Math.ceil(bounds.width / BLOCK) + MAX_BOARD_SIDE;
  for (const layer of playedLayers(map))
    forEachTile(layer, (_, atX, atY) => {
      const [column, row] = [Math.floor((atX - bounds.x) / BLOCK), Math.floor((atY - bounds.y) / BLOCK)];
      const block = blocks.get(column + row * across);
      if (block) block.tiles++;
      else blocks.set(column + row * across, { x: bounds.x + column * BLOCK, y: bounds.y + row * BLOCK, tiles: 1 });
    });
  const reach = MAX_BOARD_SIDE / BLOCK;
  let best = { x: bounds.x, y: bounds.y, tiles: 0 };
  for (const [corner, { x, y }] of blocks) {
    let tiles = 0;
    for (let at = 0; at < reach * reach; at++)
      tiles += blocks.get(corner + (at % reach) + Math.floor(at / reach) * across)?.tiles ?? 0;
    if (tiles > best.tiles) best = { x, y, tiles };
  }
  return keptWithin(bounds, { ...bounds, x: best.x, y: best.y });
}
