// Every picture of the sector is a list of things, painted back to front.
import type { Luck } from '../../Luck';
import { steps } from '../../numbers';
import {
  type Brush,
  clipped,
  glow,
  inkedLine,
  line,
  oval,
  PALETTE,
  path,
  ramp,
  rect,
  scoped,
  text,
  tone,
} from '../../paint';

/** Painted with its foot at (0, 0). A dome's floor has a radius of 100. */
export type Thing = (brush: Brush, luck: Luck) => void;

export const group =
  (...things: Thing[]): Thing =>
  (brush, luck) => {
    for (const thing of things) scoped(brush, () => thing(brush, luck));
  };

export const at =
  (x: number, y: number, thing: Thing, scale = 1, turn = 0): Thing =>
  (brush, luck) =>
    scoped(brush, () => {
      brush.translate(x, y);
      brush.rotate(turn);
      brush.scale(scale, scale);
      thing(brush, luck);
    });

/** Inked, and shaded from the left across `reach` each way. */
export const shape =
  (data: string, colour: string, reach = 30, inkWidth = 1.3): Thing =>
  (brush) => {
    const shades = [tone(colour, 0.25), colour, tone(colour, -0.5)];
    path(brush, data, ramp(brush, -reach, 0, reach, 0, shades), PALETTE.ink, inkWidth);
  };

/** Stains, pits and cracks within an outline that stands up to 50 high and 32 each way. */
export const weathering =
  (data: string): Thing =>
  (brush, luck) =>
    clipped(brush, data, () => {
      const anywhere = () => [luck.between(-32, 32), luck.between(-50, 12)] as const;
      for (const _ of steps(0, 36)) {
        const size = luck.between(0.4, 2.4) ** 2;
        path(brush, oval(...anywhere(), size, size * 0.6), luck.pick(['#07090d22', '#8a452430', '#fff3d818']));
      }
      for (const _ of steps(0, 9)) {
        const jags = steps(0, 3).map(() => `l${luck.between(-4, 4)},${luck.between(1, 5)}`);
        line(brush, `M${anywhere()}${jags.join('')}`, '#07090d90', 0.5);
      }
      rect(brush, -32, -20, 64, 34, ramp(brush, 0, -20, 0, 14, ['#02111900', '#02111980']));
    });

export const flat =
  (data: string, colour: string): Thing =>
  (brush) =>
    path(brush, data, colour);

export const rod =
  (data: string, colour: string, width = 2.5): Thing =>
  (brush) =>
    inkedLine(brush, data, colour, width);

export const shine =
  (radius: number, colour: string, strength = 0.7): Thing =>
  (brush) =>
    scoped(brush, () => {
      brush.globalCompositeOperation = 'lighter';
      glow(brush, 0, 0, radius, colour, strength);
    });

export const lettering =
  (words: string, size: number, colour: string): Thing =>
  (brush) =>
    text(brush, words, 0, 0, size, colour);
