// The other mutants of the wastes, and the psyker who hides among them.
import { oval, quad } from '../../paint';
import { TRUNK } from '../cuts/cut';
import { skinOf } from '../drawing/colours';
import { fangs, glare, horn, spots } from '../drawing/features';
import { blob, tube } from '../drawing/outlines';
import { at, cel, cord, flat, group, lens, repeat, shine, stroke } from '../drawing/parts';
import { fallenOf } from '../posing/skeleton';
import { GRASP, MUTANT, RAGS } from './blighted';
import type { Strain } from './strain';

const sac = (x: number, y: number, radius: number) =>
  group(
    cel(
      oval(x, y, radius, radius * 1.1),
      'toxic',
      4,
      spots(`${x + radius / 3},${y - radius / 3},${radius / 4}`, 'flare'),
    ),
    shine(x, y, radius * 1.8, 'toxic'),
  );

export const MUTANT_SPITTER: Strain = {
  physique: { size: 0.96, girth: 0.84, legs: 0.92, trunk: 0.96, arms: 0.86, stoop: 20, head: { x: 14, y: -72 } },
  paints: { ...MUTANT.paints, ...skinOf('#c9b45e'), main: '#5f6f66', eye: '#ff7a3a' },
  crown: 27,
  head: group(
    sac(5, 21, 14),
    lens(15, -17, 6),
    cel(
      blob('-17,4 -15,-13 -2,-19 16,-13 29,-3 30,9 12,14 -8,14'),
      'skin',
      5,
      spots('-10,-4,3 -5,5,2.2 12,-6,1.8', 'skinLine'),
    ),
    cel(oval(0, -16, 9.4), 'skin', 2),
    lens(1, -16, 6.6),
    flat(oval(1.5, -16, 4, 1.3), 'ink'),
    flat('M-2,5Q14,3 31,1L28,11Q12,14 -2,5Z', 'maw', 1.6),
    fangs(8, 3.6, 4, 5, 5),
    cel('M19,10H27Q25,18 26,26Q23,33 20,26Q22,17 19,10Z', 'toxic', 1),
  ),
  growth: group(sac(-34, -26, 11), sac(-16, -66, 12), sac(-37, -51, 16)),
  talon: [GRASP, GRASP],
  cut: {
    ...RAGS,
    unarmoured: group(
      cel(TRUNK, 'skin', 8, stroke('M-14,-40q12,6 30,0M-13,-33q12,6 28,0', 'skinLine', 1.6)),
      cel(oval(7, -14, 19, 16), 'skin', 5, spots('10,-14,7 -1,-8,3', 'toxic', 1.2)),
    ),
  },
};

const KNUCKLES = group(
  repeat(3, (spur) => horn(17, spur * 9 - 9, 76 + spur * 14, 12, 3.4)),
  cel(blob('-8,-10 8,-15 20,-9 20,10 6,15 -8,9'), 'skin', 5, stroke('M11,-4h9M11,4h9', 'skinLine')),
);

export const MUTANT_BRUTE: Strain = {
  physique: { size: 1.16, girth: 1.56, legs: 0.66, trunk: 1.14, arms: 1.12, stoop: 12, head: { x: 22, y: -72 } },
  paints: { ...MUTANT.paints, ...skinOf('#7f9aa6'), main: '#8a4a34' },
  crown: 36,
  head: group(
    // A second, stunted head.
    at(
      -27,
      -11,
      -22,
      group(
        cel(oval(0, 0, 11, 12), 'skin', 4),
        lens(-1, -3, 2.6),
        lens(7, -3, 1.8),
        flat(oval(3, 5.5, 4, 2.6), 'maw', 1.2),
      ),
    ),
    cel(
      blob('-14,4 -12,-13 2,-20 15,-13 18,4 4,14'),
      'skin',
      5,
      stroke('M-8,-14l9,3m-7,1l2,-6m2,7l2,-6', 'skinLine', 1.3),
    ),
    glare(6, -4, 1.15),
    cel(blob('-14,6! 4,9 23,6! 24,18 14,26 -6,24'), 'skin', 4),
    flat('M-3,11L21,9L18,16L1,17Z', 'maw', 1.4),
    horn(1, 16, -12, 15, 3),
    horn(18, 15, 12, 13, -2.8),
  ),
  growth: group(
    repeat(4, (spur) => horn([2, -12, -25, -33][spur], [-76, -79, -72, -56][spur], 10 - spur * 28, 26 - spur * 2, 5)),
    cel(blob('18,-56 8,-78 -16,-82 -35,-62 -30,-30'), 'skin', 8, spots('-20,-68,4 -8,-73,2.4', 'skinLine')),
  ),
  talon: [KNUCKLES, KNUCKLES],
  cut: {
    ...RAGS,
    cuff: 'rust',
    unarmoured: group(
      cel(
        blob('-19,2! -25,-22 -31,-48! -12,-60! 14,-60! 30,-48! 31,-20 21,2!'),
        'skin',
        8,
        group(
          stroke('M-16,-34Q-6,-27 4,-34Q14,-28 25,-35M-2,-16q10,4 20,-2', 'skinLine', 1.6),
          spots('-12,-18,4 22,-24,2.6', 'gum', 1.2),
        ),
      ),
      repeat(6, (link) => cord(oval(-20 + link * 7.4, -48 + link * 7.6, 3.4, 4.4), 'scrap', 1.4)),
    ),
  },
};

