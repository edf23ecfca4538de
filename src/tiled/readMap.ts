import { InputError, within } from '../content/inputError';
import { parse } from '../content/parse';
import {
  MAX_LAYERS,
  MAX_MAP_CELLS,
  type ObjectLayer,
  paintedPart,
  type Tile,
  type TiledMap,
  type TileLayer,
  type Tileset,
} from './map';
import { parseDocument } from './parseDocument';
import { chunkSchema, layerSchema, mapSchema, tilesetSchema } from './schema';
import { decodeTiles } from './tileData';

type MapData = ReturnType<typeof mapSchema.parse>;

/** Gives the text of a file that a map names, or throws an InputError. */
export type OpenBeside = (path: string) => string;

const nothingBeside: OpenBeside = () => {
  throw new InputError('it is in a file of its own; embed it in the map');
};

function readTilesets({ tilesets }: MapData, open: OpenBeside, warnings: string[]): Tileset[] {
  const read = (firstTile: number, data: unknown) => {
    const { name, tiles, image, ...grid } = parse(tilesetSchema, data);
    const described = tiles.map(({ id, type, class: kind, objectgroup, ...tile }): [number, Tile] => [
      id,
      { ...tile, kind: type || kind, collides: Boolean(objectgroup) },
    ]);
    return { name, firstTile, tiles: new Map(described), sheet: image ? { image, ...grid } : undefined };
  };
  return tilesets
    .toSorted((a, b) => a.firstgid - b.firstgid)
    .map((entry) => {
      const { firstgid, source } = entry;
      if (!source) return within('tileset', () => read(firstgid, entry));
      try {
        return read(firstgid, parseDocument(open(source), 'tileset'));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // The layers make sense without it, and maps are often passed around alone.
        warnings.push(`The tileset ${source} was not read: ${error.message}.`);
        return { ...read(firstgid, { name: source }), unread: source };
      }
    });
}

function readLayers(map: MapData) {
  const layers: TileLayer[] = [];
  const objectLayers: ObjectLayer[] = [];
  // Tiled measures an isometric map's objects in tile heights along both axes.
  const [across, down] = [map.orientation === 'isometric' ? map.tileheight : map.tilewidth, map.tileheight];
  let layerCount = 0;
  let cellCount = 0;

  function readChunk(entry: unknown, encoding: string, compression: string) {
    const { data, ...box } = parse(chunkSchema, entry);
    const cells = box.width * box.height;
    cellCount += cells;
    if (cellCount > MAX_MAP_CELLS)
      throw new InputError(`the layers are over the limit of ${MAX_MAP_CELLS / 1e6} million cells in all`);
    return { ...box, values: decodeTiles(data, encoding, compression, cells) };
  }

  function visit(entry: unknown, group: Pick<TileLayer, 'visible' | 'properties'>) {
    if (++layerCount > MAX_LAYERS) throw new InputError(`the map is over the limit of ${MAX_LAYERS} layers`);
    const data = within(`layer ${layerCount}`, () => parse(layerSchema, entry));
    const { type, name, encoding, compression } = data;
    const layer = {
      name,
      visible: group.visible && data.visible,
      properties: { ...group.properties, ...data.properties },
    };
    if (type === 'group') for (const child of data.layers) visit(child, layer);
    if (type === 'tilelayer') {
      const parts = data.chunks ?? (map.infinite ? [] : [entry]);
      const chunks = within(`layer "${name}"`, () => parts.map((part) => readChunk(part, encoding, compression)));
      layers.push({ ...layer, chunks });
    }
    if (type === 'objectgroup') {
      const objects = data.objects.map(({ x, y, width, height, ...rest }) => ({
        ...rest,
        x: x / across,
        y: y / down,
        width: width / across,
        height: height / down,
      }));
      objectLayers.push({ ...layer, objects });
    }
  }
  for (const entry of map.layers) visit(entry, { visible: true, properties: {} });
  return { layers, objectLayers };
}

/** Reads the text of a `.tmx` or a `.tmj`. */
export function readMap(text: string, open = nothingBeside): TiledMap {
  const data = parse(mapSchema, parseDocument(text, 'map'));
  const { orientation, infinite, width, height, properties } = data;
  const { layers, objectLayers } = readLayers(data);
  const warnings: string[] = [];
  const tilesets = readTilesets(data, open, warnings);
  const bounds = infinite ? paintedPart(layers) : { x: 0, y: 0, width, height };
  return { orientation, infinite, bounds, properties, tilesets, layers, objectLayers, warnings };
}
