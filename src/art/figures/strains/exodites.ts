// Eldar of the maiden worlds: slender, in dragon scale and bone.
import { oval } from '../../paint';
import { GARMENTS } from '../backs/garments';
import { type Cut, highBoot, TRUNK } from '../cuts/cut';
import { type Paint, skinOf } from '../drawing/colours';
import { fangs, horn } from '../drawing/features';
import { blob, tube } from '../drawing/outlines';
import { at, cel, cord, flat, group, lens, NOTHING, repeat, scales, shine, stroke } from '../drawing/parts';
import type { Strain } from './strain';

export const ELDAR_FACE = group(
  cel('M-13,-8Q-13,-21 1,-21Q15,-21 16,-8L16,5L9,23L4,23L-11,8Z', 'skin'),
  flat('M-6,-8L6,-2L3,2L-3,0ZM9,-2L17,-8L16,0L11,2Z', 'ink'),
  flat('M-3,-4.6L3.6,-1.2L2,0.4L-2,-1ZM11,-1.2L15.6,-4.6L15,-1L11.6,0.4Z', 'eye'),
  stroke('M8,2l2,6l-3,1', 'skinLine'),
  stroke('M3,14h8', 'ink', 1.8),
);
export const ELDAR_EAR = cel('M-9,-2L-29,-16Q-24,4 -10,8Z', 'skin', 2, stroke('M-22,-8L-13,3', 'skinLine', 1.4));

export const ELDAR = { speaks: true, paints: skinOf('#f0d6bc') } as const;
export const slender = (size: number, girth = 0.8): Strain['physique'] => ({
  size,
  girth,
  legs: 1.12,
  trunk: 1,
  arms: 0.94,
  stoop: 0,
  head: { x: 5, y: -80 },
});

export const ELDAR_CUT: Partial<Cut> = {
  emblem: lens(0, 0, 6, 'laser'),
  pauldron: (paint) => cel('M-27,-10Q-10,-6 2,-13Q14,-10 12,4Q-10,16 -27,-10Z', paint, 4),
  collar: NOTHING,
  streamer: NOTHING,
  shoulders: [0, 0],
  kneePad: cel('M-6,-3L3,-15L8,-2L2,10Z', 'bone', 2),
  foot: cel('M-8,-4H7L10,4L26,13H-9Z', 'leather', 3),
  shin: highBoot('leather', 'trim'),
  cuff: 'bone',
  glove: 'skin',
  grafts: [],
};

const scaled = (plate: Paint): Partial<Cut> => ({
  ...ELDAR_CUT,
  sleeve: 'main',
  shin: highBoot(plate, 'main'),
  foot: cel('M-8,-4H7L10,4L26,13H-9Z', plate, 3),
  cuff: plate,
  shoulders: [0.95, 0.8],
  pauldron: () => group(ELDAR_CUT.pauldron?.(plate) ?? NOTHING, lens(-3, -2, 2.8, 'laser')),
  unarmoured: group(
    cel(TRUNK, 'main', 8, scales(-24, -34, 50, 32, 8, 'lining')),
    cel('M-25,-50L-9,-56L4,-49L15,-56L27,-49L21,-33L4,-25L-17,-33Z', plate, 5),
    lens(4, -39, 4.4, 'laser'),
  ),
  loincloth: cel('M-19,0H20L24,20L12,16L3,42L-8,16L-24,22Z', 'main', 5, scales(-26, 2, 52, 38, 8, 'lining')),
});

/** The tall, swept helm, with a face of another paint. */
const helm = (dome: Paint, face: Paint) =>
  group(
    cel(blob('-14,14 -18,-10 -18,-32 -11,-48! 6,-32 17,-10 16,12 4,20'), dome, 5),
    cel('M-7,-10L7,-14L18,-10L18,6L9,25L-5,11Z', face, 3),
    flat('M-5,-7L7,-1L18,-7L16,1L8,4L-2,1Z', 'ink'),
    flat('M-2,-4L5,0L0,0ZM10,0L16,-4L15,0Z', 'eye'),
    shine(7, -1, 14, 'eye'),
    stroke('M8,9v10', 'ink', 1.4),
    lens(3, -21, 3.2, 'laser'),
  );

const pennant = (x: number, degrees: number, paint: Paint) =>
  at(
    x,
    -40,
    degrees,
    group(
      cel('M0,-88Q-22,-70 -20,-28L-10,-36L0,-22Z', paint, 4, stroke('M-8,-66l-4,10l7,4l-4,10', 'bone', 2.4)),
      cord('M0,0V-92', 'bone', 2),
    ),
  );

export const EXODITE: Strain = {
  ...ELDAR,
  physique: slender(1.02),
  crown: 36,
  head: group(
    cel(tube('-4,-24,4 -11,-35,6 -26,-30,7 -31,-8,5 -38,12,1'), 'rust', 4),
    ELDAR_FACE,
    stroke('M-4,4l6,3M-4,9l6,3', 'main', 2.2),
    cel('M-14,0Q-19,-25 1,-25Q16,-24 17,-11L7,-15L-7,-10Z', 'rust', 3),
    cord('M-13,-11Q4,-17 16,-12', 'bone', 2),
    lens(7, -14, 2.4, 'laser'),
    ELDAR_EAR,
  ),
  cut: { ...scaled('bone'), sleeve: 'skin', shoulders: [0.85, 0] },
};

export const EXODITE_CHAMPION: Strain = {
  ...ELDAR,
  physique: slender(1.08, 0.86),
  crown: 42,
  head: group(cel(tube('-10,-42,3 -24,-42,7 -35,-24,7 -35,-2,4 -42,12,1'), 'blood', 4), helm('bone', 'main')),
  cut: scaled('bone'),
};

export const EXODITE_HERO: Strain = {
  ...ELDAR,
  physique: slender(1.1, 0.92),
  crown: 38,
  // It looks out from between a dragon's jaws.
  head: group(
    ELDAR_FACE,
    stroke('M-3,3l2,11M14,3l-1,8', 'blood', 2.4),
    horn(-2, -26, -42, 30, 5),
    fangs(4, -13, 5, 5.6, 7),
    cel(blob('-17,18! -22,-8 -10,-29 10,-29 30,-24 36,-12! 2,-12! -7,-4 -7,14!'), 'bone', 5),
    horn(-15, -17, -72, 28, 5),
    flat('M2,-24L15,-20L5,-17Z', 'ink'),
    flat(oval(29, -19, 2), 'ink'),
    horn(24, -25, 12, 11, -3),
  ),
  back: {
    drape: cel(
      'M-26,-54H18L24,30L6,52L-8,36L-26,60L-36,38L-60,52Q-46,-4 -26,-54Z',
      'rust',
      8,
      scales(-62, -40, 90, 96, 12, 'leather'),
    ),
  },
  cut: scaled('metal'),
};

export const EXODITE_LORD: Strain = {
  ...ELDAR,
  physique: slender(1.2, 0.98),
  crown: 44,
  head: group(
    repeat(2, (side) =>
      at(side * 16 - 9, -20, 0, cord('M0,0Q-18,-4 -22,-30M-11,-5L-8,-21M-18,-13L-33,-17', 'bone', 3.4), side ? -1 : 1),
    ),
    helm('gold', 'white'),
  ),
  growth: group(pennant(-22, -24, 'main'), at(0, 0, 0, pennant(-22, -24, 'main'), -1)),
  back: GARMENTS.cape,
  cut: { ...scaled('gold'), shoulders: [1.2, 1], glove: 'gold' },
};
