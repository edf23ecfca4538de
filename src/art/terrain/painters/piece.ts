import { type Cell, pieceAt } from '../../../board/terrain';
import type { Piece } from '../../../board/tiles';
import { luckAt } from '../layout/ground';
import type { Easel } from '../light/Easel';
import { centredBox, cornerOf } from '../space';
import type { Style } from '../themes';
import { crater, craterFront, rubble, rubbleFront, ruin, ruinFront } from './debris';
import { door, doorway, doorwayFront } from './door';
import { FRONTIER } from './frontier';
import { machine, statue, tank } from './heavyCover';
import { barrels, brazier, crates, lowWall, type PiecePainter, sandbags } from './lowCover';
import { scrapStatue } from './scrapStatue';
import { flames, flamesFront, wreck } from './wreckage';

type Layer = 'body' | 'front';

/** Walls and ladders are parts of their own kinds. */
const ART: Record<Piece['id'], Partial<Record<Layer, PiecePainter>>> = {
  none: {},
  wall: {},
  ladder: {},
  tank: { body: tank },
  machine: { body: machine },
  statue: { body: statue },
  crates: { body: crates },
  barrels: { body: barrels },
  sandbags: { body: sandbags },
  lowWall: { body: lowWall },
  brazier: { body: brazier },
  rubble: { body: rubble, front: rubbleFront },
  crater: { body: crater, front: craterFront },
  ruin: { body: ruin, front: ruinFront },
  door: { body: door },
  doorway: { body: doorway, front: doorwayFront },
  flames: { body: flames, front: flamesFront },
  wreck: { body: wreck },
};

const LOCAL_ART: Record<NonNullable<Style['makers']>, Partial<Record<Piece['id'], PiecePainter>>> = {
  settlers: FRONTIER,
  scavengers: { statue: scrapStatue },
};

export function paintPiece(easel: Easel, cell: Cell, layer: Layer) {
  const { terrain, bulks, style } = easel.site;
  const { id } = pieceAt(terrain, cell);
  const painter = (style.makers && LOCAL_ART[style.makers][id]) ?? ART[id][layer];
  const corner = cornerOf(terrain, cell);
  const bulk = bulks[cell];
  const luck = luckAt(easel.site, layer, cell);
  easel.finish = { fill: 1.1, grime: 0.6, small: true };
  painter?.(easel, { cell, corner, luck, bulk: bulk ?? centredBox(corner, 1, 1, 0) });
  if (bulk) easel.ink();
}
