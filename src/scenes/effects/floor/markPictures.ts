// The pictures of what stays on the floor. Stains are drawn round and squashed, so that they lie flat.
import seedrandom from 'seedrandom';
import { polar } from '../../../art/geometry';
import { TAU } from '../../../art/numbers';
import { alpha, type Brush, glow, line, newBrush, oval, PALETTE, path, quad } from '../../../art/paint';
import type { Mark } from './Aftermath';

/** Picture pixels to a pixel of the board. */
export const MARK_DETAIL = 2;
const STAIN_RADIUS = 34;
const CASING_RADIUS = 6;

type Painter = (brush: Brush, luck: () => number) => void;

const somewhere = (luck: () => number, least: number, most: number) =>
  polar({ x: 0, y: 0 }, luck() * TAU, least + luck() * (most - least));

const casing =
  (body: string, cap: string): Painter =>
  (brush) => {
    path(brush, quad(-3.5, -1.4, 7, 2.8), body, PALETTE.ink, 0.9);
    path(brush, quad(-3.2, -1, 1.8, 2), cap);
    line(brush, 'M-1,-0.5H3', alpha('#fff3d8', 0.8), 0.6);
  };

const blood: Painter = (brush, luck) => {
  const blots = Array.from({ length: 18 }, (_, index) =>
    index < 7
      ? { ...somewhere(luck, 2, 14), size: 7 + luck() * 7 }
      : { ...somewhere(luck, 20, 30), size: 1 + luck() * 2.2 },
  );
  for (const { x, y, size } of blots) path(brush, oval(x, y, size + 1), '#3a060a');
  for (const { x, y, size } of blots) path(brush, oval(x, y, size), '#7d1016');
  for (const { x, y, size } of blots.slice(0, 3)) path(brush, oval(x - 2, y - 3, size * 0.4, size * 0.25), '#b0282a');
};

const scorch: Painter = (brush, luck) => {
  glow(brush, 0, 0, STAIN_RADIUS, '#050506', 1);
  for (let ray = 0; ray < 16; ray++) {
    const { x, y } = somewhere(luck, 16, 32);
    path(brush, `M${-y / 6},${x / 6}L${x},${y}L${y / 6},${-x / 6}Z`, alpha('#050506', 0.6));
  }
  path(brush, oval(0, 0, 9), '#08080a', alpha('#9a8c7c', 0.55), 1.6);
  for (let ember = 0; ember < 6; ember++) {
    const { x, y } = somewhere(luck, 3, 12);
    path(brush, oval(x, y, 1.5), '#c8601e');
  }
};

const pock: Painter = (brush, luck) => {
  for (let hole = 0; hole < 4; hole++) {
    const { x, y } = somewhere(luck, hole && 9, hole && 22);
    const size = hole ? 2.6 : 5;
    glow(brush, x, y, size * 4, '#050506', 0.8);
    path(brush, oval(x, y + 1, size + 1.6), alpha('#c9cfc8', 0.65));
    path(brush, oval(x, y, size), '#060709');
  }
};

const PAINTERS: Record<Mark['kind'], Painter> = {
  brass: casing('#e2b04a', '#9a6a24'),
  shell: casing('#d23a2a', '#e2b04a'),
  blood,
  scorch,
  pock,
};

export function paintMark(kind: Mark['kind'], variant: number, flat: boolean) {
  const [radius, squash] = flat ? [STAIN_RADIUS * MARK_DETAIL, 0.5] : [CASING_RADIUS * MARK_DETAIL, 1];
  const brush = newBrush(radius * 2, radius * 2 * squash);
  brush.setTransform(MARK_DETAIL, 0, 0, MARK_DETAIL * squash, radius, radius * squash);
  PAINTERS[kind](brush, seedrandom.alea(`${kind} ${variant}`));
  return brush.canvas;
}
