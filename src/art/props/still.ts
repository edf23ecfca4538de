// A boiler and a condenser, to either side of a cell, with room between them for whoever comes to wreck it.
import { steps } from '../numbers';
import { type Brush, inkedLine, line, oval, PALETTE, path, placed, quad, ramp, tone } from '../paint';
import { drum, gauge, handwheel, nearArc, pipe, rivet, roundShade } from '../terrain/materials/metal';
import type { Drawing } from './drawing';

const { ink, iron, steel, brass, teal, toxic, hazard } = PALETTE;
const COPPER = '#e08548';
export const FIREBOX = { x: -22, y: -8 };

function firebox(brush: Brush, colour: string, fire: string) {
  drum(brush, 21, 19, colour);
  path(
    brush,
    'M-9,7v-9a9,8 0 0 1 18,0v9q-9,3 -18,0Z',
    ramp(brush, 0, -10, 0, 8, [tone(fire, -0.3), tone(fire, 0.5)]),
    ink,
    1.4,
  );
  line(brush, 'M-4,-9V8M1,-10V9M5,-8V8', ink, 1.2);
  brush.translate(0, -19);
}

export const STILL: Drawing = {
  name: 'still',
  reach: [50, 122, 18],
  paint(brush) {
    pipe(brush, 'M-22,-84v-14q0,-14 15,-14q22,2 32,16V-64', 5.5, COPPER);
    placed(brush, 26, -6, () => {
      drum(brush, 17, 30, tone(teal, 0.15), [0.25, 0.75]);
      for (const y of [-35, -42, -49, -56, -63]) inkedLine(brush, `M-11,${y}a11,5 0 1 0 22,-4q-6,-5 -14,-3`, COPPER, 3);
      path(brush, 'M0,-15l7,12h-14Z', hazard, ink, 1);
      inkedLine(brush, 'M10,-3l6,3v4', brass, 2);
    });
    placed(brush, 38, 11, () => {
      path(brush, 'M-5,0v-9l3,-3v-4h4v4l3,3v9q-5,3 -10,0Z', toxic, ink, 1.1);
      line(brush, 'M-2.6,-1v-7', '#f0ffc0', 1.2);
    });
    placed(brush, FIREBOX.x, 0, () => {
      firebox(brush, iron, '#ff8a28');
      const pot =
        'M-17,0Q-26,-12 -22,-28Q-18,-42 -7,-47V-52Q-13,-60 -4,-68h8Q13,-60 7,-52V-47Q18,-42 22,-28Q26,-12 17,0Q0,12 -17,0Z';
      path(brush, pot, roundShade(brush, 24, COPPER), ink, 1.4);
      line(brush, nearArc(22.5, -27) + nearArc(7, -49), tone(COPPER, -0.6), 1.4);
      for (const turn of steps(0.4, 3, 0.38)) rivet(brush, Math.cos(turn) * 22, Math.sin(turn) * 11 - 24, 1.6);
      gauge(brush, -9, -31, 5.5);
      handwheel(brush, -12, -7, 4.5);
    });
  },
};

export const WRECKED_STILL: Drawing = {
  name: 'wrecked still',
  reach: [52, 66, 20],
  paint(brush) {
    const charred = tone(COPPER, -0.52);
    placed(brush, 24, -4, () => drum(brush, 15, 27, tone(teal, -0.4), [0.25, 0.75]), 0.5);
    pipe(brush, 'M6,-8l3,-26l12,-12l9,3', 4.5, charred);
    placed(brush, FIREBOX.x, 0, () => {
      firebox(brush, tone(iron, -0.3), '#7a2410');
      path(brush, 'M-21,-14L-17,-38L-9,-24L-1,-34L6,-21L17,-31L22,-12Z', tone(COPPER, -0.8), ink, 1.3);
      const shell = 'M-17,0Q-26,-12 -26,-29L-16,-15L-11,-20L-4,-6L4,-16L10,-7L26,-24Q25,-10 17,0Q0,12 -17,0Z';
      path(brush, shell, roundShade(brush, 24, charred), ink, 1.4);
    });
    path(brush, 'M8,8l9,-5l8,6l-10,6Z', charred, ink, 1.2);
    path(brush, quad(30, 7, 8, 4) + oval(-2, 14, 4, 2), tone(steel, -0.3), ink, 1);
  },
};
