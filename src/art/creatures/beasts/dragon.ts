import { fangs, glare, horn, spots } from '../../figures/drawing/features';
import { blob, tube } from '../../figures/drawing/outlines';
import { at, cel, cord, flat, GRIME, group, lens, repeat, scales, stroke } from '../../figures/drawing/parts';
import { coat } from '../creature';
import { paw, walker } from '../rigs/walker';

/** A fan of spines with skin between them, standing up from (0, 0). */
const FRILL = cel(
  'M6,4L10,-40L-2,-31L-14,-46L-19,-29L-38,-33L-32,-16L-48,-8L-32,0L-38,16L-6,10Z',
  'heat',
  4,
  stroke('M0,2L9,-38M0,2L-14,-44M0,2L-36,-32M0,2L-46,-8M0,2L-36,15', 'blood', 2.2),
);

export const EXODITE_DRAGON = walker({
  footprint: 1.2,
  coat: coat('#2f9c94', '#f0e2a8', '#ffd23a'),
  portrait: { x: -8, y: -2, size: 132 },
  height: [92, 30],
  withers: 30,
  stride: 36,
  tail: {
    x: -40,
    y: -2,
    part: group(
      at(-96, -44, -10, FRILL, 0.55),
      repeat(4, (plate) => horn(-20 - plate * 18, [-12, -6, -6, -15][plate], -30 + plate * 10, 18, 6, 'heat')),
      cel(tube('6,0,22 -30,6,15 -64,2,10 -88,-18,6 -96,-44,2'), 'pelt', 6, scales(-100, -24, 104, 30, 11, 'peltLine')),
    ),
  },
  trunk: group(
    repeat(3, (plate) => horn([38, 46, 47][plate], -34 - plate * 15, -64, 16, 6, 'heat')),
    cel(
      blob('-52,-4 -30,-26 8,-28 34,-30 46,-50 50,-78 70,-88 78,-68 74,-30 54,10 12,28 -32,20'),
      'pelt',
      9,
      group(
        scales(-52, -30, 100, 32, 11, 'peltLine'),
        flat(blob('0,22 40,2 60,-30 64,-72 90,-60 64,30'), 'belly'),
        stroke('M62,-54h14M60,-41l15,3M56,-28l15,5M50,-15l14,8M42,-4l11,11M31,6l7,12', 'bellyLine', 1.8),
        GRIME,
      ),
    ),
    cel(tube('38,0,9 46,22,6 66,18,4.4'), 'pelt', 3),
    repeat(3, (claw) => horn(68 - claw * 2, 15 + claw * 3, 80 + claw * 36, 14, 3)),
  ),
  harness: group(
    cel('M-36,-26Q-4,-34 26,-28L20,-2L-4,18L-30,-2Z', 'main', 6, stroke('M-31,-4L-4,15L21,-4', 'gold', 5)),
    cel('M-40,-66Q-26,-52 -20,-35Q-4,-29 10,-35L20,-48L20,-22Q-4,-14 -28,-22Z', 'bone', 3),
    lens(-29, -42, 3, 'laser'),
    cord('M16,-40Q46,-36 70,-72', 'main', 2),
  ),
  legs: [
    {
      x: -12,
      y: 6,
      radii: [24, 14, 7, 7],
      ankle: { x: -15, y: -30 },
      bend: -1,
      foot: group(paw(1.5), horn(5, -10, 34, 24, 4.6)),
    },
  ],
  head: {
    x: 70,
    y: -76,
    length: 60,
    jaw: group(
      horn(12, 12, -130, 14, 4, 'heat'),
      fangs(14, 1, 6, 6.4, -8),
      cel(blob('-10,-2! 56,1! 48,9 14,15 -8,11'), 'belly', 3),
    ),
    skull: group(
      at(-4, -6, 0, FRILL),
      fangs(15, -1, 6, 7, 9),
      cel(blob('-13,0 -9,-20 10,-26 30,-18 52,-15 65,4! 54,-1! 14,0 0,8'), 'pelt', 5),
      horn(4, -22, -48, 38, 5),
      cel('M8,-27L30,-21L54,-17L52,-10L28,-12L22,-20Z', 'bone', 2),
      horn(46, -16, 6, 15, -4),
      glare(15, -13, 1.1),
      spots('55,-6,1.8', 'ink'),
      cord('M-2,-20L1,4', 'main', 3),
      lens(0, -3, 3.4, 'laser'),
    ),
  },
  seats: [{ x: -6, y: -38, posture: 'astride', order: 0 }],
});
