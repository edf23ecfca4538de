// The colours and the sigil that powers, perils and their lasting marks share.
import { around } from '../../../art/geometry';
import { TAU } from '../../../art/numbers';
import type { Point } from '../../../art/projection';
import type { Sketchpad } from '../Sketchpad';

export const WITCHLIGHT = '#c47cff';
export const BLOOD_RED = '#ff3a2a';
export const ROT = '#9db83a';
export const RAINBOW = ['#ff5a6a', '#ffa63a', '#ffec5a', '#62f08a', '#5ac8ff', '#c47cff'];
export const VOID = '#12061f';

/** Eight arrows and two rings, on the floor. */
export function sigil(pad: Sketchpad, feet: Point, radius: number, turn: number, colour: string, opacity: number) {
  pad.hoop(feet, radius * 0.74, 2.6, colour, opacity);
  pad.hoop(feet, radius * 0.6, 1.2, colour, opacity);
  for (let arrow = 0; arrow < 8; arrow++) {
    const point = (aside: number, share: number) => around(feet, turn + (arrow * TAU) / 8 + aside, radius * share);
    pad.polygon([point(-0.13, 0.8), point(0, 1.08), point(0.13, 0.8)], colour, opacity);
  }
}
