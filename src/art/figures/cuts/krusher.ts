import { oval, quad } from '../../paint';
import { at, cel, cord, flat, group, lens, repeat, spike, stroke } from '../drawing/parts';
import { BARE_CHEST, type Cut, highBoot } from './cut';

const PAW = group(
  flat('M-7,8Q-7,0 0,-1Q7,0 7,8Q0,5 -7,8Z', 'trim', 1.4),
  flat('M-11,0l1,-9l5,6ZM-3,-4l3,-9l3,9ZM5,-3l5,-6l1,9Z', 'trim', 1.4),
);

const SYRINGE = group(
  stroke('M0,-17v-6m-4,0h8', 'ink', 3),
  cel(quad(-3.5, -17, 7, 17), 'toxic', 2),
  cel(quad(-4.5, -4, 9, 5), 'metal', 1),
);

export const KRUSHER: Cut = {
  emblem: PAW,
  // A slab of tyre, with the next dose already in it.
  pauldron: (paint) =>
    group(
      at(-11, -9, -38, SYRINGE, 0.9),
      at(-1, -12, -14, SYRINGE, 0.9),
      cel(
        'M-22,12Q-24,-14 0,-15Q14,-14 15,2L4,6L-8,14Z',
        'rubber',
        4,
        stroke('M-23,4l6,1M-21,-5l6,3M-15,-12l4,5', 'ink', 2.4),
      ),
      cel('M-15,9Q-16,-9 1,-9Q12,-8 13,2L-5,12Z', paint, 3),
      at(-2, 0, -12, PAW, 0.62),
    ),
  unarmoured: group(
    BARE_CHEST,
    stroke('M-20,-44l6,4l-2,6l6,3M24,-44l-6,5l2,5', 'toxic', 1.6),
    cord('M-14,-55L18,-8M20,-55L-12,-8', 'main', 5),
    cel('M-20,-18H22L20,-2H-18Z', 'rubber', 3),
    cel(oval(3, -32, 8), 'gun', 2),
    lens(3, -32, 4.6, 'toxic'),
  ),
  shoulders: [0.9, 0],
  collar: group(
    spike(-15, -56, -70, 12),
    spike(21, -56, 70, 12),
    cel('M-16,-62Q3,-53 22,-62L22,-52Q3,-42 -17,-52Z', 'main', 2),
    repeat(3, (stud) => spike(-7 + stud * 10, stud === 1 ? -50 : -52, 200 - stud * 20, 9)),
  ),
  loincloth: group(
    cel('M-11,0H15L13,22L2,27L-9,22Z', 'main', 4),
    at(2, 14, 0, PAW, 0.7),
    repeat(5, (link) => cord(oval(-24 + link * 4.4, 6 + Math.sin(link * 0.8) * 14, 3, 3.6), 'metal', 1.2)),
  ),
  shin: group(highBoot('rubber', 'main'), stroke('M-9,23h18m-18,6h18', 'metal', 2)),
  kneePad: group(cel(oval(1, 0, 10, 11), 'main', 4), cel(oval(3, 0, 4), 'metal', 1)),
  boot: 'rubber',
  cuff: 'main',
};
