// What sets one gang's silhouette apart. Torso parts are in torso space: (0, 0) is the hips, and the shoulders are 46 up.
import type { Livery } from '../../content/look';
import { oval, quad } from '../paint';
import type { Paint } from './colours';
import { at, cel, cord, fine, flat, group, lens, NOTHING, type Part, repeat, scales, spike, stroke } from './parts';

export interface Cut {
  /** About 20 units across, centred. */
  emblem: Part;
  pauldron: (paint: Paint) => Part;
  /** The torso when no armour covers it. */
  unarmoured: Part;
  /** Worn over any armour. */
  collar: Part;
  /** Streams behind the neck. */
  streamer: Part;
  loincloth: Part;
  kneePad: Part;
  cuff: Paint;
  bionic: boolean;
}

export const TRUNK = 'M-17,0L-21,-22L-30,-48L-12,-58H14L29,-48L25,-24L18,0Z';

export const BANDOLIER = group(
  cel('M18,-55L26,-50L-12,-4L-19,-10Z', 'leather', 2),
  repeat(5, (round) => at(16 - round * 6, -44 + round * 7, 40, flat(quad(-5, -2, 10, 4.4), 'gold', 1.2))),
);

const SERPENT = group(
  cord('M2,-6Q-8,-8 -6,-2Q-4,1 2,1Q8,3 4,7Q0,9 -7,7', 'trim', 3),
  flat('M0,-10L6,-10L11,-5L2,-3Z', 'trim', 1.2),
  flat(oval(5, -7, 1.1), 'ink'),
);

const BLOODY_FANG = group(
  flat('M-7,-9Q0,-12 7,-9Q7,3 -2,11Q-1,2 -7,-9Z', 'trim', 1.5),
  flat('M-3,-1L0,1L2,-2L5,0Q3,7 -2,11Q-1,4 -3,-1Z', 'blood'),
);

const VIPER: Cut = {
  emblem: SERPENT,
  pauldron: (paint) =>
    group(
      cel('M-16,6L8,6L-1,18L-13,23Z', 'trim', 2),
      cel('M-18,0L12,1L2,12L-18,17Z', paint, 3, fine(scales(-20, 4, 32, 14, 6, 'lining'))),
      cel('M-25,6Q-18,-14 1,-14Q14,-12 14,1Q-2,12 -25,6Z', paint, 4),
      at(-3, -3, 0, SERPENT, 0.75),
    ),
  unarmoured: group(
    cel(TRUNK, 'trim', 8),
    cel('M-30,-48L-12,-59L-2,-40L-3,-4H-19L-22,-22Z', 'main', 6),
    cel('M29,-48L15,-59L11,-40L13,-4H20L26,-24Z', 'main', 3),
    BANDOLIER,
  ),
  collar: cel(
    'M-17,-63Q2,-55 20,-62L22,-53Q12,-42 2,-42Q-12,-46 -20,-54Z',
    'trim',
    3,
    stroke('M-14,-56Q2,-46 18,-54', 'trimDark'),
  ),
  streamer: group(
    cel('M0,0Q-18,2 -28,14Q-36,22 -50,22L-44,27L-48,33Q-28,32 -20,20Q-12,10 0,9Z', 'main', 3),
    cel(
      'M0,-4Q-14,-14 -30,-7Q-44,-1 -60,-9L-55,-1L-62,4Q-44,11 -29,4Q-14,-2 0,7Z',
      'trim',
      3,
      stroke('M-44,-8l-2,18M-51,-8l-2,18', 'main', 3),
    ),
  ),
  loincloth: cel('M-8,0H13L12,26L3,42L-7,26Z', 'main', 4, fine(scales(-10, 5, 24, 36, 7, 'lining'))),
  kneePad: cel('M-7,-6L3,-13L10,-5L8,5L2,15L-6,5Z', 'main', 3),
  cuff: 'trim',
  bionic: false,
};

const FANG: Cut = {
  emblem: BLOODY_FANG,
  pauldron: (paint) =>
    group(
      spike(-15, -1, -76, 15),
      spike(-11, -9, -42, 19),
      spike(-1, -12, -12, 15),
      cel('M-18,7Q-20,-14 0,-15Q14,-14 14,2L-2,8Z', paint),
      cel('M-20,6L-2,6L14,0L15,5L-1,12L-19,12Z', 'trim', 1.5),
      at(-2, -4, 0, BLOODY_FANG, 0.72),
    ),
  unarmoured: group(
    cel(TRUNK, 'skin', 8),
    stroke('M-18,-32Q-6,-25 4,-32Q14,-26 24,-33M4,-48V-8M-6,-21h19M-5,-13h17', 'skinLine', 1.8),
    cel('M-24,-52L-15,-56L21,-10L14,-3Z', 'main', 2),
    cel(oval(0, -31, 7), 'metal', 2),
    lens(0, -31, 3),
  ),
  collar: group(
    stroke('M-12,-57Q4,-41 19,-56', 'ink', 2.4),
    repeat(3, (tooth) =>
      at(-3 + tooth * 7.5, tooth === 1 ? -49 : -51, 14 - tooth * 14, flat('M-3,0h6L0,11Z', 'bone', 1.4)),
    ),
  ),
  streamer: NOTHING,
  loincloth: group(cel('M-9,0H14L15,30L9,25L4,37L-1,26L-9,33Z', 'main', 4), at(3, 15, 0, BLOODY_FANG, 0.72)),
  kneePad: group(spike(7, -1, 78, 14), cel('M-8,-8L2,-11L10,-7L9,6L1,12L-8,6Z', 'main', 3)),
  cuff: 'gun',
  bionic: true,
};

export const CUTS: Partial<Record<Livery['style'], Cut>> & { viper: Cut } = { viper: VIPER, fang: FANG };
