import { FLOORS, PIECES } from '../../../board/tiles';
import type { TileTerrain } from '../../../tiled/toLevel';
import { FLOOR_PAINTS, PIECE_PAINTS } from '../model/paints';

export interface TerrainChoice extends TileTerrain {
  name: string;
}

const IGNORED: TerrainChoice = { name: 'Ignore' };

export const TERRAIN_CHOICES: TerrainChoice[] = [...FLOOR_PAINTS, ...PIECE_PAINTS, IGNORED];

/** A tile that declares both parts is named for its piece. */
export const nameOf = ({ floor, piece }: TileTerrain) =>
  (piece ? PIECES[piece]?.name : floor ? FLOORS[floor]?.name : IGNORED.name) ?? 'Unknown';

/** For the picture of a whole map, where a cell is a dot. As 0xRRGGBB; decoration has none. */
export function colourOf({ floor, piece }: TileTerrain) {
  if (piece && piece !== ' ') return PIECES[piece]?.passage === 'none' ? 0xaab6bb : 0xc19a5b;
  if (floor) return { air: 0x04080c, plate: 0x3f6672, grating: 0x66787c, sludge: 0x56962a }[FLOORS[floor]?.id ?? 'air'];
}
