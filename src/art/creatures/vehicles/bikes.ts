import { flat, group, stroke } from '../../figures/drawing/parts';
import { oval, quad } from '../../paint';
import { badge, lamp, racingStripes, tailLights } from './fittings';
import type { Solid } from './solids';
import { block, hull, paired, vehicle, wheel } from './vehicle';

const bike = (spin: number): Solid[] => [
  wheel(-62, [-14, 14], 29, spin),
  block([-32, 36], [-15, 15], [16, 50], 'gun', {
    side: group(stroke('M-8,-46h38m-38,6h38m-38,6h38', 'ink', 2.4), flat(oval(-16, -29, 10), 'metal', 2)),
  }),
  hull('-32,50 -32,60 2,56 2,50', [-14, 14], 'leather'),
  hull('-96,58 -84,68 -32,68 -32,58', [-16, 16], 'main', {
    faces: { 0: tailLights(13, 3), 1: flat(quad(-12, 10, 24, 42), 'leather', 2) },
  }),
  hull('2,50 6,68 26,77 42,72 42,50', [-18, 18], 'main', {
    tumble: 4,
    side: flat('M2,-58L44,-66V-59L2,-53Z', 'trim'),
    faces: { 1: racingStripes, 2: racingStripes },
  }),
  ...paired(
    hull('-92,40 -94,50 -20,26 -20,18', [15, 23], 'metal', { side: stroke('M-80,-50v16m10,-12v16', 'rust', 5) }),
  ),
  ...paired(hull('42,80 51,80 80,27 72,25', [11, 16], 'metal')),
  hull('56,60 62,67 92,65 104,58', [-12, 12], 'main', { faces: { 1: racingStripes } }),
  hull('44,68 44,100 52,98 64,68', [-17, 17], 'main', { tumble: 4, faces: { 2: lamp(0, 17, 9) } }),
  block([32, 39], [-36, 36], [90, 96], 'metal'),
  wheel(76, [-11, 11], 28, spin),
];

export const BIKE = vehicle({
  portrait: { x: 6, y: -4, size: 194 },
  solids: bike,
  seats: [
    [[-12, 0, 68], 'astride'],
    [[-68, 0, 80], 'astride'],
  ],
  cabin: [
    [-70, 30],
    [-36, 36],
    [40, 160],
  ],
  engine: [10, 0, 60],
  height: 90,
});

const SIDECAR: Solid[] = [
  block([-26, -14], [23, 36], [22, 29], 'gun'),
  hull('-66,18 -72,50 -62,58 16,58 54,42 62,26 50,18', [36, 86], 'main', {
    side: group(flat('M-74,-44H56V-37H-74Z', 'trim'), badge(22, -34, 1)),
    faces: { 0: tailLights(20, 16), 2: flat(quad(-19, 8, 38, 56), 'ink'), 3: racingStripes, 4: lamp(0, 9, 6) },
  }),
  hull('8,58 2,78 6,78 14,58', [40, 82], 'glass'),
];

const shifted = (solid: Solid): Solid => ({ ...solid, across: [solid.across[0] - 32, solid.across[1] - 32] });

export const BIKE_WITH_SIDECAR = vehicle({
  footprint: 1.25,
  portrait: { x: 6, y: 0, size: 220 },
  solids: (spin) => [...bike(spin), ...SIDECAR, wheel(-26, [86, 100], 23, spin)].map(shifted),
  seats: [
    [[-12, -32, 68], 'astride'],
    [[-28, 29, 54], 'sunk'],
    [[-68, -32, 80], 'astride'],
  ],
  cabin: [
    [-70, 30],
    [-68, 54],
    [40, 160],
  ],
  engine: [10, -32, 60],
  height: 90,
});
