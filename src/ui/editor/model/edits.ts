// Changes to a sketch. Each gives a new one.
import {
  type Cell,
  canStand,
  cellAt,
  floorAt,
  NOWHERE,
  pieceAt,
  retiled,
  shifted,
  storeyOf,
  type Terrain,
  xOf,
  yOf,
} from '../../../board/terrain';
import { PIECES } from '../../../board/tiles';
import { MAX_STOREYS } from '../../../content/level';
import { FLOOR_PAINTS, MARK_PAINTS, type Paint, PIECE_PAINTS } from './paints';
import { byMark, isSingly, MARKS, type Mark, type Sketch, teamOf } from './sketch';

const [NOTHING, PLATE] = [' ', '.'];
const LADDERS = Object.entries(PIECES).flatMap(([symbol, { climbs }]) => (climbs ? [{ symbol, climbs }] : []));

/** The next way round that leads somewhere, or simply the next if none does. */
function ladderFor(terrain: Terrain, cell: Cell) {
  const next = LADDERS.findIndex(({ symbol }) => symbol === terrain.pieces[cell]) + 1;
  const inTurn = [...LADDERS.slice(next), ...LADDERS.slice(0, next)];
  return (inTurn.find(({ climbs }) => canStand(terrain, shifted(terrain, cell, ...climbs, 1))) ?? inTurn[0]).symbol;
}

const floored = (terrain: Terrain, cells: readonly Cell[]) =>
  retiled(terrain, { cells: cells.filter((cell) => terrain.floors[cell] === NOTHING), floor: PLATE });

function withPiece(terrain: Terrain, cells: readonly Cell[], piece: string) {
  if (!PIECES[piece].climbs) return retiled(floored(terrain, cells), { cells, piece });
  return LADDERS.reduce(
    (done, { symbol }) =>
      retiled(done, { cells: cells.filter((cell) => ladderFor(terrain, cell) === symbol), piece: symbol }),
    floored(terrain, cells),
  );
}

const above = (terrain: Terrain, cells: readonly Cell[]) => cells.map((cell) => shifted(terrain, cell, 0, 0, 1));

function withMark(sketch: Sketch, wanted: readonly Cell[], mark: Mark): Sketch {
  const cells = new Set(isSingly(mark) ? wanted.filter((cell) => canStand(sketch.terrain, cell)) : wanted);
  const marks = byMark((other) => {
    const held = sketch.marks[other];
    if (other === mark) return [...new Set([...held, ...cells])];
    return teamOf(mark) && teamOf(other) ? held.filter((cell) => !cells.has(cell)) : held;
  });
  return { ...sketch, marks };
}

/** A piece brings deck plate with it where there is no floor, and open air takes away what stood there. */
export function painted(sketch: Sketch, cells: readonly Cell[], { floor, piece, roofed, mark }: Paint): Sketch {
  if (mark) return withMark(sketch, cells, mark);
  if (!piece) {
    const terrain = retiled(sketch.terrain, { cells, floor, piece: floor === NOTHING ? NOTHING : undefined });
    return { ...sketch, terrain };
  }
  const lacksStorey = roofed && above(sketch.terrain, cells).includes(NOWHERE) && sketch.terrain.storeys < MAX_STOREYS;
  const { terrain } = lacksStorey ? reframed(sketch, { storeys: sketch.terrain.storeys + 1 }) : sketch;
  const built = withPiece(terrain, cells, piece);
  return { ...sketch, terrain: roofed ? floored(built, above(built, cells)) : built };
}

/** Takes away whatever is of the paint's kind: floors, pieces, or that one mark. */
export function erased(sketch: Sketch, cells: readonly Cell[], { floor, roofed, mark }: Paint): Sketch {
  const gone = new Set(cells);
  if (mark) return { ...sketch, marks: { ...sketch.marks, [mark]: sketch.marks[mark].filter((at) => !gone.has(at)) } };
  const { terrain } = sketch;
  const cleared = retiled(terrain, { cells, floor: floor && NOTHING, piece: NOTHING });
  const walls = cells.filter((cell) => roofed && pieceAt(terrain, cell).id === 'wall');
  return { ...sketch, terrain: retiled(cleared, { cells: above(terrain, walls), floor: NOTHING, piece: NOTHING }) };
}

/** The cell half a turn round the middle of the board. */
export const twinOf = (terrain: Terrain, cell: Cell) =>
  cellAt(
    terrain,
    terrain.width - 1 - xOf(terrain, cell),
    terrain.height - 1 - yOf(terrain, cell),
    storeyOf(terrain, cell),
  );

const FACING: Partial<Record<Mark, Mark>> = { zone1: 'zone2', zone2: 'zone1', zone3: 'zone4', zone4: 'zone3' };

/** Makes a change, and the same one at the far end of the board, where a zone becomes its rival's. */
export function atBothEnds(change: typeof painted, sketch: Sketch, cells: readonly Cell[], paint: Paint) {
  const own = new Set(cells);
  const twins = cells.map((cell) => twinOf(sketch.terrain, cell)).filter((cell) => !own.has(cell));
  return change(change(sketch, cells, paint), twins, {
    ...paint,
    mark: paint.mark && (FACING[paint.mark] ?? paint.mark),
  });
}

export function paintAt({ terrain, marks }: Sketch, cell: Cell) {
  const mark = MARKS.findLast((each) => marks[each].includes(cell));
  const piece = PIECE_PAINTS.find(({ name }) => name === pieceAt(terrain, cell).name);
  const [floor] = FLOOR_PAINTS.filter(({ name }) => name === floorAt(terrain, cell).name);
  return piece ?? (mark ? MARK_PAINTS[mark] : floor);
}

interface Frame extends Partial<Pick<Terrain, 'width' | 'height' | 'storeys'>> {
  /** How far everything moves along the rows and down them. */
  dx?: number;
  dy?: number;
}

/** A board of another size. New ground is deck plate. */
export function reframed(sketch: Sketch, { dx = 0, dy = 0, ...size }: Frame): Sketch {
  const before = sketch.terrain;
  const frame = { ...before, ...size };
  const carried = (from: Terrain, to: Terrain, cell: Cell, way: number) =>
    cellAt(to, xOf(from, cell) + dx * way, yOf(from, cell) + dy * way, storeyOf(from, cell));
  const origins = Array.from({ length: frame.width * frame.height * frame.storeys }, (_, cell) =>
    carried(frame, before, cell, -1),
  );
  const floors = origins.map((origin, cell) => before.floors[origin] ?? (storeyOf(frame, cell) ? NOTHING : PLATE));
  const pieces = origins.map((origin) => before.pieces[origin] ?? NOTHING);
  return {
    ...sketch,
    terrain: { ...frame, floors: floors.join(''), pieces: pieces.join('') },
    marks: byMark((mark) =>
      sketch.marks[mark].map((cell) => carried(before, frame, cell, 1)).filter((cell) => cell !== NOWHERE),
    ),
  };
}
