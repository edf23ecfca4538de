// What there is to take. Both keep to the sides of a cell, so that a fighter can stand there too.
import { steps, TAU } from '../numbers';
import { type Brush, inkedLine, line, oval, PALETTE, path, placed, quad, rect, tone } from '../paint';
import type { Painting } from '../terrain/light/Easel';
import { drum, pipe, plate, rivet } from '../terrain/materials/metal';
import { PRIZE_GOLD } from '../terrain/themes';
import { cuboid, type Drawing } from './drawing';

const { ink, iron, steel, brass, rust, teal, oxide, olive, bone } = PALETTE;

const bound: Painting = (brush, width, height) => {
  plate(brush, 0, 0, width, height, '#9c2f2a');
  for (const x of [0, width - 6]) {
    plate(brush, x, 0, 6, height, tone(PRIZE_GOLD, -0.12));
    for (const y of steps(4, height - 2, 7)) rivet(brush, x + 3, y, 1.4);
  }
};

export const STRONGBOX: Drawing = {
  name: 'strongbox',
  reach: [30, 44, 16],
  paint(brush) {
    cuboid(brush, [-0.3, -0.19, 0, 0.6, 0.38, 0.3], bound, bound, (side, width, height) => {
      plate(side, 0, 0, width, height, '#9c2f2a');
      inkedLine(side, `M6,6v5H${width - 6}v-5`, PRIZE_GOLD, 1.6);
    });
    cuboid(brush, [-0.32, -0.21, 0.3, 0.64, 0.42, 0.13], bound, (lid, width, height) => {
      bound(lid, width, height);
      path(lid, `M${width / 2},5l8,7.5l-8,7.5l-8,-7.5Z`, PRIZE_GOLD, ink, 1);
    });
    placed(brush, -10, -10, () => {
      brush.transform(1, 0.5, 0, 1, 0, 0);
      inkedLine(brush, 'M-2.6,-2v-3a2.6,2.6 0 0 1 5.2,0v3', steel, 1.3);
      path(brush, quad(-4.6, -2, 9.2, 9), PRIZE_GOLD, ink, 1.1);
      path(brush, `${oval(0, 1.4, 1.3)}M-0.6,2h1.2v3h-1.2Z`, ink);
    });
  },
};

function cog(brush: Brush, x: number, y: number, radius: number, colour: string, squash = 0.9) {
  const corners = steps(0, 32).map((step) => {
    const [turn, reach] = [(step / 32) * TAU, radius * (step % 4 < 2 ? 1 : 0.76)];
    return [x + Math.cos(turn) * reach, y + Math.sin(turn) * reach * squash];
  });
  path(brush, `M${corners.join('L')}Z`, colour, ink, 1.2);
  path(brush, oval(x, y, radius * 0.48, radius * 0.48 * squash), tone(colour, -0.3));
  path(brush, oval(x, y, radius * 0.22, radius * 0.22 * squash), ink);
}

const sheet = (brush: Brush, x: number, y: number, turn: number, colour: string) =>
  placed(
    brush,
    x,
    y,
    () => {
      path(brush, 'M-12,-10L11,-12L13,9L-10,11Z', colour, ink, 1.2);
      line(brush, 'M-6,-10l1,20M0,-11l1,21M6,-11l1,20', tone(colour, -0.4), 1.6);
    },
    turn,
  );

const casing =
  (colour: string): Painting =>
  (brush, width, height) =>
    plate(brush, 0, 0, width, height, colour);

export const HEAP: Drawing = {
  name: 'heap',
  reach: [46, 62, 16],
  paint(brush) {
    path(brush, 'M-42,2L-34,-14L-18,-26L2,-38L20,-28L35,-13L42,2Q20,12 0,6Q-22,13 -42,2Z', tone(rust, -0.5), ink, 1.3);
    pipe(brush, 'M-14,-24l-9,-22l-9,-2', 4.5, steel);
    inkedLine(brush, 'M18,-28l9,-27M22,-46l9,3M24,-52l6,2', steel, 1.2);
    sheet(brush, 3, -33, 0.35, tone(teal, 0.15));
    sheet(brush, -22, -16, -0.5, oxide);
    path(brush, oval(24, -17, 13, 12), '#2c2f36', ink, 1.3);
    path(brush, oval(25, -17, 6, 5.5), ink, iron, 1.6);
    placed(brush, -1, -6, () => cuboid(brush, [-0.17, -0.14, 0, 0.34, 0.28, 0.26], casing(tone(olive, 0.2))));
    cog(brush, -27, -3, 11, tone(brass, 0.2));
    placed(
      brush,
      28,
      5,
      () => {
        drum(brush, 6.5, 17, steel);
        path(brush, quad(-3.5, -11, 7, 10), '#6ff0ff', ink, 1);
        rect(brush, -2.4, -10, 2, 8, '#ffffff');
      },
      0.35,
    );
    inkedLine(brush, 'M-15,5q5,-9 11,-1t13,-2', '#e0783c', 1.6);
    cog(brush, 13, 4, 6, bone, 0.6);
  },
};

export const RUMMAGED: Drawing = {
  name: 'rummaged',
  reach: [46, 32, 20],
  paint(brush) {
    path(brush, 'M-34,0L-22,-11L0,-16L24,-10L35,0Q18,8 0,4Q-18,9 -34,0Z', tone(rust, -0.62), ink, 1.3);
    placed(brush, 12, -6, () =>
      cuboid(brush, [-0.17, -0.14, 0, 0.34, 0.28, 0.2], casing(tone(olive, -0.15)), (top, width, height) => {
        plate(top, 0, 0, width, height, olive);
        rect(top, 2.5, 2.5, width - 5, height - 5, ink);
      }),
    );
    brush.scale(1, 0.5);
    sheet(brush, -26, -6, 0.7, tone(oxide, -0.3));
    sheet(brush, -6, 20, -0.3, tone(teal, -0.25));
    path(brush, oval(30, 10, 11), '#24262c', ink, 1.6);
    path(brush, oval(30, 9, 5), ink, iron, 1.6);
    pipe(brush, 'M-20,-24l16,-8', 4.5, iron);
  },
};
