import { steps } from '../numbers';
import { type Brush, inkedLine, oval, PALETTE, path, placed, quad, rect, tone } from '../paint';
import { drum, hazard } from '../terrain/materials/metal';
import { type Drawing, onFloor } from './drawing';

const { ink, iron, steel, bone } = PALETTE;
export const GATE = { aside: 43, lamps: 132, light: '#5dffc0' };

function chequer(brush: Brush, x: number, y: number, columns: number, rows: number, size: number) {
  rect(brush, x, y, columns * size, rows * size, '#14161c');
  for (const row of steps(0, rows))
    for (const column of steps(row % 2, columns, 2)) rect(brush, x + column * size, y + row * size, size, size, bone);
}

/** Square to the camera, since it may be crossed from any side. */
export const RACE_GATE: Drawing = {
  name: 'race gate',
  reach: [54, 142, 10],
  paint(brush) {
    chequer(brush, -42, -123, 14, 2, 6);
    inkedLine(brush, 'M-43,-124h86M-43,-110h86', steel, 1.6);
    for (const x of [-GATE.aside, GATE.aside])
      placed(brush, x, 0, () => {
        drum(brush, 8, 9, iron);
        path(brush, quad(-3.5, -126, 7, 117), tone(steel, -0.1), ink, 1.2);
        hazard(brush, -3, -38, 6, 29, 4);
        for (const y of steps(-102, -44, 12)) path(brush, quad(-1.8, y, 3.6, 7), GATE.light, ink, 0.8);
        path(brush, oval(0, -GATE.lamps, 6, 7), GATE.light, ink, 1.2);
        path(brush, oval(-1, -GATE.lamps - 1, 2.6, 3.4), '#ffffff');
        path(brush, quad(-6.5, -128, 13, 5), iron, ink, 1.2);
      });
  },
};

export const RACE_LINE: Drawing = {
  name: 'race line',
  reach: [48, 24, 24],
  bare: true,
  paint: (brush) =>
    onFloor(brush, () => {
      brush.globalAlpha = 0.6;
      chequer(brush, -27.5, -27.5, 5, 5, 11);
      path(brush, quad(-27.5, -27.5, 55, 55), undefined, GATE.light, 2.5);
    }),
};
