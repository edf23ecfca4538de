import { FLOOR_PLANS, paintPiece } from '../../../art/chart/planCells';
import { newBrush } from '../../../art/paint';
import { FLOORS, PIECES } from '../../../board/tiles';

const TILE_PX = 64;
const tiles = new Map<string, OffscreenCanvas>();

/** A cell from above, by the characters of a level file. Open air is left clear. */
export function planTile(floor = ' ', piece = ' ') {
  const known = tiles.get(floor + piece);
  if (known) return known;
  const brush = newBrush(TILE_PX, TILE_PX);
  brush.scale(TILE_PX / 10, TILE_PX / 10);
  if (floor !== ' ') FLOOR_PLANS[FLOORS[floor].id](brush);
  paintPiece(brush, PIECES[piece]);
  tiles.set(floor + piece, brush.canvas);
  return brush.canvas;
}
