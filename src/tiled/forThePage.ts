// The part of the reader that the page fetches when it is handed a Tiled map.
import { InputError } from '../content/inputError';
import { MAX_BOARD_SIDE } from '../content/level';
import type { TiledMap } from './map';
import { declaredTerrains, fileFromMap, UNNAMED } from './toLevel';

export { fileNameOf } from './guesses';
export { readMap } from './readMap';

/** The unchecked level file, unless there is something to ask the player first. */
export function wholeFileOf(map: TiledMap) {
  const { terrains, unknown } = declaredTerrains(map);
  if (!terrains.size && !unknown.length) throw new InputError('its visible layers have no tiles');
  const fits = Math.max(map.bounds.width, map.bounds.height) <= MAX_BOARD_SIDE;
  return fits && !unknown.length ? fileFromMap(map, { name: UNNAMED, terrains, keep: map.bounds }) : undefined;
}
