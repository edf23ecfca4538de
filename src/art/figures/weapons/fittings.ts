// Weapon space: (0, 0) is the grip and +x is the business end. Weapons are drawn half again life size, to read on the board.
import { oval, quad } from '../../paint';
import type { Point } from '../../projection';
import type { Paint } from '../colours';
import { cel, flat, group, lens, type Part, repeat, shine, stroke } from '../parts';

export interface Drawing {
  part: Part;
  /** The muzzle or the point. */
  tip: Point;
  /** How far along the weapon a second hand holds it. */
  foregrip?: number;
  use?: 'shield' | 'thrust';
}

export const drawing = (tipX: number, tipY: number, ...parts: Part[]): Drawing => ({
  part: group(...parts),
  tip: { x: tipX, y: tipY },
});

export const box = (x: number, y: number, width: number, height: number, paint: Paint) =>
  cel(quad(x, y, width, height), paint, Math.min(4, height / 3.5));

export const GRIP = cel('M-3,-7h10l-4,18h-10Z', 'leather', 2);

export const stock = (paint: Paint) => cel('M-34,-17L-8,-17V-6L-33,1Z', paint, 3);

export const curvedMagazine = (x: number, paint: Paint) =>
  cel(`M${x},-6h12q0,13 8,21l-10,6q-10,-11 -10,-27Z`, paint, 3);

/** A row of upright cuts: cooling fins, ribs or grooves. */
export const slots = (x: number, y: number, count: number, gap: number, height: number, paint: Paint = 'ink') =>
  stroke(`M${x},${y}${`v${height}m${gap},${-height}`.repeat(count)}`, paint, 2);

export const holes = (x: number, y: number, count: number, gap: number, radius = 2) =>
  repeat(count, (hole) => flat(oval(x + hole * gap, y, radius), 'ink'));

export const scope = (x: number, y: number, paint: Paint = 'eye') =>
  group(
    stroke(`M${x + 7},${y}v10m14,-10v10`, 'ink', 4),
    cel(`M${x},${y - 4}h24l11,-3v13l-11,-3h-24Z`, 'gun', 2),
    lens(x + 36, y - 0.5, 3.8, paint),
  );

export const coils = (x: number, y: number, width: number, height: number) =>
  group(
    flat(quad(x, y, width, height), 'plasma', 2),
    slots(x + 4, y + 1, Math.floor((width - 2) / 5.5), 5.5, height - 2, 'white'),
    shine(x + width / 2, y + height / 2, width * 0.8, 'plasma'),
  );

export const ammoBelt = (x: number, y: number, paint: Paint = 'gold') =>
  repeat(6, (round) => cel(quad(x - round * round * 0.6, y + round * 6, 15, 4), paint, 1));

/** The teeth of a chain blade, along its lower edge. */
export const teeth = (x: number, y: number, count: number) => cel(`M${x},${y}${'l2,9l7,-9'.repeat(count)}Z`, 'edge', 1);

export const warningStripes = (x: number, count: number) =>
  flat(`M${x},14${'l12,-28h7l-12,28Zm15,0'.repeat(count)}`, 'ink');

export const arcs = (data: string) => group(stroke(data, 'plasma', 3.4), stroke(data, 'white', 1.2));
