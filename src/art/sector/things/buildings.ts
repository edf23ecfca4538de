import { steps } from '../../numbers';
import { alpha, clipped, glow, line, oval, PALETTE, path, quad, ramp, rect, tone } from '../../paint';
import { cuboid, onPlane } from '../../props/drawing';
import type { Painting } from '../../terrain/light/Easel';
import { drum, hazard, nearArc, pipe, vent } from '../../terrain/materials/metal';
import { TEXELS } from '../../terrain/space';
import { at, flat, group, rod, shape, shine, type Thing, weathering } from './thing';

const { ink, iron, rust, steel, lamp, oxide, bone } = PALETTE;
const WINDOW = '#ffe08a';

/** A building with a square plan. `lit` is the share of its windows that shine. */
export const block =
  (width: number, height: number, colour: string, lit = 0.55): Thing =>
  (brush, luck) => {
    const wall: Painting = (_, across, down) => {
      const shades = [tone(colour, 0.12), colour, tone(colour, -0.4)];
      path(brush, quad(0, 0, across, down), ramp(brush, 0, 0, 0, down, shades), ink, 1.8);
      for (const x of steps(1, across - 5, 7))
        rect(brush, x, 1, luck.between(1, 4), luck.between(0, down * 0.7), alpha(rust, 0.3));
      const bay = across / Math.max(1, Math.round(across / 11));
      for (const y of steps(5, down - 8, 13)) {
        rect(brush, 0, y + 9, across, 0.9, alpha(ink, 0.4));
        for (const x of steps(bay / 2, across, bay)) {
          rect(brush, x - 3.3, y - 0.8, 6.6, 7.6, tone(colour, -0.75));
          if (!luck.chance(lit)) continue;
          glow(brush, x, y + 3, 11, lamp, 0.8);
          rect(brush, x - 2.5, y, 5, 6, WINDOW);
        }
      }
    };
    const roof: Painting = (_, across) => {
      path(brush, quad(0, 0, across, across), tone(colour, 0.35), ink, 1.8);
      rect(brush, 3, 3, across - 6, across - 6, tone(colour, -0.25));
      if (across > 24) vent(brush, 6, luck.between(5, across - 19), 14, 14);
    };
    path(brush, oval(3, 3, width, width / 2), alpha(ink, 0.4));
    const side = width / TEXELS;
    cuboid(brush, [-side / 2, -side / 2, 0, side, side, height / TEXELS], wall, roof);
  };

/** A low building under a sloping sheet of corrugated iron. */
export const shack =
  (colour: string, roof: string, lit = 0.8): Thing =>
  (brush, luck) => {
    block(24, 20, colour, lit)(brush, luck);
    onPlane(brush, [-0.26, -0.24, 0.5], [1, 0, 0], [0, 1, -0.36], () => {
      path(brush, quad(0, 0, 31, 31), ramp(brush, 0, 0, 0, 31, [tone(roof, 0.3), tone(roof, -0.1)]), ink, 1.8);
      for (const x of steps(4, 30, 4.5)) line(brush, `M${x},1v29`, tone(roof, -0.45), 1.1);
      path(brush, quad(luck.between(2, 18), luck.between(3, 18), 10, 9), rust, ink, 0.8);
    });
  };

export const tank =
  (radius: number, height: number, colour: string): Thing =>
  (brush, luck) => {
    path(brush, oval(2, 2, radius * 1.25, radius * 0.62), alpha(ink, 0.35));
    drum(brush, radius, height, colour, [0.25, 0.75]);
    for (const x of steps(2 - radius, radius - 4, 5)) {
      const lip = Math.sqrt(radius ** 2 - x ** 2) / 2 - height + 1;
      rect(brush, x, lip, luck.between(1, 3), luck.next() ** 2 * height * 0.8, alpha(rust, 0.35));
    }
  };

export const duct =
  (data: string, width: number, colour: string): Thing =>
  (brush) =>
    pipe(brush, data, width, colour);

export const smoke =
  (colour: string): Thing =>
  (brush, luck) => {
    for (const puff of steps(0, 7))
      path(brush, oval(puff * 2 + luck.between(-3, 3), -puff * 5, 4 + puff * 1.3), alpha(colour, 0.3 - puff * 0.035));
  };

export const chimney = (height: number, colour = oxide) =>
  group(tank(7, height, colour), rod(nearArc(7, 9 - height), bone, 3), at(0, -height - 3, smoke('#d8e0dc')));

