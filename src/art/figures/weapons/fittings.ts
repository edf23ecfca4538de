// Weapon space: (0, 0) is the grip and +x is the business end. Weapons are drawn half again life size, to read on the board.
import { oval, quad } from '../../paint';
import type { Point } from '../../projection';
import type { Paint } from '../drawing/colours';
import { FLAME } from '../drawing/ornaments';
import { at, cel, flat, group, lens, type Part, repeat, shine, stroke } from '../drawing/parts';

export interface Drawing {
  part: Part;
  /** The muzzle or the point. */
  tip: Point;
  /** How far along the weapon a second hand holds it. */
  foregrip?: number;
  /** A gauntlet is worn over the hand, and punches. */
  use?: 'shield' | 'thrust' | 'gauntlet';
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

export const HILT = group(box(-12, -3, 24, 6, 'leather'), cel(oval(-14, 0, 4), 'brass', 1));
export const LONG_HAFT = group(box(-24, -3.5, 128, 7, 'wood'), slots(-16, -3.5, 4, 5, 7, 'bone'));
export const twoHanded = (weapon: Drawing, foregrip = 26): Drawing => ({ ...weapon, foregrip });

export const AXE_BIT = group(
  cel('M-8,0H8L10,9L24,24Q0,42 -26,26L-10,10Z', 'metal'),
  flat('M22,24Q0,40 -24,26L-20,22Q0,33 18,20Z', 'white'),
);

/** A flamer's perforated nozzle, 24 long, and its pilot light. */
export const burner = (x: number, y: number) =>
  at(x, y, 0, group(at(27, 5, 50, FLAME, 0.55), cel('M0,-6L18,-10H24V10H18L0,6Z', 'brass', 4), holes(7, 0, 3, 6, 1.9)));

export const canister = (x: number, y: number, width: number, height: number, paint: Paint) =>
  cel(
    `M${x},${y}h${width}q${height / 2},${height / 2} 0,${height}h${-width}q${-height / 2},${-height / 2} 0,${-height}Z`,
    paint,
    3,
  );

/** A row of jagged teeth, daubed on; meant as the pattern of a `cel`. */
export const dags = (x: number, y: number, count: number) => flat(`M${x},${y}${'l4,-8l4,8'.repeat(count)}Z`, 'white');

/** An armoured forearm and the back of a hand, with whatever is fixed to it. */
export const gauntlet = (reach: number, paint: Paint, ...parts: Part[]): Drawing => ({
  ...drawing(
    reach,
    0,
    cel('M-22,-13L-6,-11V11L-22,13Z', 'gun', 3),
    cel('M-9,-13L-2,-18H20V18H-2L-9,13Z', paint, 5),
    ...parts,
  ),
  use: 'gauntlet',
});

export const BOLTER_BODY = group(
  GRIP,
  curvedMagazine(18, 'gun'),
  cel('M-16,-25H50V-29h7V-25h4V-4H-16Z', 'casing', 5, flat('M-9,-26h8v24h-8Z', 'main')),
  box(34, -8, 26, 8, 'hazard'),
  box(4, -20, 18, 7, 'metal'),
  flat('M30,-19l9,3l9,-3l-3,6l-6,2l-6,-2Z', 'gold', 1),
);
