import { alpha, type Brush, oval, path, ramp, rect, scoped, TAU } from '../../paint';
import type { Luck } from '../Luck';
import { blotches, rough } from './noise';

const GRIME = blotches(rough, [
  [0.37, '#0c0e105f'],
  [0.45, '#0c0e102d'],
  [0.57, '#00000000'],
  [0.615, '#6e46283c'],
  [0.66, '#84421c96'],
  [1, '#542410be'],
]);
const EVERYWHERE = 8192;

/** Runs a painting that marks only what is already there. */
export function onPaint(brush: Brush, draw: () => void) {
  scoped(brush, () => {
    brush.globalCompositeOperation = 'source-atop';
    draw();
  });
}

/** Rust and soot over all that is painted. With luck it is fine and placed at random; without, it runs on across cells. */
export function weather(brush: Brush, amount: number, luck?: Luck) {
  onPaint(brush, () => {
    brush.globalAlpha = amount;
    if (luck) brush.transform(0.4, 0, 0, 0.4, luck.between(0, 200), luck.between(0, 200));
    rect(brush, -EVERYWHERE, -EVERYWHERE, EVERYWHERE * 2, EVERYWHERE * 2, GRIME);
  });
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
    const fade = ramp(brush, 0, y, 0, y + length, [alpha(colour, 0.55), alpha(colour, 0)]);
    rect(brush, x + luck.between(0, width), y, luck.between(1.5, 6), length, fade);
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
