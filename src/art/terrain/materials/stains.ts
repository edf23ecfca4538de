import type { Luck } from '../../Luck';
import { TAU } from '../../numbers';
import { alpha, type Brush, oval, path, ramp, rect } from '../../paint';

/** One colour, running through these opacities from `top` to `bottom`. */
export function fade(brush: Brush, top: number, bottom: number, colour: string, opacities: number[]) {
  const stops = opacities.map((opacity) => alpha(colour, opacity));
  return ramp(brush, 0, top, 0, bottom, stops);
}

export function drips(
  brush: Brush,
  luck: Luck,
  x: number,
  y: number,
  width: number,
  count: number,
  colour = '#3a1c0c',
) {
  for (let drip = 0; drip < count; drip++) {
    const length = luck.between(15, 60);
    const streak = fade(brush, y, y + length, colour, [0.55, 0]);
    rect(brush, x + luck.between(0, width), y, luck.between(1.5, 6), length, streak);
  }
}

export function splat(brush: Brush, luck: Luck, x: number, y: number, radius: number, fill: string) {
  let blobs = '';
  for (let blob = 0; blob < 14; blob++) {
    const turn = luck.between(0, TAU);
    const out = luck.next();
    const reach = radius * out * 1.2;
    blobs += oval(x + Math.cos(turn) * reach, y + Math.sin(turn) * reach, radius * (0.58 - out * 0.52));
  }
  path(brush, blobs, fill);
}

/** A crooked line that wanders out from a point. */
export function crack(luck: Luck, x: number, y: number, length: number, heading = luck.between(0, TAU)) {
  let data = `M${x},${y}`;
  for (let leg = 0; leg < 4; leg++) {
    const turn = heading + luck.between(-0.8, 0.8);
    data += `l${(Math.cos(turn) * length) / 4},${(Math.sin(turn) * length) / 4}`;
  }
  return data;
}
