// What is painted on a vehicle's panels.
import { SKULL } from '../../figures/drawing/ornaments';
import { at, cel, flat, group, repeat, stroke } from '../../figures/drawing/parts';
import { oval, quad } from '../../paint';

export const lamp = (x: number, y: number, radius: number) =>
  group(flat(oval(x, y, radius + 2), 'metal', 2), flat(oval(x, y, radius - 0.5), 'lamp', 1));
export const tailLights = (apart: number, y: number) =>
  repeat(2, (side) => flat(quad(side ? apart - 12 : -apart, y, 12, 7), 'laser', 2));

export const grille = (half: number, y: number, height: number) =>
  group(
    flat(quad(-half, y, half * 2, height), 'ink'),
    repeat(5, (bar) => flat(quad(-half + 2 + (bar * (half * 2 - 7.5)) / 4, y + 1.5, 3.5, height - 3), 'metal')),
  );

export const pane = (data: string) => flat(data, 'glass', 3);
export const windscreen = (half: number, y: number, height: number) =>
  group(
    pane(quad(-half, y, half * 2, height)),
    stroke(`M${-half * 0.7},${y + height - 3}l12,${6 - height}m8,0l-12,${height - 6}`, 'mail', 2),
    stroke(`M0,${y}v${height}`, 'ink', 4),
  );

export const patch = (x: number, y: number, width: number, height: number) =>
  at(
    x,
    y,
    -5,
    group(
      flat(quad(0, 0, width, height), 'rust', 2),
      flat(
        oval(4, 4, 1.6) + oval(width - 4, 4, 1.6) + oval(4, height - 4, 1.6) + oval(width - 4, height - 4, 1.6),
        'edge',
      ),
    ),
  );

export const chevrons = (half: number) =>
  repeat(Math.ceil(half / 10) + 2, (bar) => flat(`M${-half - 30 + bar * 22},40l30,-44h11l-30,44Z`, 'ink'));
export const racingStripes = flat(quad(-13, -4, 9, 140) + quad(4, -4, 9, 140), 'trim');
export const badge = (x: number, y: number, size: number) => at(x, y, 0, SKULL, size);
export const hatch = (x: number, y: number, radius: number) =>
  group(cel(oval(x, y, radius), 'gun', 2), flat(oval(x, y, radius - 5), 'ink'));
