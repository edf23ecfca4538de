// The ranks of a Chaos cult.
import { oval, quad } from '../../paint';
import { BARE_CHEST, type Cut, TRUNK, wraps } from '../cuts/cut';
import type { Paint } from '../drawing/colours';
import { horn } from '../drawing/features';
import { SKULL } from '../drawing/ornaments';
import { blob } from '../drawing/outlines';
import { at, cel, cord, flat, group, lens, repeat, rivets, shine, spike, stroke } from '../drawing/parts';
import { RAGS } from './blighted';
import type { Strain } from './strain';

/** Eight arrows out of a ring, centred. */
export const chaosStar = (paint: Paint, radius: number, inkWidth = 0) =>
  at(
    0,
    0,
    0,
    group(
      repeat(8, (arrow) => at(0, 0, arrow * 45, flat('M-1.4,-4V-13H-4L0,-20L4,-13H1.4V-4Z', paint, inkWidth))),
      inkWidth ? cord(oval(0, 0, 9), paint, 2.4) : stroke(oval(0, 0, 8), paint, 3),
    ),
    radius / 20,
  );

export const CULT: Partial<Cut> = {
  ...RAGS,
  emblem: chaosStar('trim', 10),
  pauldron: (paint) =>
    group(
      spike(-9, -8, -34, 17),
      cel('M-19,10L-16,-8L2,-14L14,-5L11,8Z', paint, 4, stroke('M-19,9L11,7', 'brass', 4.4)),
    ),
  shin: wraps('bone'),
  boot: 'rubber',
  cuff: 'bone',
};

export const CHAOS_CULTIST: Strain = {
  physique: { size: 0.96, girth: 0.86, legs: 0.94, trunk: 0.96, arms: 0.94, stoop: 10, head: { x: 9, y: -74 } },
  speaks: true,
  crown: 30,
  // A stitched sack, tied on with cord.
  head: group(
    cel(
      blob(
        '-17,10 -18,-10 -15,-19! -25,-30! -8,-24! 9,-24! 24,-31! 17,-16! 19,-2 17,14 23,30! 10,25! 3,32! -5,25! -20,29!',
      ),
      'belly',
      6,
      group(
        flat('M-1,-30L9,-30L10,12L7,4L5,18L2,5L0,9Z', 'main'),
        stroke('M-10,-22l2,14m-5,-10l7,-1m-6,6l7,-1', 'leather', 1.3),
      ),
    ),
    flat(oval(-1, -3, 5.6, 6) + oval(13, -3, 4.2, 5.6), 'ink'),
    lens(0, -2.6, 2.2),
    lens(13.4, -2.6, 1.8),
    stroke('M0,11H14M3,8v6m4,-6v6m4,-6v6', 'ink', 1.5),
    cord('M-15,17Q2,24 17,17M-14,18L-21,38', 'leather', 2.6),
  ),
  cut: {
    ...CULT,
    unarmoured: group(
      cel(TRUNK, 'skin', 8, stroke('M-6,-28q8,4 20,0M-5,-21q8,4 18,0', 'skinLine', 1.5)),
      cel('M-30,-48L-12,-58L-4,-34L-8,-2H-19L-22,-22ZM29,-48L16,-58L15,-34L16,-2H20L26,-24Z', 'main', 4),
    ),
  },
};

export const CHAOS_ACOLYTE: Strain = {
  physique: { size: 1.03, girth: 1.1, legs: 1, trunk: 1, arms: 1.06, stoop: 4, head: { x: 7, y: -78 } },
  speaks: true,
  crown: 34,
  // A brazen daemon's face, under a shock of hair.
  head: group(
    cel('M8,-20L2,-35L-5,-25L-17,-34L-17,-21L-32,-21L-24,-9L-34,2L-22,5L-25,19L-10,13Z', 'main', 4),
    cel(oval(-2, 0, 14, 19), 'skin', 4),
    horn(14, -15, 30, 20, -4),
    cel('M-8,-18L7,-22L19,-16L21,4L16,20L8,28L-2,19L-9,4Z', 'gold', 5),
    horn(-3, -16, -22, 22, 4.6),
    flat('M-6,-10L7,-2L20,-10L18,0L10,2L7,-1L4,2L-4,0Z', 'ink'),
    flat('M-3,-5L4,-1L-2,-1ZM10,-1L17,-6L16,-1Z', 'eye'),
    shine(7, -2, 15, 'eye'),
    flat('M-3,7L7,11L18,6L14,18L8,21L1,17Z', 'ink'),
    flat('M0,9l2,7l2,-5l2,5l2,-4l2,4l2,-6l2,5l2,-7L7,11Z', 'white'),
  ),
  cut: {
    ...CULT,
    shoulders: [1, 0],
    cuff: 'brass',
    unarmoured: group(BARE_CHEST, at(4, -30, 0, chaosStar('blood', 19))),
    loincloth: group(
      cel('M-20,0H21L30,38L20,33L13,44L4,35L-6,45L-14,34L-30,40Z', 'main', 6),
      cel('M-5,0H12L11,36L4,46L-4,36Z', 'rubber', 3),
      at(3.5, 17, 0, SKULL, 0.7),
    ),
  },
};

export const CHAOS_ICON_BEARER: Strain = {
  physique: { size: 1.02, girth: 1.06, legs: 1, trunk: 1, arms: 1, stoop: 3, head: { x: 6, y: -78 } },
  speaks: true,
  crown: 30,
  head: group(
    repeat(3, (point) => spike(-11 + point * 12, -22 - (point % 2) * 3, point * 24 - 24, 10)),
    cel('M-17,20L-18,-14L-9,-24H11L19,-14L21,18L8,27Z', 'gun', 5, stroke('M-18,-13H20', 'brass', 5)),
    flat('M-7,-6H20V1H11V19H6V1H-7Z', 'ink'),
    flat('M-4,-4H5V-1H-4ZM11,-4H18V-1H11Z', 'eye'),
    shine(8, -2, 16, 'eye'),
    rivets([-11, 6], [-11, 14], [16, 9]),
  ),
  growth: at(
    -24,
    -10,
    -9,
    group(
      cel(quad(-3, -112, 6, 124), 'wood', 2),
      cel('M-30,-90H6L4,-52L-4,-60L-11,-40L-18,-58L-30,-46Z', 'main', 4, stroke('M-30,-82H6', 'trim', 3.4)),
      cord('M-33,-91H16', 'brass', 3),
      at(0, -121, 0, group(chaosStar('gold', 32, 2), at(0, 3, 0, SKULL, 1.05), shine(0, 0, 30, 'eye'))),
    ),
  ),
  cut: {
    ...CULT,
    sleeve: 'cloth',
    shoulders: [0.9, 0.75],
    glove: 'gun',
    cuff: 'brass',
    unarmoured: group(cel(TRUNK, 'main', 8), cord('M-18,-52L18,-8M22,-52L-14,-8', 'leather', 4.4), lens(2, -28, 4.4)),
    loincloth: cel('M-14,0H18L17,42L9,35L2,46L-5,35L-14,42Z', 'main', 4, at(2, 19, 0, chaosStar('trim', 12))),
  },
};
