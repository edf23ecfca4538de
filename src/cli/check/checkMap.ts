import { InputError } from '../../content/inputError';
import { counted } from '../../content/words';
import { countTiles, type TiledMap } from '../../tiled/map';
import { isOurs, mapAsLevel } from '../../tiled/toLevel';

function levelFaults(map: TiledMap) {
  try {
    mapAsLevel(map);
    return [];
  } catch (error) {
    if (error instanceof InputError) return [`It cannot be played: ${error.message}`];
    throw error;
  }
}

export function checkMap(map: TiledMap) {
  const { orientation, infinite, bounds } = map;
  const { width, height } = bounds;
  const layers = map.layers.map((layer) => ({ name: layer.name, tiles: countTiles(layer) }));
  const heading = `An ${infinite ? 'infinite ' : ''}${orientation} Tiled map: ${width} x ${height} cells, ${counted(layers.length, 'tile layer')}`;
  return {
    kind: 'tiled',
    summary: [heading, ...layers.map(({ name, tiles }) => `  ${name}: ${counted(tiles, 'tile')}`)].join('\n'),
    warnings: [...map.warnings, ...(isOurs(map) ? levelFaults(map) : [])],
    width,
    height,
    orientation,
    infinite,
    tilesets: map.tilesets.map(({ name }) => name),
    layers,
  };
}
