import { flat, group, repeat, stroke } from '../../figures/drawing/parts';
import { oval, quad } from '../../paint';
import { badge, chevrons, grille, hatch, lamp, pane, patch, racingStripes, tailLights, windscreen } from './fittings';
import type { Solid } from './solids';
import { block, hull, paired, vehicle, wheel } from './vehicle';

const plough = (f: number, half: number, height: number): Solid[] => [
  hull(`${f},10 ${f},${height} ${f + 6},${height} ${f + 22},10`, [-half, half], 'hazard', {
    faces: { 2: chevrons(half) },
  }),
  ...[-0.7, 0, 0.7].map((share) =>
    hull(
      `${f + 12},${height * 0.45} ${f + 8},${height * 0.45 + 11} ${f + 42},${height * 0.5 + 8}`,
      [half * share - 3, half * share + 3],
      'metal',
    ),
  ),
];

export const GROUNDCAR = vehicle({
  footprint: 1.5,
  portrait: { x: 14, y: 8, size: 242 },
  solids: (spin) => [
    hull('-104,20 -110,52 -100,60 30,60 98,50 102,20', [-46, 46], 'main', {
      side: group(
        flat('M-112,-50L104,-42V-35L-112,-42Z', 'trim'),
        stroke('M-24,-60V-24H24V-60', 'ink', 2),
        patch(-16, -40, 26, 15),
      ),
      faces: {
        0: tailLights(40, 16),
        2: group(
          racingStripes,
          flat(quad(-39, 20, 78, 100), 'ink'),
          repeat(4, (seat) => flat(quad(-35 + (seat % 2) * 38, 26 + (seat >> 1) * 48, 32, 30), 'leather', 2)),
        ),
        3: racingStripes,
        4: group(grille(18, 2, 16), lamp(-33, 9, 6), lamp(33, 9, 6)),
      },
    }),
    hull('50,54 50,72 74,76 76,54', [-13, 13], 'metal', {
      side: stroke('M56,-68v12m7,-12v12m7,-12v12', 'ink', 2),
      faces: { 2: flat(oval(-6, 6, 4) + oval(6, 6, 4), 'ink') },
    }),
    hull('26,60 16,86 20,86 33,60', [-43, 43], 'gun', {
      tumble: 4,
      faces: { 0: windscreen(34, 4, 19), 2: windscreen(34, 4, 20) },
    }),
    ...paired(hull('-104,60 -112,84 -102,84 -88,60', [28, 33], 'gun')),
    hull('-122,84 -124,91 -96,87 -96,84', [-50, 50], 'main', { faces: { 1: racingStripes } }),
    ...paired(block([-32, 42], [46, 54], [18, 27], 'metal')),
    ...plough(102, 48, 30),
    ...paired(wheel(-66, [46, 68], 30, spin)),
    ...paired(wheel(68, [46, 62], 23, spin)),
  ],
  seats: [
    [[0, -24, 56], 'sunk'],
    [[0, 24, 56], 'sunk'],
    [[-60, -24, 66], 'sunk'],
    [[-60, 24, 66], 'sunk'],
  ],
  cabin: [
    [-80, 14],
    [-46, 46],
    [40, 160],
  ],
  engine: [66, 0, 66],
  height: 80,
});

/** What both trucks are built on. */
const chassis = (spin: number, axles: number[]): Solid[] => [
  block([-118, 112], [-38, 38], [24, 52], 'rubber'),
  hull('72,52 72,88 112,82 118,52', [-42, 42], 'main', {
    tumble: 4,
    side: stroke('M82,-76v14m8,-14v14m8,-14v14', 'ink', 2.6),
    faces: { 1: racingStripes, 2: group(grille(17, 3, 26), lamp(-29, 12, 7), lamp(29, 12, 7)) },
  }),
  ...plough(118, 54, 46),
  ...paired(block([8, 48], [38, 54], [28, 50], 'scrap', { side: stroke('M16,-52v26m24,-26v26', 'ink', 3) })),
  ...axles.flatMap((axle) => paired(wheel(axle, [38, 60], 26, spin))),
];

const DOOR = group(flat('M16,-84H74V-77H16Z', 'trim'), badge(44, -62, 1));

