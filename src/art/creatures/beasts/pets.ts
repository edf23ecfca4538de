// The beasts that go on foot beside a gang.
import { fangs, glare, horn, spots, stripes } from '../../figures/drawing/features';
import { blob, tube } from '../../figures/drawing/outlines';
import {
  at,
  cel,
  cord,
  flat,
  GRIME,
  group,
  lens,
  repeat,
  rivets,
  scales,
  spike,
  stroke,
} from '../../figures/drawing/parts';
import { oval } from '../../paint';
import { coat } from '../creature';
import { paw, walker } from '../rigs/walker';

export const CYBER_MASTIFF = walker({
  coat: coat('#7a5240', '#c99560', '#ff4a3a'),
  portrait: { x: -2, y: 6, size: 108 },
  height: [68, 24],
  withers: 32,
  stride: 22,
  tail: { x: -52, y: -12, part: group(cord('M0,0L-12,-14L-14,-34', 'metal', 3), lens(-14, -36, 3.6)) },
  trunk: group(
    cel(
      blob('-58,-8 -42,-22 -8,-22 22,-36 50,-36 60,-8 46,24 14,26 -20,8 -48,12'),
      'pelt',
      9,
      group(flat(blob('36,0 64,-10 54,30 20,30'), 'belly'), stroke('M-14,-2l3,12M-5,-2l3,16M4,0l3,18', 'peltLine', 2)),
    ),
    cord('M-34,-22Q-26,-44 0,-32', 'blood', 3),
    repeat(3, (plate) =>
      at(-40 + plate * 20, -16 - plate * 5, -8, cel('M-12,8L-11,-8L12,-12L14,10Z', plate === 1 ? 'trim' : 'main', 4)),
    ),
  ),
  legs: [
    { x: -40, y: -2, radii: [17, 11, 5.5, 5.5], ankle: { x: -9, y: -22 }, bend: -1, foot: paw(1, 'belly', 'metal') },
    {
      x: 26,
      y: 2,
      radii: [11, 8, 6, 7],
      ankle: { x: 0, y: -12 },
      bend: 0.7,
      paint: 'metal',
      foot: paw(1.25, 'gun', 'edge'),
      plate: group(
        cel('M-19,-20L2,-30L18,-18L16,8L0,18L-16,6Z', 'main', 6, stroke('M-20,0L0,10L20,0', 'trim', 5)),
        cel(oval(0, -9, 6), 'metal', 2),
      ),
    },
  ],
  head: {
    x: 58,
    y: -22,
    length: 44,
    jaw: group(
      fangs(14, 2, 4, 7, -9),
      cel('M-8,-2L42,2L43,10L34,17L2,18L-10,10Z', 'metal', 4, stroke('M16,8v10m7,-10v10m7,-10v10', 'ink', 1.6)),
    ),
    skull: group(
      spike(-22, -18, -50, 15),
      spike(-25, -2, -95, 15),
      spike(-19, 14, -130, 14),
      cel('M-27,-18L-14,-26L-2,22L-18,22Q-29,4 -27,-18Z', 'main', 3),
      cel('M2,-28L6,-50L17,-27Z', 'peltDark', 2),
      fangs(15, 0, 4, 7, 9),
      cel(
        blob('-14,-6 -10,-28 14,-32 25,-21! 44,-18! 46,-2! 20,1 6,8'),
        'pelt',
        5,
        group(flat(blob('22,-14 48,-20 48,4 14,4'), 'belly'), stroke('M26,-20l-3,7m9,-6l-3,6', 'peltLine', 1.8)),
      ),
      flat('M37,-20h10l1,9l-8,-1Z', 'ink'),
      cel('M-11,-24L-12,-52L5,-29Z', 'pelt', 3),
      cel('M-4,-22L18,-29L24,-18L15,-7L-2,-8Z', 'gun', 3),
      lens(12, -18, 5.4),
      cel(oval(-1, 4, 6), 'brass', 2),
      rivets([1, -18]),
    ),
  },
});

