// How each floor and piece looks from above. A cell is drawn in a square of ten units.
import { type Floor, PIECES, type Piece } from '../../board/tiles';
import { alpha, type Brush, line, oval, PALETTE, path, quad, scoped } from '../paint';

export const SQUARE = quad(0, 0, 10, 10);
const [LOW, HIGH] = ['#c19a5b', '#aab6bb'];

type Painter = (brush: Brush) => void;
const solid =
  (shape: string, colour: string, detail = ''): Painter =>
  (brush) => {
    path(brush, shape, colour, PALETTE.ink, 0.35);
    line(brush, detail, alpha(PALETTE.ink, 0.7), 0.35);
  };

export const FLOOR_PLANS: Record<Floor['id'], Painter> = {
  air: (brush) => path(brush, SQUARE, PALETTE.void),
  plate: (brush) => path(brush, SQUARE, '#26404a'),
  grating(brush) {
    path(brush, SQUARE, '#4a5a5e');
    line(brush, 'M0,2H10M0,4H10M0,6H10M0,8H10M2,0V10M4,0V10M6,0V10M8,0V10', '#33434a', 0.3);
  },
  sludge: (brush) => path(brush, SQUARE, '#3f6f1c'),
};

/** A piece that can be stood in keeps clear of the middle, where the cell's name goes. */
const PIECE_PLANS: Record<Piece['id'], Painter> = {
  none() {},
  wall: (brush) => path(brush, SQUARE, '#7d8b92'),
  tank: solid(oval(5, 5, 4.6), HIGH, oval(5, 5, 2.6)),
  machine: solid(quad(0.6, 0.6, 8.8, 8.8), HIGH, `${oval(5, 5, 2)}M5,1.5V3M5,7V8.5M1.5,5H3M7,5H8.5`),
  statue: solid('M5,0.5L9.5,5L5,9.5L0.5,5Z', HIGH, oval(5, 5, 1.5)),
  crates: solid(quad(1.4, 1.4, 7.2, 7.2), LOW, 'M1.4,1.4L8.6,8.6M8.6,1.4L1.4,8.6'),
  barrels: solid(oval(3, 3.2, 2) + oval(7, 3.6, 2) + oval(4.8, 7, 2), LOW),
  sandbags: solid(oval(3, 3.6, 2.3, 1.5) + oval(7, 3.6, 2.3, 1.5) + oval(5, 6.4, 3, 1.5), LOW),
  lowWall: solid(quad(0.8, 2.5, 8.4, 5), LOW, 'M0.8,5H9.2M5,2.5V5M3,5V7.5M7,5V7.5'),
  brazier: solid(oval(5, 5, 3.2), '#ff9a38', oval(5, 5, 1.6)),
  rubble: solid('M0.8,2.8l1,-2l1.8,1.6ZM5.6,1l2.4,-0.2l-0.6,1.8ZM1.6,9.2l0.8,-2l2,1.8ZM6.4,9l1.4,-2l1.5,2.2Z', LOW),
  crater: (brush) => line(brush, oval(5, 5, 4.2), LOW, 0.7),
  ruin: solid('M0.5,0.5H7V2H2V5H0.5ZM9.5,9.5H4V8H8V6H9.5Z', HIGH),
  ladder: solid('M5,0L8,2.8H2Z', PALETTE.hazard),
  door: solid(
    quad(0.4, 0.4, 9.2, 9.2),
    '#b5563c',
    `${quad(1.8, 1.8, 6.4, 6.4)}M5,0.4V1.8M5,8.2V9.6M0.4,5H1.8M8.2,5H9.6`,
  ),
  doorway: solid([0.2, 7.8].flatMap((x) => [0.2, 7.8].map((y) => quad(x, y, 2, 2))).join(''), '#b5563c'),
  flames: solid(
    'M0.6,9.5Q0,6 1.8,3.5Q2,7 3.4,7.6L5,6.8L6.6,7.6Q8,7 8.2,3.5Q10,6 9.4,9.5ZM3.6,3Q3.6,1.4 5,0.3Q6.4,1.4 6.4,3Z',
    '#ff6a24',
  ),
  wreck: solid(
    `${quad(0.5, 2.6, 9, 4.8)}${[1.4, 6.4].flatMap((x) => [1.4, 7.4].map((y) => quad(x, y, 2.2, 1.2))).join('')}`,
    LOW,
    quad(4, 3.4, 2.8, 3.2),
  ),
};

/** A ladder's arrow points to the cell that it climbs to. */
export const paintPiece = (brush: Brush, { id, climbs }: Piece) =>
  scoped(brush, () => {
    if (climbs) {
      brush.translate(5, 5);
      brush.rotate(Math.atan2(climbs[0], -climbs[1]));
      brush.translate(-5, -5);
    }
    PIECE_PLANS[id](brush);
  });

export const OVERLAYS = {
  prize: (brush) => path(brush, quad(0.5, 0.5, 9, 9), alpha(PALETTE.run, 0.16), PALETTE.run, 0.3),
  smoke: (brush) => path(brush, oval(5, 5, 5.4), alpha('#c3ccd1', 0.5)),
  charge: solid(`M5,0.4L9.6,9H0.4Z`, PALETTE.danger, 'M5,3.4V6.4M5,7.2V8'),
} satisfies Record<string, Painter>;

const COVER = ['', ' (light)', ' (heavy)'];

/** What the legend says of the pieces in some terrain. */
export const legendOf = (pieces: string) =>
  Object.values(PIECES)
    .filter((piece, place, all) => piece.name && all.findIndex(({ id }) => id === piece.id) === place)
    .filter(({ id }) => Object.keys(PIECES).some((symbol) => PIECES[symbol].id === id && pieces.includes(symbol)))
    .map((piece) => ({
      name: piece.climbs ? 'Ladder up' : piece.name + COVER[piece.cover],
      paint: (brush: Brush) => paintPiece(brush, piece),
    }));