export const TRUCK = vehicle({
  footprint: 1.5,
  portrait: { x: 22, y: 14, size: 275 },
  solids: (spin) => [
    ...chassis(spin, [-90, -34, 84]),
    hull('18,52 18,126 58,126 72,88 72,52', [-50, 50], 'main', {
      tumble: 4,
      side: group(DOOR, pane('M26,-118H53L63,-91H26Z')),
      faces: { 1: group(racingStripes, lamp(-32, 30, 4), lamp(32, 30, 4)), 2: windscreen(40, 7, 26) },
    }),
    ...paired(
      block([7, 17], [42, 52], [52, 156], 'metal', {
        side: flat(quad(5, -120, 14, 36), 'rust', 2),
        faces: { 1: flat(quad(-4, 1, 8, 8), 'ink') },
      }),
    ),
    hull('-122,52 -122,120 -110,136 6,136 6,52', [-55, 55], 'gun', {
      tumble: 7,
      side: group(
        flat(quad(-124, -82, 132, 30), 'main', 2),
        flat(quad(-124, -86, 132, 6), 'trim', 2),
        stroke('M-80,-136V-52M-38,-136V-52', 'ink', 2.6),
        repeat(3, (slit) => flat(quad(-112 + slit * 41, -112, 25, 8), 'ink')),
        patch(-72, -76, 26, 18),
      ),
      faces: {
        0: group(
          stroke('M0,0V68M-44,4V64H44V4Z', 'ink', 2.6),
          tailLights(50, 4),
          flat(quad(-32, 46, 22, 7) + quad(10, 46, 22, 7), 'ink'),
        ),
        2: group(stroke('M-56,58H56', 'ink', 2.6), hatch(0, 28, 25), hatch(0, 88, 25)),
      },
    }),
  ],
  seats: [
    [[44, -20, 80], 'inside'],
    [[-22, 0, 132], 'sunk'],
    [[-82, 0, 132], 'sunk'],
    [[44, 20, 80], 'inside'],
    ...[-100, -80, -60, -40, -20].map((f, place): [[number, number, number], 'inside'] => [
      [f, place % 2 ? 24 : -24, 80],
      'inside',
    ]),
  ],
  cabin: [
    [-110, 6],
    [-55, 55],
    [120, 220],
  ],
  engine: [92, 0, 86],
  height: 140,
});

const PLANKS = group(
  stroke('M-124,-74H20M-78,-90V-52M-32,-90V-52', 'ink', 2.2),
  flat(quad(-124, -92, 144, 8), 'trim', 2),
);

export const OPEN_TOPPED_TRUCK = vehicle({
  footprint: 1.5,
  portrait: { x: 18, y: 6, size: 275 },
  solids: (spin) => [
    ...chassis(spin, [-70, 84]),
    block([-122, 16], [-55, 55], [52, 58], 'wood', {
      faces: { 1: stroke('M-33,0V140M-11,0V140M11,0V140M33,0V140', 'ink', 2) },
    }),
    ...paired(block([-122, 16], [50, 55], [58, 90], 'main', { side: group(PLANKS, patch(-68, -80, 28, 18)) })),
    block([-122, -117], [-50, 50], [58, 86], 'scrap', { faces: { 0: group(chevrons(50), tailLights(48, 3)) } }),
    block([-74, -42], [-16, 16], [58, 76], 'olive'),
    block([-12, -4], [-4, 4], [58, 122], 'gun'),
    block([16, 72], [-50, 50], [52, 88], 'main', {
      side: DOOR,
      faces: { 1: group(flat(quad(-43, 6, 86, 40), 'ink'), flat(quad(-38, 8, 76, 20), 'leather', 2)) },
    }),
    hull('66,88 60,114 64,114 72,88', [-47, 47], 'gun', {
      tumble: 3,
      faces: { 0: windscreen(38, 4, 18), 2: windscreen(38, 4, 19) },
    }),
  ],
  seats: [
    [[40, -20, 86], 'sunk'],
    [[-58, 0, 76], 'standing'],
    [[40, 22, 86], 'sunk'],
    [[-100, -30, 76], 'sunk'],
    [[-100, 30, 76], 'sunk'],
    [[-24, -34, 76], 'sunk'],
  ],
  cabin: [
    [-117, 58],
    [-50, 50],
    [57, 220],
  ],
  engine: [92, 0, 86],
  height: 130,
  pintles: [
    [-8, 0, 160],
    [-84, 0, 160],
  ],
});
