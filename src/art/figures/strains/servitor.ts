import { oval, quad } from '../../paint';
import { TRUNK } from '../cuts/cut';
import { skinOf } from '../drawing/colours';
import { blob } from '../drawing/outlines';
import { at, cel, cord, flat, group, lens, NOTHING, rivets, stroke } from '../drawing/parts';
import type { Strain } from './strain';

/** Along x from the wrist. */
export const DRILL = group(
  cel('M12,-10L50,0L12,10Z', 'metal', 3, stroke('M17,-10l5,19M26,-8l4,14M35,-5l3,9', 'ink', 1.6)),
  cel(quad(-8, -11, 21, 22), 'hazard', 3, flat('M-8,3L2,-11h6L-8,11ZM0,11L13,-7V2L7,11Z', 'ink')),
);
const CLAMP = group(
  cel('M2,-4L12,-15L28,-10L30,-3L16,-7L10,0Z', 'metal', 2),
  cel('M2,4L12,15L28,10L30,3L16,7L10,0Z', 'metal', 2),
  cel(oval(2, 0, 8), 'gun', 2),
);

export const SERVITOR: Strain = {
  physique: { size: 1.04, girth: 1.2, legs: 0.9, trunk: 1.02, arms: 1, stoop: 7, head: { x: 9, y: -77 } },
  paints: skinOf('#d2ab9a'),
  crown: 26,
  head: group(
    cord('M-12,-8Q-32,-6 -26,22', 'blood', 3),
    cord('M-10,4Q-20,10 -14,26', 'rubber', 3.6),
    cel(blob('-15,4 -14,-15 0,-22 14,-16 17,2 14,18 0,20'), 'skin', 5),
    cel('M-16,2L-15,-15L-3,-23L6,-21L4,-11L8,-3L5,6L-8,6Z', 'metal', 3),
    rivets([-10, -13], [-1, -18], [-11, 1]),
    lens(0, -3, 5.4, 'laser'),
    flat('M10,-5H17V1H11Z', 'ink'),
    flat(oval(14, -1.6, 2, 1.4), 'white'),
    cel('M-4,10L18,8L17,21L8,25L-2,21Z', 'gun', 2, stroke('M3,12v9m4,-9v11m4,-11v10m4,-11v8', 'ink', 1.4)),
  ),
  growth: group(
    cel(quad(-36, -88, 8, 30), 'rust', 2),
    cord('M18,-52L30,-78', 'gun', 3.4),
    lens(31, -81, 4.4, 'heat'),
    cel('M-44,-58L-36,-66H-10V-14H-44Z', 'gun', 5, stroke('M-43,-36h10m-10,5h10m-10,5h10')),
  ),
  talon: [CLAMP, DRILL],
  cut: {
    collar: NOTHING,
    streamer: NOTHING,
    sleeve: 'skin',
    shoulders: [0.9, 0],
    boot: 'gun',
    grafts: ['bionic-arm', 'bionic-arm', 'bionic-leg', 'bionic-leg'],
    loincloth: cel('M-15,0H19L17,36H-12Z', 'main', 4, stroke('M-13,30H18', 'trim', 3)),
    unarmoured: group(
      cel(TRUNK, 'skin', 8, stroke('M-14,-50L-8,-38m-6,-7l5,-2m-3,7l5,-2', 'skinLine', 1.3)),
      cel('M-21,-24H25L18,0H-17Z', 'rubber', 4, stroke('M-20,-18H24M-19,-12H22', 'gun')),
      cel('M-5,-48H22L20,-22H-3Z', 'main', 4),
      at(9, -36, 0, group(cel(oval(0, 0, 7), 'gold', 2), lens(0, 0, 3.4, 'plasma'))),
    ),
  },
};
