import { type Cell, pieceAt } from '../../../board/terrain';
import type { Piece } from '../../../board/tiles';
import { luckAt } from '../layout/ground';
import type { Easel } from '../light/Easel';
import { centredBox, cornerOf } from '../space';
import { crater, craterFront, rubble, rubbleFront, ruin, ruinFront } from './debris';
import { door, doorway, doorwayFront } from './door';
import { machine, statue, tank } from './heavyCover';
import { barrels, brazier, crates, lowWall, type PiecePainter, sandbags } from './lowCover';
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

export function paintPiece(easel: Easel, cell: Cell, layer: Layer) {
  const { terrain, bulks } = easel.site;
  const corner = cornerOf(terrain, cell);
  const bulk = bulks[cell];
  const luck = luckAt(easel.site, layer, cell);
  easel.finish = { fill: 1.1, grime: 0.6, small: true };
  ART[pieceAt(terrain, cell).id][layer]?.(easel, { cell, corner, luck, bulk: bulk ?? centredBox(corner, 1, 1, 0) });
  if (bulk) easel.ink();
}
