// What a base is ringed with. A length of barricade runs down to the right, along one side of a cell. None of it
// is cover, so it all keeps below the knee but for the poles.
import { steps } from '../numbers';
import { type Brush, inkedLine, line, oval, PALETTE, path, placed, quad, rect, tone } from '../paint';
import { drum, hazard, rivet } from '../terrain/materials/metal';
import { type Drawing, onFloor } from './drawing';

const { ink, iron, steel, rust, bone, danger } = PALETTE;
const WIRE = '#c4ccce';

export type Barricade = 'wire' | 'plates' | 'banner';

function coils(brush: Brush, from: number, to: number, rise: number) {
  const loops = steps(from, to, 6.5)
    .map((x) => oval(x, -rise, 5, rise))
    .join('');
  line(brush, loops, ink, 2.3);
  line(brush, loops, WIRE, 0.9);
  line(
    brush,
    steps(from, to, 6.5)
      .map((x) => `M${x - 2},${-rise * 2 - 2}l4,4m0,-4l-4,4`)
      .join(''),
    WIRE,
    0.8,
  );
}

const stakes = (brush: Brush, data: string) => inkedLine(brush, data, tone(rust, 0.25), 2.2);

function armour(brush: Brush, x: number, height: number, colour: string, lean = 0) {
  placed(
    brush,
    x,
    0,
    () => {
      path(brush, `M-10,0V${4 - height}l3,-4l3,-5l2,5h4l2,-5l3,5l3,4V0Z`, tone(steel, -0.12), ink, 1.3);
      rect(brush, -9.3, 7 - height, 18.6, 6, colour);
      line(brush, `M-8.6,-1V${4 - height}`, tone(steel, 0.4), 1);
      for (const side of [-6, 6]) rivet(brush, side, -3.5, 1.6);
    },
    lean,
  );
}

/** It hangs above the heads of those behind it. */
function banner(brush: Brush, colour: string, torn: boolean) {
  const top = torn ? -46 : -130;
  inkedLine(brush, `M0,0V${top - 6}M-12,${top}h24`, steel, 1.8);
  const hem = torn ? 'v12l-4,8l-3,-9l-5,14l-4,-12l-4,5' : 'v42l-10,-8l-10,8';
  path(brush, `M-10,${top + 1}h20${hem}Z`, tone(colour, torn ? -0.4 : 0), ink, 1.3);
  if (torn) return;
  rect(brush, 5, top + 2, 4.4, 36, tone(colour, -0.28));
  path(brush, `${oval(0, top + 15, 5.5, 5)}${quad(-3, top + 18, 6, 5.5)}`, bone);
  path(brush, oval(-2.3, top + 15.5, 1.6) + oval(2.3, top + 15.5, 1.6), ink);
}

const WHOLE: Record<Barricade, (brush: Brush, colour: string) => void> = {
  wire(brush) {
    stakes(brush, 'M-27,2l9,-26M-17,2l-9,-26');
    coils(brush, -19, 22, 9);
    stakes(brush, 'M17,2l9,-26M27,2l-9,-26');
  },
  plates(brush, colour) {
    armour(brush, -11, 22, colour, -0.03);
    armour(brush, 11, 19, colour, 0.04);
  },
  banner(brush, colour) {
    banner(brush, colour, false);
    coils(brush, -19, 22, 8);
  },
};

const BROKEN: typeof WHOLE = {
  wire(brush) {
    stakes(brush, 'M-24,1l-5,-15M8,3l19,-7');
    coils(brush, -21, -10, 4);
    inkedLine(brush, 'M-12,-3q8,7 11,-1t7,3M16,-1q2,-13 8,-9', WIRE, 0.7);
  },
  plates(brush, colour) {
    armour(brush, -15, 14, tone(colour, -0.5), -0.5);
    brush.transform(1, 0, 0.8, -0.42, 0, 0);
    armour(brush, 13, 20, tone(colour, -0.5));
  },
  banner(brush, colour) {
    placed(brush, -8, 0, () => banner(brush, colour, true), 0.45);
    coils(brush, -16, -5, 4);
  },
};

export const barricade = (kind: Barricade, colour: string, broken: boolean): Drawing => ({
  name: `${kind} ${colour} ${broken}`,
  reach: [34, kind === 'banner' ? 142 : 44, 24],
  bare: true,
  paint(brush) {
    brush.transform(1, 0.5, 0, 1, 0, 0);
    (broken ? BROKEN : WHOLE)[kind](brush, colour);
  },
});

export const MAST_PX = 122;

export const MAST: Drawing = {
  name: 'mast',
  reach: [14, MAST_PX + 4, 10],
  paint(brush) {
    drum(brush, 10, 8, iron);
    line(
      brush,
      `M-6,-7${steps(0, 9)
        .map((rung) => `L${(rung % 2 ? -1 : 1) * (5.6 - rung * 0.35)},${-19 - rung * 11}`)
        .join('')}`,
      steel,
      1,
    );
    inkedLine(brush, `M-6,-7L-2.5,${12 - MAST_PX}M6,-7L2.5,${12 - MAST_PX}`, steel, 1.4);
    hazard(brush, -9, 10 - MAST_PX, 18, 5, 3);
  },
};

/** It shines to the right, and turns about (0, 0). */
export const SEARCHLIGHT: Drawing = {
  name: 'searchlight',
  reach: [16, 13, 13],
  paint(brush) {
    path(brush, 'M8,-10H-5Q-13,-8 -13,0T-5,10H8Z', iron, ink, 1.2);
    line(brush, 'M-3,-9V9M1,-9V9', ink, 1);
    path(brush, oval(8, 0, 5, 10), '#fffbe8', steel, 1.6);
  },
};

export const BEACON_PX = 40;

export const BEACON: Drawing = {
  name: 'beacon',
  reach: [10, BEACON_PX + 10, 6],
  paint(brush) {
    drum(brush, 6, 4, iron);
    hazard(brush, -2, 6 - BEACON_PX, 4, BEACON_PX - 10, 4);
    placed(brush, 0, 8 - BEACON_PX, () => drum(brush, 7, 3, iron));
    path(brush, `M-5.5,${5 - BEACON_PX}v-6a5.5,6 0 0 1 11,0v6q-5.5,3 -11,0Z`, danger, ink, 1.1);
    path(brush, oval(-0.6, -BEACON_PX, 2.2, 3.4), '#ffe6dc');
  },
};

/** It lies on a cell's floor, and points along the view's axes. */
export const chevron = (colour: string, dx: number, dy: number): Drawing => ({
  name: `chevron ${colour} ${dx} ${dy}`,
  reach: [34, 18, 18],
  bare: true,
  paint: (brush) =>
    onFloor(brush, () => {
      brush.rotate(Math.atan2(dy, dx));
      path(brush, 'M-13,-20h11L13,0L-2,20h-11L2,0Z', tone(colour, 0.15), ink, 2);
      line(brush, 'M-3,-18L10.6,0L-3,18', tone(colour, 0.75), 2);
    }),
});
