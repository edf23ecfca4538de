// The sorcerers who lead a Chaos cult.
import { oval, quad } from '../../paint';
import type { Back } from '../backs/back';
import { GARMENTS } from '../backs/garments';
import { type Cut, TRUNK } from '../cuts/cut';
import { type Paint, skinOf } from '../drawing/colours';
import { horn } from '../drawing/features';
import { SKULL } from '../drawing/ornaments';
import { blob, tube } from '../drawing/outlines';
import { at, cel, cord, flat, group, lens, repeat, shine, stroke } from '../drawing/parts';
import { CULT, chaosStar } from './cultists';
import { WITCHFIRE } from './outcasts';
import type { Strain } from './strain';

const robe = (paint: Paint, stole: Paint): Back => ({
  drape: GARMENTS.robe.drape,
  skirts: group(
    cel(
      'M-19,-4H20Q30,26 38,64L24,59L12,68L-2,60L-16,68L-28,59L-44,64Q-28,26 -19,-4Z',
      paint,
      8,
      stroke('M-11,8L-22,50M17,10L24,50', 'lining', 2),
    ),
    cel('M-6,-2H13L15,50L4,60L-7,50Z', stole, 3),
    at(4, 36, 0, chaosStar('ink', 9)),
  ),
});

const ROBED: Partial<Cut> = {
  ...CULT,
  sleeve: 'main',
  cuff: 'trim',
  unarmoured: group(cel(TRUNK, 'main', 8), cel('M-12,-57H-3L4,-34L12,-57H20L12,-2H-5Z', 'trim', 3)),
};

const SORCERER = { speaks: true, talon: [WITCHFIRE, WITCHFIRE], paints: skinOf('#cfc0c8') } as const;

export const CHAOS_MAGUS: Strain = {
  ...SORCERER,
  physique: { size: 1.02, girth: 0.88, legs: 1.02, trunk: 1, arms: 0.96, stoop: 5, head: { x: 7, y: -78 } },
  crown: 35,
  // Nothing shows under the cowl but three eyes.
  head: group(
    cel(blob('-24,24! -22,-4 -24,-16! -38,-2! -32,-26 -10,-35 10,-30 22,-12 24,10 20,27! 2,31'), 'main', 6),
    cel(blob('6,-22! 20,-6 19,14 8,25! -6,14 -7,-6'), 'trim', 2),
    flat(blob('6,-17! 17,-4 16,12 8,20! -3,12 -4,-4'), 'ink'),
    lens(1.5, 3, 2.6),
    lens(12.5, 3, 2.3),
    lens(7, -7, 3, 'warp'),
  ),
  back: robe('main', 'trim'),
  cut: { ...ROBED, collar: group(cord('M-12,-54Q4,-26 19,-54', 'gold', 1.4), at(4, -34, 0, chaosStar('gold', 10, 2))) },
};

export const MAGUS_CHAMPION: Strain = {
  ...SORCERER,
  physique: { size: 1.1, girth: 1, legs: 1.04, trunk: 1.02, arms: 1, stoop: 0, head: { x: 5, y: -80 } },
  crown: 42,
  // A bird's skull, between two blades of a crest.
  head: group(
    cel('M8,-16Q34,-20 24,-54Q20,-32 2,-26Z', 'gold', 3),
    cel(blob('-20,22! -19,-8 -8,-24 10,-23 18,-8 16,24!'), 'mainDark', 5),
    cel('M-4,-14Q-36,-18 -24,-56Q-20,-32 4,-26Z', 'gold', 3),
    cel(
      blob('-9,2 -7,-15 8,-20 19,-11 32,-1 39,20! 24,10 6,13'),
      'bone',
      4,
      stroke('M10,7Q26,3 37,17M22,-3l4,2', 'ink', 1.5),
    ),
    flat(oval(4, -4, 6.6, 6), 'ink'),
    lens(4.5, -4, 3.2),
    lens(3, -23, 3.8, 'warp'),
  ),
  growth: repeat(7, (quill) =>
    at(0, -50, quill * 24 - 84, cel(blob('0,-14! 7,-36 0,-54! -7,-36'), quill % 2 ? 'warp' : 'power', 2)),
  ),
  back: robe('mainDark', 'gold'),
  cut: {
    ...ROBED,
    sleeve: 'mainDark',
    cuff: 'gold',
    shoulders: [0.9, 0.8],
    pauldron: (paint) =>
      cel('M-26,-12Q-8,-6 2,-14Q15,-10 13,6L-12,12Z', paint, 4, stroke('M-26,-11L-12,11L13,5', 'gold', 5)),
    collar: group(cel('M-20,-58Q2,-48 22,-58L18,-42L3,-30L-15,-42Z', 'gold', 3), lens(3, -42, 4, 'warp')),
  },
};

const BRAZIER = group(
  cel(quad(-2.5, 0, 5, 44), 'gun', 1),
  cel(blob('-9,-4 -11,-18! -4,-14! 0,-32! 5,-16! 11,-21! 9,-4'), 'warp', 2),
  flat(blob('-4,-5 0,-17! 4,-5'), 'white'),
  at(0, 4, 0, SKULL, 1.1),
  shine(0, -12, 26, 'warp'),
);

export const CHAOS_DEMAGOGUE: Strain = {
  ...SORCERER,
  physique: { size: 1.17, girth: 1.22, legs: 1.02, trunk: 1.06, arms: 1, stoop: -2, head: { x: 5, y: -83 } },
  crown: 40,
  // Horned, crowned, and in full cry.
  head: group(
    cel(tube('10,-14,6 25,-22,5.4 27,-38,3.6 17,-50,1'), 'rubber', 3),
    cel(blob('-15,4 -14,-15 1,-22 15,-15 18,4 15,22 6,28 -8,18'), 'skin', 5),
    cel(tube('-7,-13,7 -24,-21,6 -27,-38,4 -16,-52,1'), 'rubber', 4, stroke('M-18,-28l-10,9M-22,-34l-10,0', 'gold', 3)),
    cel('M-13,-12L-12,-27L-5,-20L3,-36L9,-21L16,-28L17,-12L4,-9Z', 'gold', 3),
    lens(3.5, -17, 3, 'warp'),
    flat('M-8,-8L7,-3L18,-8L17,2L10,2L7,0L4,3L-5,2Z', 'ink'),
    lens(0, -1.6, 2.3),
    lens(13.4, -1.6, 2),
    stroke('M-1,4l-2,10M15,4v6', 'blood', 2),
    flat('M1,10Q8,7 14,10L12,22Q8,25 3,22Z', 'maw', 1.6),
    flat('M2,10l2,5l2,-6h4l2,6l1,-5Z', 'white'),
    horn(7, 26, 180, 13, 3.4, 'rubber'),
  ),
  growth: group(at(-38, -88, -14, BRAZIER, 0.9), at(36, -88, 14, BRAZIER, 0.9)),
  back: { ...robe('rubber', 'main'), drape: GARMENTS.shroud.drape },
  cut: {
    ...CULT,
    sleeve: 'rubber',
    cuff: 'gold',
    shoulders: [1.2, 1],
    unarmoured: group(
      cel(TRUNK, 'rubber', 8),
      cel('M-25,-50L-8,-55L4,-48L15,-55L28,-48L23,-22L4,-10L-18,-22Z', 'main', 6),
      at(4, -31, 0, chaosStar('gold', 17, 1.6)),
    ),
  },
};
