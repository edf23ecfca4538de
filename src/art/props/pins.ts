// The markers over props. Each kind has its own emblem, and a checkpoint has its number.
import type { PropKind } from '../../content/props';
import { alpha, type Brush, inkedLine, line, oval, PALETTE, path, placed, quad } from '../paint';
import { PRIZE_GOLD } from '../terrain/themes';
import { type Drawing, onFloor } from './drawing';

const EMBLEMS: Record<Exclude<PropKind, 'checkpoint'>, string> = {
  loot: 'M-7,6v-8q0,-4 4,-4h6q4,0 4,4v8ZM-7,-0.5h14M0,-2v5',
  cache: `${oval(-1.6, -1.6, 4.8)}M2,2l5,5`,
  site: `${oval(-1, 2, 5)}${oval(-1, 2, 1.5)}M2,-2.4l2,-3l3,-1.4`,
  cage: `${quad(-5.5, -1, 11, 8)}M-3.4,-1v-3a3.4,3.4 0 0 1 6.8,0v3M0,2v2.4`,
};

/** Strokes, so that a picture never waits for a font. */
const DIGITS = [
  'M-3,-3a3,3 0 0 1 6,0v6a3,3 0 0 1 -6,0Z',
  'M-3,-3.5L0.6,-6V6.6',
  'M-3,-3a3,3 0 1 1 5.4,1.8L-3,6H3.6',
  'M-3,-4a3,2.8 0 1 1 3,3.7a3.2,3.2 0 1 1 -3.2,4',
  'M2,6.6V-6L-3.4,2.8H4',
  'M3.2,-6H-2.4L-2.8,-0.4C5,-4 5,10 -3.2,4.8',
  'M1.6,-6.4L-2.7,1.4a3.1,3.1 0 1 0 1.2,-1.2',
  'M-3.6,-6H3.2L-1,6.6',
  oval(0, -3.2, 2.6, 2.8) + oval(0, 2.8, 3.1, 3.2),
  'M-1.6,6.4L2.7,-1.4a3.1,3.1 0 1 0 -1.2,1.2',
];

/** About (0, 0), and reaching eight units from it. */
export function paintEmblem(brush: Brush, kind: PropKind, number: number) {
  if (kind !== 'checkpoint') return line(brush, EMBLEMS[kind], PRIZE_GOLD, 2);
  const digits = [...String(number)];
  for (const [place, digit] of digits.entries())
    placed(brush, (place - (digits.length - 1) / 2) * 10, 0, () =>
      line(brush, DIGITS[Number(digit)], PALETTE.bone, 2.5),
    );
}

export const pinFor = (kind: PropKind, number: number): Drawing => ({
  name: `pin ${kind === 'checkpoint' ? number : kind}`,
  reach: [16, 36, 3],
  paint(brush) {
    path(brush, 'M0,0L-6,-7H-10L-13,-10V-30L-10,-33H10L13,-30V-10L10,-7H6Z', '#11181e', PRIZE_GOLD, 2);
    placed(brush, 0, -20, () => paintEmblem(brush, kind, number));
  },
});

/** The corners of a cell. */
export const BRACKETS: Drawing = {
  name: 'brackets',
  reach: [50, 26, 26],
  bare: true,
  paint: (brush) =>
    onFloor(brush, () => {
      path(brush, quad(-27, -27, 54, 54), alpha(PRIZE_GOLD, 0.12));
      inkedLine(brush, 'M-27,-13v-14h14M13,-27h14v14M27,13v14h-14M-13,27h-14v-14', PRIZE_GOLD, 3);
    }),
};
