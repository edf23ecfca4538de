// A sliding bulkhead in a frame. The frame's far post is drawn behind a fighter in the doorway, and the rest in front.
import { type Brush, oval, PALETTE, path, quad, rect, tone } from '../../paint';
import type { Easel, Painting } from '../light/Easel';
import { handwheel, hazard, plate, rivetedPlate } from '../materials/metal';
import { type Box, STOREY } from '../space';
import type { PiecePainter } from './lowCover';

const { ink, iron, steel, danger, toxic } = PALETTE;
const POST = 0.11;
const HEADROOM = 1.6;

type Span = readonly [from: number, to: number];

/** A share of the frame: along the wall, up from the floor, and so thick about its middle. */
function slice(
  [x, y, z, width, length]: Box,
  [from, to]: Span,
  [foot, top]: Span,
  thick = Math.min(width, length),
): Box {
  return width > length
    ? [x + from, y + (length - thick) / 2, z + foot, to - from, thick, top - foot]
    : [x + (width - thick) / 2, y + from, z + foot, thick, to - from, top - foot];
}

const ironwork: Painting = (brush, width, height) => plate(brush, 0, 0, width, height, tone(iron, 0.15));
const striped: Painting = (brush, width, height) => hazard(brush, 0, 0, width, height, 6);

function block(easel: Easel, frame: Box, box: Box, facing: Painting) {
  const alongX = frame[3] > frame[4];
  easel.cuboid(box, alongX ? facing : ironwork, ironwork, alongX ? ironwork : facing);
}

const post = (easel: Easel, frame: Box, from: number) =>
  block(easel, frame, slice(frame, [from, from + POST], [0, HEADROOM]), striped);

/** Paints without light on the face that looks along the passage. */
function shining(easel: Easel, frame: Box, [x, y, z, width, length, height]: Box, paint: (brush: Brush) => void) {
  if (frame[3] > frame[4]) easel.unlit('left', [x, y + length, z + height], paint);
  else easel.unlit('right', [x + width, y + length, z + height], paint);
}

function nearFrame(easel: Easel, frame: Box, signal: string) {
  post(easel, frame, 1 - POST);
  const lintel = slice(frame, [0, 1], [HEADROOM, STOREY]);
  easel.cuboid(
    lintel,
    ironwork,
    (brush, width, height) => {
      striped(brush, width, height);
      plate(brush, 9, 9, width - 18, height - 18, iron);
    },
    ironwork,
  );
  shining(easel, frame, lintel, (brush) => path(brush, quad(12, 4, 36, 8), tone(signal, 0.25), ink, 1.4));
  // A lamp on top, which shows from every side.
  easel.unlit('upright', [frame[0] + frame[3] / 2, frame[1] + frame[4] / 2, frame[2] + STOREY], (brush) => {
    path(brush, 'M-7,0v-3a7,7 0 0 1 14,0v3q-7,5 -14,0Z', signal, ink, 1.4);
    path(brush, oval(-1, -4, 2.6), tone(signal, 0.85));
  });
  easel.ink();
}

function farFrame(easel: Easel, frame: Box) {
  easel.cuboid(slice(frame, [0, 1], [0, 0.03]), ironwork, striped);
  post(easel, frame, 0);
}

const leaves: Painting = (brush, width, height) => {
  const colour = '#e0923a';
  for (const x of [0, width / 2]) {
    rivetedPlate(brush, x, 0, width / 2, height, colour);
    rect(brush, x + 6, 16, width / 2 - 12, 7, ink);
    plate(brush, x + 4, 66, width / 2 - 8, 18, tone(colour, -0.2));
  }
  plate(brush, 0, 36, width, 20, steel);
  handwheel(brush, width / 2, 46, 8);
};

export const door: PiecePainter = (easel, { cell }) => {
  const frame = easel.site.doors[cell];
  farFrame(easel, frame);
  block(easel, frame, slice(frame, [POST, 1 - POST], [0.03, HEADROOM], 0.6), leaves);
  nearFrame(easel, frame, danger);
};

export const doorway: PiecePainter = (easel, { cell }) => {
  farFrame(easel, easel.site.doors[cell]);
  easel.ink();
};

export const doorwayFront: PiecePainter = (easel, { cell }) => nearFrame(easel, easel.site.doors[cell], toxic);