export const SMALL_BEAST = walker({
  coat: coat('#3f9c86', '#e3d68e', '#ffd83a'),
  portrait: { x: -2, y: 0, size: 108 },
  height: [44, 18],
  withers: 26,
  stride: 18,
  tail: {
    x: -38,
    y: -2,
    part: group(
      horn(-20, -8, -30, 14, 4, 'heat'),
      horn(-38, -16, -40, 12, 4, 'heat'),
      cel(tube('4,0,14 -22,0,10 -42,-12,6 -48,-34,3.5 -38,-48,1'), 'pelt', 4),
    ),
  },
  trunk: group(
    repeat(5, (quill) =>
      horn(
        -30 + quill * 13,
        -14 - Math.sin(quill * 0.7) * 7,
        -34 + quill * 5,
        18 + Math.sin(quill * 0.8) * 12,
        6,
        'heat',
      ),
    ),
    cel(
      blob('-46,-2 -30,-18 4,-24 36,-20 48,-4 34,16 0,20 -32,14'),
      'pelt',
      7,
      group(flat(blob('-40,14 0,9 50,0 40,26 -20,26'), 'belly'), stripes(-32, -26, 5, 14, 26)),
    ),
  ),
  harness: group(cel('M-14,-23L8,-26L10,8L-2,14L-14,8Z', 'main', 4, stroke('M-16,2L-2,8L12,2', 'trim', 4))),
  legs: [
    { x: -27, y: 2, radii: [13, 8, 5, 5], ankle: { x: -6, y: -12 }, bend: -1, foot: paw(0.95) },
    { x: 24, y: 4, radii: [10, 7, 5, 5], ankle: { x: 0, y: -8 }, bend: 1, foot: paw(0.95) },
  ],
  head: {
    x: 48,
    y: -14,
    length: 46,
    jaw: group(fangs(12, 1, 4, 7, -7), cel(blob('-8,-2! 42,1! 36,9 8,14 -8,8'), 'belly', 3)),
    skull: group(
      cel(
        'M0,0L4,-44L-8,-33L-22,-42L-23,-25L-39,-22L-28,-9L-36,6L-21,8L-18,24Z',
        'heat',
        4,
        stroke('M0,-4L4,-44M0,-4L-22,-42M0,-4L-39,-22M0,-4L-36,6', 'blood', 2.4),
      ),
      fangs(14, -1, 4, 7.5, 8),
      cel(blob('-13,-2 -6,-22 14,-24 30,-15 47,-9 47,0! 12,0 0,7'), 'pelt', 5, scales(-12, -12, 22, 14, 7, 'peltLine')),
      glare(16, -13, 1.05),
      spots('40,-7,1.8', 'ink'),
    ),
  },
});

export const TINY_BEAST = walker({
  coat: coat('#d9903c', '#f6e6c0', '#7dffd8'),
  portrait: { x: -6, y: -8, size: 88 },
  height: [27, 12],
  withers: 15,
  stride: 11,
  tail: {
    x: -20,
    y: -4,
    part: cel(
      tube('0,0,4 -15,-6,7 -22,-24,11 -16,-44,10 -2,-52,3'),
      'pelt',
      4,
      stroke('M-34,-12l26,-4M-36,-30l28,2M-28,-52l22,16', 'peltLine', 6),
    ),
  },
  trunk: cel(
    blob('-25,0 -16,-14 6,-13 22,-12 24,4 12,13 -14,12'),
    'pelt',
    5,
    group(stripes(-16, -16, 3, 9, 15), GRIME),
  ),
  harness: group(cel('M12,-14L-10,-26L-5,-16L-14,-10Z', 'main', 2), cel('M8,-16L30,-4L24,16L10,2Z', 'main', 3)),
  legs: [
    { x: -13, y: 1, radii: [9, 6, 3.4, 3.4], ankle: { x: -5, y: -8 }, bend: -1, foot: paw(0.55, 'belly') },
    { x: 10, y: 5, radii: [5, 4, 3.2, 3.2], ankle: { x: 0, y: -6 }, bend: 1, foot: paw(0.55, 'belly') },
  ],
  head: {
    x: 25,
    y: -13,
    length: 20,
    jaw: cel(blob('-4,-1! 18,1! 12,7 0,7'), 'belly', 2),
    skull: group(
      cel(blob('6,-20! 10,-38 22,-48! 22,-30 16,-16!'), 'peltDark', 2),
      fangs(9, 0, 2, 5, 7),
      cel(
        blob('-17,0! -12,-6! -10,-19 6,-24 18,-16 25,-5! 19,1 2,3'),
        'pelt',
        4,
        flat(blob('-18,2 2,-7 26,-6 16,6'), 'belly'),
      ),
      cel(blob('-11,-12! -22,-28 -24,-48! -6,-36 2,-21!'), 'pelt', 2, flat(blob('-8,-18! -19,-40! -7,-31'), 'gum')),
      flat(oval(8, -12, 6.4), 'ink'),
      lens(8, -12, 4.6),
      flat(oval(9, -12, 1.2, 3.6), 'ink'),
      spots('24,-5,2.6', 'ink'),
    ),
  },
});