export const WITCHFIRE = group(
  cel(blob('6,2 9,-9 8,-22! 15,-13 21,-27! 24,-12 28,-2 18,8'), 'warp', 2),
  flat(blob('13,1 17,-11! 22,0 17,4'), 'white'),
  GRASP,
  shine(16, -4, 30, 'warp'),
);

export const ROGUE_PSYKER: Strain = {
  physique: { size: 1.04, girth: 0.82, legs: 1.04, trunk: 1, arms: 0.88, stoop: 0, head: { x: 5, y: -80 } },
  paints: {
    ...MUTANT.paints,
    ...skinOf('#d9cfd8'),
    main: '#54407e',
    mainDark: '#3d2e5c',
    lining: '#261c3c',
    cloth: '#3d2e5c',
    eye: '#f0d8ff',
  },
  crown: 40,
  head: group(
    cord('M-20,-16L-30,-22L-25,-28L-35,-37M-4,-30L-8,-37L-1,-39L-4,-47M17,-24L26,-28L23,-34L33,-39', 'warp', 2),
    cel(
      blob('-13,6 -20,-12 -10,-29 10,-29 20,-14 17,4 13,19 6,23 -3,18'),
      'skin',
      5,
      stroke('M-12,-24l5,7l-4,6M-7,-17l7,1M9,-28l-2,8l5,5', 'warp', 1.6),
    ),
    flat('M-7,-8L7,-4L18,-8L16,3L10,3L8,0L5,4L-4,3Z', 'lining'),
    stroke('M0,3v9M14,3v6', 'warp', 1.8),
    lens(0.5, -2, 3.2),
    lens(13.4, -2, 2.6),
    flat(oval(7.5, 14, 3.6, 4.4), 'maw', 1.4),
    shine(6, -6, 26, 'warp'),
  ),
  growth: cel('M-34,-44L-40,-86L-22,-72L-12,-60H14L24,-72L36,-82L30,-44Z', 'mainDark', 5),
  talon: [WITCHFIRE, WITCHFIRE],
  cut: {
    ...RAGS,
    sleeve: 'main',
    cuff: 'gun',
    loincloth: cel(
      'M-20,-2H21L33,52L22,44L16,58L6,44L-4,60L-13,45L-26,57L-28,43L-40,50Z',
      'main',
      7,
      stroke('M-9,6L-16,40M10,8L14,40', 'lining', 1.8),
    ),
    unarmoured: group(
      cel(TRUNK, 'main', 8),
      flat('M-8,-57H14L4,-24Z', 'skin', 1.6),
      // The collar and chain that it broke.
      cel(quad(-12, -62, 29, 8), 'gun', 2),
      repeat(4, (link) => cord(oval(4 + link, -49 + link * 7, 2.6, 4), 'metal', 1.2)),
      cel(tube('-20,-46,3 -14,-24,3 -12,-4,2'), 'trim', 1),
    ),
  },
  // It holds its fire aloft.
  carriage(pose, { hands }) {
    if (fallenOf(pose) > 0 || hands[0] || hands[1] || pose.gesture?.thrust) return pose;
    return {
      ...pose,
      hands: [
        [-62, 10, 0, -1],
        [66, 2, 0, 1],
      ],
    };
  },
};
