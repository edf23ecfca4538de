import { alpha, type Brush, mix, oval, path, ramp, rect, tone } from '../../paint';
import type { Luck } from '../Luck';
import { TEXELS } from '../space';
import type { Liquid } from '../themes';
import { marbling } from './noise';

const swirls = new Map<string, CanvasPattern>();

/** An opaque pattern of currents and scum. */
export function swirlOf({ body, crust, bright }: Liquid) {
  let swirl = swirls.get(body);
  if (!swirl) {
    const toward = (colour: string, amount: number) => alpha(mix(body, colour, amount), 1);
    swirl = marbling([
      [0.11, toward(bright, 0.8)],
      [0.2, toward(bright, 0.5)],
      [0.32, toward(bright, 0.26)],
      [0.42, toward(bright, 0.06)],
      [0.445, toward(bright, 0.62)],
      [0.6, toward(crust, 0.08)],
      [0.75, toward(crust, 0.34)],
      [1, toward(crust, 0.62)],
    ]);
    swirl.setTransform(new DOMMatrix().scale(0.7, 0.9));
    swirls.set(body, swirl);
  }
  return swirl;
}

/** On the cell whose corner is at (x, y). */
export function bubbles(brush: Brush, luck: Luck, x: number, y: number, { body, crust, bright }: Liquid) {
  for (let left = luck.pick([0, 1, 1, 2, 3]); left > 0; left--) {
    const [atX, atY] = [x, y].map((start) => start + luck.between(10, TEXELS - 10));
    const radius = luck.between(1.5, 5);
    path(brush, oval(atX, atY, radius), mix(body, crust, 0.25), bright, 1.1);
    path(brush, oval(atX - radius / 3, atY - radius / 3, radius / 3), tone(bright, 0.7));
  }
}

/** A falling sheet that thins to nothing. */
export function cascade(brush: Brush, luck: Luck, x: number, y: number, width: number, height: number, liquid: Liquid) {
  const { body, crust, bright } = liquid;
  const falling = (colours: string[]) => ramp(brush, 0, y, 0, y + height, colours);
  rect(brush, x, y, width, height, falling([mix(body, bright, 0.2), mix(body, crust, 0.25), alpha(crust, 0)]));
  for (let streak = 0; streak < width / 3; streak++) {
    const colour = luck.pick([bright, mix(body, crust, 0.7)]);
    const fade = falling([alpha(colour, 0.75), alpha(colour, 0)]);
    rect(brush, x + luck.between(0, width - 3), y, luck.between(1, 3), height * luck.between(0.3, 1), fade);
  }
}
