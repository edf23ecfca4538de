// Every picture of the sector is a list of things, painted back to front.
import { type Brush, glow, PALETTE, path, ramp, scoped, text, tone } from '../../paint';
import type { Luck } from '../../terrain/Luck';
import { inkedLine } from '../../terrain/materials/metal';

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
  (data: string, colour: string, reach = 30): Thing =>
  (brush) => {
    const shades = [tone(colour, 0.25), colour, tone(colour, -0.5)];
    path(brush, data, ramp(brush, -reach, 0, reach, 0, shades), PALETTE.ink, 1.6);
  };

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
