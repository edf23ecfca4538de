import { steps } from '../../numbers';
import { alpha, clipped, line, oval, PALETTE, path, quad, ramp, tone } from '../../paint';
import { cuboid } from '../../props/drawing';
import { fanBlades } from '../../terrain/materials/metal';
import { paintFlame } from '../../terrain/painters/glows';
import { tank } from './buildings';
import { at, flat, group, rod, shape, shine, type Thing, weathering } from './thing';

const { ink, iron, rust, steel, lamp, bone, teal, oxide, brass } = PALETTE;
export const GOLD = '#f2b830';

export const fire = group(paintFlame, at(0, -12, shine(60, '#ff7a28', 0.6)));
export const brazier = group(tank(8, 15, rust), at(0, -15, fire, 0.6));

export const crate =
  (colour: string): Thing =>
  (brush) =>
    cuboid(brush, [-0.15, -0.15, 0, 0.3, 0.3, 0.28], (_, width, height) => {
      path(brush, quad(0, 0, width, height), colour, ink, 1.5);
      line(brush, `${quad(2.5, 2.5, width - 5, height - 5)}l${width - 5},${height - 5}`, tone(colour, -0.45), 1.3);
    });

const CRAG = 'M-30,2l2,-11l5,-3l1,-9l9,-3l4,-7l11,1l5,6l9,1l3,9l8,4l5,13l-9,5l-8,-1l-8,6l-14,-3l-9,1Z';

export const rock = (colour: string) =>
  group(
    flat(oval(2, 5, 36, 11), alpha(ink, 0.35)),
    shape(CRAG, colour, 30, 1),
    flat(
      'M-12,-24l4,-6l10,1l4,5l-9,5ZM-21,-20l7,-3l5,6l-12,5ZM7,-12l11,-1l7,3l-10,4ZM-27,-8l9,-3l6,5l-11,3ZM-7,-4l9,-4l6,4l-8,4Z',
      tone(colour, 0.28),
    ),
    flat(
      'M-3,-19l9,-5l9,2l3,9l-11,1l-5,4ZM15,-6l11,-4l5,13l-8,4l-8,-1ZM0,0l8,-4l3,12l-4,4l-6,-1ZM-21,-12l12,-5l2,13l-5,-2l-6,-5Z',
      alpha(ink, 0.32),
    ),
    weathering(CRAG),
  );

export const crystal = (colour: string) =>
  group(
    ...[-0.6, 0.55, 0].map((lean) =>
      at(
        lean * 10,
        0,
        group(shape('M-6,0l-2,-32l8,-13l8,13l-2,32Z', colour, 9), flat('M-6,-31l6,-11v40h-2Z', '#ffffff70')),
        1 - Math.abs(lean) * 0.55,
        lean,
      ),
    ),
    at(0, -20, shine(52, colour, 0.5)),
  );

export const mushroom = (colour: string) =>
  group(
    shape('M-5,0q3,-12 1,-26h8q-2,14 2,26q-5,3 -11,0Z', bone, 6),
    shape('M-20,-24q2,-19 20,-19t20,19q-20,8 -40,0Z', colour, 22),
    flat(oval(-9, -31, 3.4, 2.4) + oval(3, -37, 3, 2) + oval(10, -28, 2.6, 2), tone(colour, 0.8)),
    at(0, -28, shine(44, colour, 0.4)),
  );

export const pool =
  (radius: number, colour: string): Thing =>
  (brush, luck) => {
    const rim = oval(0, 0, radius, radius * 0.42);
    line(brush, rim, ink, 9);
    line(brush, rim, steel, 6);
    path(brush, rim, ramp(brush, 0, -radius * 0.42, 0, radius * 0.3, [tone(colour, -0.65), colour]), ink, 1.4);
    clipped(brush, rim, () => {
      for (const _ of steps(0, radius / 3)) {
        const size = luck.between(1.5, 6);
        const bubble = oval(luck.between(-radius, radius), luck.between(-0.4, 0.4) * radius, size, size / 2);
        line(brush, bubble, tone(colour, 0.6), 0.9);
      }
    });
    shine(radius * 1.5, colour, 0.4)(brush, luck);
  };

export const fan = (radius: number, light: string): Thing =>
  group(
    shape(oval(0, 0, radius * 1.2), steel, radius),
    flat(oval(0, 0, radius), light),
    (brush) => fanBlades(brush, 0, 0, radius),
    shine(radius * 2.4, light, 0.35),
  );

export const skull = group(
  shape('M-13,2q-3,-18 13,-18t13,18l-6,5v8h-14v-8Z', bone, 18),
  flat(`${oval(-5.5, -1, 4) + oval(5.5, -1, 4)}M0,3l2.4,5h-4.8ZM-3,10h1v5h-1ZM2,10h1v5h-1Z`, ink),
);

export const coins = group(
  at(-10, -3, tank(7, 16, GOLD)),
  at(6, -1, tank(7, 10, GOLD)),
  at(-3, 6, tank(7, 4, GOLD)),
  at(0, -6, shine(30, GOLD, 0.4)),
);

export const cog = (colour: string) =>
  group(
    ...steps(0, 4).map((tooth) => at(0, 0, shape(quad(-4.5, -24, 9, 48), colour), 1, (tooth * Math.PI) / 4)),
    shape(oval(0, 0, 18), colour),
    shape(oval(0, 0, 7), tone(colour, -0.7)),
  );

export const cart = (load: string) =>
  group(
    at(0, -20, rock(load), 0.55),
    shape('M-20,-22h40l-5,18h-30Z', rust),
    rod('M-21,-22h42', steel, 2),
    shape(oval(-10, -3, 5) + oval(10, -3, 5), iron),
  );

export const barge = group(
  at(14, -10, tank(3.5, 26, oxide)),
  shape(quad(-6, -24, 17, 16), bone),
  flat(quad(-3, -20, 11, 5), lamp),
  at(-21, -8, crate(teal), 0.7),
  shape('M-42,-13l10,5h68l-6,13h-60Z', rust, 44),
  at(2, -18, shine(34, lamp, 0.5)),
);

/** Grimm in welded scrap, with his axe raised. */
export const scrapGrimm = group(
  shape('M-16,-70L-34,-8l12,-6l8,9l28,-2l12,-5L16,-70Z', oxide),
  rod('M-7,-36l-5,18v18M8,-36l6,18v18', steel, 9),
  rod('M-18,-66l-13,15l12,11M18,-66l16,-8l2,-14', steel, 7),
  rod('M36,-66v-50', brass, 3),
  shape('M36,-114q12,2 16,-6q8,15 -2,28q-3,-9 -14,-9Z', '#d4dcd8', 90),
  at(0, -36, tank(15, 30, teal)),
  shape('M-28,-62a11,11 0 0 1 21,-6ZM28,-62a11,11 0 0 0 -21,-6Z', PALETTE.hazard),
  shape('M-8,-86q-13,-1 -13,-17q6,9 15,9ZM8,-86q13,-1 13,-17q-6,9 -15,9Z', bone),
  at(0, -83, skull, 0.8),
  (brush) => line(brush, 'M-9,-56l17,17M8,-56l-17,17', '#ff4fa8', 3),
);
