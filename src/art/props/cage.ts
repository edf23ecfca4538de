// A round cage, in a far half and a near half, with no bar across the prisoner's face.
import { type Brush, inkedLine, line, oval, PALETTE, path, placed, quad, tone } from '../paint';
import { drum, nearArc } from '../terrain/materials/metal';
import { PRIZE_GOLD } from '../terrain/themes';
import type { Drawing } from './drawing';

const { ink, iron, steel, rust } = PALETTE;
const [RADIUS, HEIGHT, CROWN] = [38, 100, 128];
const BARS = [-38, -29, -11, 11, 29, 38];
const BAR = tone(steel, 0.15);
const HOOP = tone(rust, 0.3);

const bulgeAt = (x: number) => Math.sqrt(RADIUS ** 2 - x ** 2) / 2;
/** `side` is 1 on the near half. */
const barAt = (x: number, side: number) =>
  `M${x},${bulgeAt(x) * side}v${-HEIGHT}Q${x},${-CROWN + bulgeAt(x) * side * 0.6} 0,${-CROWN}`;
const farArc = (y: number) => `M${-RADIUS},${y}a${RADIUS},${RADIUS / 2} 0 0 1 ${RADIUS * 2},0`;

/** Apart from the bars, so that the prisoner's own base shows on it. */
export const CAGE_FLOOR: Drawing = {
  name: 'cage floor',
  reach: [44, 24, 28],
  paint: (brush) => placed(brush, 0, 4, () => drum(brush, RADIUS + 3, 4, iron)),
};

export const CAGE_BACK: Drawing = {
  name: 'cage back',
  reach: [44, 134, 4],
  paint(brush) {
    for (const x of [-33, -20, 0, 20, 33]) line(brush, barAt(x, -1), tone(iron, 0.05), 1.8);
    line(brush, farArc(-HEIGHT) + farArc(-34), tone(rust, -0.1), 2.6);
  },
};

function crown(brush: Brush) {
  inkedLine(brush, nearArc(RADIUS, -HEIGHT), HOOP, 3.4);
  inkedLine(brush, nearArc(RADIUS, -2), HOOP, 3.4);
  inkedLine(brush, oval(0, -CROWN - 7, 4), BAR, 1.6);
  path(brush, oval(0, -CROWN, 8, 4), HOOP, ink, 1.2);
}

export const CAGE_FRONT: Drawing = {
  name: 'cage front',
  reach: [44, 144, 24],
  bare: true,
  paint(brush) {
    for (const x of BARS) inkedLine(brush, barAt(x, 1), BAR, 1.7);
    inkedLine(brush, nearArc(RADIUS, -34), HOOP, 2.4);
    crown(brush);
    inkedLine(brush, 'M17,-16v-4a3,3 0 0 1 6,0v4', BAR, 1.2);
    path(brush, quad(14.5, -16, 11, 10), PRIZE_GOLD, ink, 1.2);
    path(brush, oval(20, -11.5, 1.4, 2.2), ink);
  },
};

export const BURST_CAGE_FRONT: Drawing = {
  name: 'burst cage front',
  reach: [56, 144, 30],
  bare: true,
  paint(brush) {
    for (const side of [1, -1]) {
      brush.scale(side, 1);
      inkedLine(brush, barAt(RADIUS, 1), BAR, 1.7);
      inkedLine(brush, `M29,12Q${side > 0 ? 56 : 50},-36 29,-88Q29,-120 0,${-CROWN}`, BAR, 1.7);
      inkedLine(brush, `M11,18v-9l${12 + side * 4},-12M0,${-CROWN}Q11,-117 11,-82l${13 - side * 5},14`, BAR, 1.7);
      inkedLine(brush, 'M38,-34q2,9 13,15', HOOP, 2.4);
    }
    crown(brush);
    path(brush, 'M-30,20l9,-2l3,6l-10,3Z', tone(PRIZE_GOLD, -0.25), ink, 1.2);
  },
};