export const cupola = (radius: number, colour: string) =>
  group(
    rod(`M0,${-radius}v${-radius}`, colour, 2),
    shape(`${nearArc(radius, 0)}a${radius},${radius * 1.25} 0 0 0 ${-radius * 2},0Z`, colour, radius),
    (brush) => line(brush, oval(0, -radius * 0.38, radius * 0.45, radius * 0.86), alpha(ink, 0.35), 1),
  );

export const spire = (radius: number, height: number, colour: string) =>
  shape(`${nearArc(radius, 0)}L0,${-height}Z`, colour, radius);

export function lattice(half: number, height: number, colour: string) {
  const braces = steps(0, height - 1, half * 2).map(
    (y) => `M${-half},${-y}l${half * 2},${-half}l${-half * 2},${-half}`,
  );
  return group(
    rod(braces.join(''), tone(colour, -0.25), 1.4),
    rod(`M${-half},0v${-height}M${half},0v${-height}`, colour),
  );
}

export const bulb = (colour: string, radius = 34) =>
  group(shine(radius, colour), flat(oval(0, 0, 3), tone(colour, 0.75)));

export const lampPost = (colour = lamp) =>
  group(rod('M0,0v-36h9', iron, 2), shape('M3,-32q6,-9 12,0Z', steel), at(9, -31, bulb(colour, 44)));

export const banner = (colour: string, height: number) =>
  group(rod(`M0,0v${-height}`, steel, 2), at(0, -height, shape('M0,0q12,-5 26,1l-7,7l7,8q-14,-6 -26,0Z', colour, 40)));

export const crane = (colour: string) =>
  group(
    lattice(5, 70, colour),
    rod('M-16,-70h62L0,-84ZM0,-70v-14', colour),
    rod('M40,-70v24q6,5 -2,8', steel, 1),
    shape(quad(-22, -72, 13, 12), iron),
  );

/** The winding tower over a shaft. */
export const pithead = group(
  rod('M34,4L4,-60', rust, 4),
  lattice(10, 60, PALETTE.girder),
  rod(`${oval(0, -70, 15)}M-15,-70h30M0,-85v30M-11,-81l22,22M11,-81l-22,22`, steel, 2.4),
  at(0, -70, bulb(lamp, 20)),
);

const LIT_WALL = 'M0,12L-30,-3V-36l4,2v-8l5,2v9l5,2v-6l5,2v-9l5,2v-8L0,-49Z';
const SHADED_WALL = 'M0,12L30,-3V-12l-5,2v-9l-6,3v-12l-5,2v-8l-6,3v-13l-4,2v-9L0,-49Z';
const COURSES = steps(-50, 12, 5).map((y) => `M-30,${y - 15}L0,${y}L30,${y - 15}`);
const JOINTS = steps(-50, 12, 5).flatMap((y, course) =>
  steps(-27 + (course % 2) * 4, 30, 8).map((x) => `M${x},${y - Math.abs(x) / 2}v5`),
);

/** The broken corner of a building, with holes where the windows were. */
export const ruin = (colour: string) =>
  group(
    rod('M-23,-38l-2,-11M12,-30l4,-13M-13,-32l1,-12M22,-14l3,-12', rust, 0.5),
    shape(LIT_WALL, tone(colour, 0.1), 90, 1),
    shape(SHADED_WALL, tone(colour, -0.4), 90, 1),
    (brush) =>
      clipped(brush, LIT_WALL + SHADED_WALL, () =>
        line(brush, [...COURSES, ...JOINTS].join(''), alpha(ink, 0.35), 0.45),
      ),
    weathering(LIT_WALL + SHADED_WALL),
    shape('M-25,-8v-14q4,-7 7,3.5v14ZM-12,-2v-16q4,-7 7,3.5v16ZM7,1v-15q3,-10 7,-3.5v15Z', '#141018', 200, 0.8),
    shape('M-22,10l3,-5l7,1l1,6ZM12,12l4,-6l6,1l2,4ZM-7,15l2,-4l5,1v4Z', tone(colour, -0.25), 30, 0.8),
  );

export const stripes =
  (width: number, height: number): Thing =>
  (brush) => {
    hazard(brush, -width / 2, 0, width, height, 6);
    line(brush, quad(-width / 2, 0, width, height), ink, 1.4);
  };

/** A glowing tube along SVG path data. */
export const neon =
  (data: string, colour: string): Thing =>
  (brush) => {
    line(brush, data, alpha(colour, 0.25), 9);
    line(brush, data, colour, 3.6);
    line(brush, data, tone(colour, 0.8), 1.3);
  };

export const barSign = (colour: string) =>
  group(
    shape(quad(-19, -20, 38, 40), '#1a1424'),
    neon('M-12,-12h24L0,2ZM0,2v11M-7,13h14', colour),
    shine(60, colour, 0.5),
  );
