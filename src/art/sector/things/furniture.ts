import { steps } from '../../numbers';
import { oval, PALETTE, quad, tone } from '../../paint';
import { rivetedPlate } from '../../terrain/materials/metal';
import { bulb, neon, stripes } from './buildings';
import { at, flat, group, rod, shape, shine, type Thing } from './thing';

const { ink, iron, steel, bone, brass } = PALETTE;

export const counter = (half: number, colour: string) =>
  group(
    (brush) => {
      for (const x of steps(-half, half - 1, half / 2)) rivetedPlate(brush, x, -24, half / 2, 24, colour);
    },
    at(0, -4, stripes(half * 2, 4)),
    shape(quad(-half - 3, -28, half * 2 + 6, 5), steel, half * 2),
  );

export const awning = (half: number, colour: string) =>
  group(
    ...steps(-half, half - 1, 12).map((x, stripe) =>
      shape(`M${x * 0.9},-14h10.8L${x + 12},0q-6,8 -12,0Z`, stripe % 2 ? bone : colour, half * 1.6),
    ),
  );

export const jar = (colour: string) =>
  group(
    shape('M-5,0v-10l3,-3v-5h4v5l3,3v10Z', colour, 7),
    flat(quad(-3, -9, 1.5, 7), '#ffffffa0'),
    at(0, -6, shine(16, colour, 0.4)),
  );

export const shelf = (...goods: Thing[]) =>
  group(
    ...goods.map((thing, place) => at((place - (goods.length - 1) / 2) * 16, -1, thing)),
    rod(`M${-goods.length * 8 - 2},1h${goods.length * 16 + 4}`, iron),
  );

export const pendant = (colour: string) =>
  group(rod('M0,-6v-90', iron, 0.6), shape('M-9,0q9,-14 18,0Z', iron, 9), at(0, 1, bulb(colour, 60)));

export const anvil = group(
  shape('M-14,0l7,-8v-7q-14,0 -22,-10h51v7l-14,4v6l7,8Z', steel),
  rod('M-8,-27h22', '#ffb040', 2),
  at(4, -27, shine(36, '#ff7a28')),
);

export const redCross = group(
  neon('M-5,-15h10v10h10v10h-10v10h-10v-10h-10v-10h10Z', '#ff4436'),
  shine(50, '#ff4436', 0.5),
);

export const cot = group(
  rod('M-26,0v-18M26,0v-18M-26,-6h52M38,0v-58h-9', steel, 2),
  shape('M-32,-16v-7h64v7Z', bone, 60),
  shape('M-30,-23q0,-8 14,-5v5Z', '#ffffff'),
  shape('M-8,-25h36v15l-36,-3Z', PALETTE.teal, 60),
  at(29, -40, jar('#e03030')),
);

export const die = group(
  shape('M-11,-8q0,-3 3,-3h16q3,0 3,3v16q0,3 -3,3h-16q-3,0 -3,-3Z', '#f4ecd8', 26),
  flat(
    [
      [-5.5, -5.5],
      [5.5, -5.5],
      [0, 0],
      [-5.5, 5.5],
      [5.5, 5.5],
    ]
      .map(([x, y]) => oval(x, y, 2))
      .join(''),
    ink,
  ),
);

/** A humming core, held in brass rings. */
export const relic = (colour: string) =>
  group(
    shape('M-20,0l6,-12h28l6,12Z', brass),
    flat('M-12,-12L-22,-44h44L12,-12Z', `${colour}40`),
    at(
      0,
      -42,
      group(
        shape('M0,-18L13,0L0,18L-13,0Z', tone(colour, 0.4), 20),
        ...[-0.5, 0.5].map((turn) => at(0, 0, rod(oval(0, 0, 25, 8), brass, 1.4), 1, turn)),
        shine(64, colour),
      ),
    ),
  );

/** The round mouth of a tunnel, with a light far down it. */
export const portal = (radius: number, light: string) =>
  at(
    0,
    -radius,
    group(
      shape(oval(0, 0, radius * 1.2), steel, radius),
      ...steps(0, 12).map((bolt) => at(0, 0, flat(oval(radius * 1.1, 0, radius / 24), ink), 1, (bolt * Math.PI) / 6)),
      ...[1, 0.78, 0.58, 0.42, 0.28].map((size) =>
        shape(oval(0, radius * (1 - size) * 0.3, radius * size), tone(light, 0.05 - size * 0.9), radius),
      ),
      at(0, radius * 0.2, shine(radius, light)),
    ),
  );

export const poster = group(
  shape(quad(-10, -13, 20, 26), '#d8c898', 40),
  flat(`${oval(0, -3, 3.6)}M-6,6q6,-10 12,0Z${quad(-7, -11, 14, 2)}${quad(-5, 8, 10, 2)}`, '#3a2418'),
);
