// Mutants and the plague's dead. They wear no gang's colours.
import { oval } from '../../paint';
import { type Cut, TRUNK, wraps } from '../cuts/cut';
import { skinOf } from '../drawing/colours';
import { fangs, glare, horn, spots } from '../drawing/features';
import { blob, tube } from '../drawing/outlines';
import { at, cel, cord, flat, group, lens, NOTHING, repeat, stroke } from '../drawing/parts';
import { fallenOf } from '../posing/skeleton';
import type { Strain } from './strain';

export const RAGS: Partial<Cut> = {
  emblem: NOTHING,
  pauldron: () => cel('M-20,8L-16,-10L4,-14L14,-4L10,6Z', 'rust', 4),
  collar: NOTHING,
  streamer: NOTHING,
  kneePad: NOTHING,
  sleeve: 'skin',
  shoulders: [0, 0],
  loincloth: cel('M-20,0H21L23,20L15,13L11,30L3,17L-4,27L-9,14L-21,22Z', 'main', 4),
  shin: wraps('scrap'),
  boot: 'leather',
  cuff: 'scrap',
  glove: 'skin',
  grafts: [],
};

export const GRASP = group(
  repeat(3, (finger) => at(4, finger * 4 - 4, finger * 26 - 14, cel(tube('0,0,3 10,-1,2.6 17,5,1.4'), 'skin', 1))),
  cel(oval(1, 0, 7), 'skin', 2),
);
export const PINCER = group(
  cel(blob('4,4! 22,12 38,6! 24,22 4,16'), 'gum', 3),
  cel(
    blob('-14,-4 2,-16 26,-18 46,-2! 26,-6! 20,-1! 14,-4! 8,12 -8,12'),
    'gum',
    5,
    spots('2,-7,2.4 12,-11,2 -3,2,1.8', 'bone'),
  ),
);

export const MUTANT: Strain = {
  physique: { size: 1, girth: 1.08, legs: 0.86, trunk: 1, arms: 1.08, stoop: 14, head: { x: 12, y: -72 } },
  paints: {
    ...skinOf('#a88cb4'),
    main: '#8a7448',
    mainDark: '#65553a',
    lining: '#3f372c',
    trim: '#b9ab88',
    cloth: '#55503f',
    eye: '#ffe23a',
  },
  crown: 34,
  head: group(
    horn(-6, -18, -30, 24, 5.5),
    horn(12, -19, 20, 13, -4),
    cel(
      blob('-17,0 -18,-16 -4,-25 14,-21 22,-10 19,4 18,17 6,23 -10,15'),
      'skin',
      5,
      spots('-10,-12,3.4 -4,-19,2.2 -11,7,2.4', 'olive', 1),
    ),
    glare(1, -3, 0.75),
    lens(14, -5, 6),
    flat(oval(15, -5, 1.3, 3.6), 'ink'),
    lens(5, -14, 2.8),
    flat('M-3,10L19,7L16,18L3,19Z', 'maw', 1.6),
    fangs(-1, 9, 4, 4.6, 7),
  ),
  growth: group(
    cel(
      tube('-16,-46,8 -38,-58,7 -44,-80,5.5 -32,-98,4 -40,-112,1.5'),
      'gum',
      3,
      spots('-42,-60,2 -47,-72,2 -45,-85,1.8 -37,-96,1.6', 'bone'),
    ),
    repeat(3, (spur) => horn(-28 + spur * 2, -42 + spur * 13, -74 - spur * 12, 20, 4.4)),
  ),
  talon: [GRASP, PINCER],
  cut: {
    ...RAGS,
    unarmoured: group(
      cel(
        TRUNK,
        'skin',
        8,
        group(stroke('M0,-34Q12,-26 24,-35', 'skinLine', 1.8), spots('16,-46,4.4 21,-38,2.8 12,-20,3', 'olive', 1.2)),
      ),
      cel(
        'M-30,-50L-10,-60L2,-36L0,-30L12,-14L19,-8L18,0H-18L-22,-22Z',
        'main',
        6,
        stroke('M-14,-36l9,12m-9,-5l6,-4m-2,9l6,-4', 'ink', 1.3),
      ),
    ),
  },
};

export const PLAGUE_ZOMBIE: Strain = {
  physique: { size: 0.98, girth: 0.8, legs: 1, trunk: 1, arms: 0.84, stoop: 0, head: { x: 10, y: -76 } },
  paints: {
    ...skinOf('#9cb27c'),
    main: '#a08a62',
    mainDark: '#74664c',
    lining: '#494133',
    trim: '#b9ab88',
    cloth: '#4c5560',
    eye: '#f4ffc8',
  },
  crown: 22,
  head: at(
    0,
    0,
    14,
    group(
      cel('M-6,10L14,12L13,29L2,30L-8,20Z', 'skin', 3),
      flat('M-1,10H14L12,24H3Z', 'maw'),
      fangs(3, 24, 2, 4.5, -5, 'bone'),
      cel(
        blob('-16,2 -15,-15 0,-22 15,-16 18,0 16,12! 0,12! -8,13'),
        'skin',
        5,
        flat(blob('-16,-10 -10,-22 3,-20 -3,-11'), 'bone', 1.4),
      ),
      flat(oval(1, -2, 6, 6.6) + oval(13.5, -2, 4, 5.6), 'ink'),
      lens(2, -2, 2.8),
      lens(14, -2, 1.6),
      flat('M8,4l3,5h-5Z', 'ink'),
      fangs(0, 12, 4, 4, 5, 'bone'),
      stroke('M-14,-10q-8,8 -6,22M-11,-4q-5,8 -3,18', 'rubber', 2.2),
      spots('-7,7,2.6', 'blood'),
    ),
  ),
  talon: [GRASP, GRASP],
  cut: {
    ...RAGS,
    shin: group(cel('M-8,12L-3,17L2,11L8,16L6,37H-6Z', 'skin', 3), spots('0,26,3', 'blood')),
    boot: 'rubber',
    cuff: 'bone',
    unarmoured: group(
      cel(TRUNK, 'skin', 8),
      flat(blob('-4,-42 18,-44 22,-26 12,-12 -4,-20'), 'maw', 1.6),
      cord('M-2,-38q10,4 20,-1M-2,-31q10,4 21,-1M0,-24q8,4 16,0', 'bone', 2.2),
      cel(
        'M-31,-49L-12,-59L-4,-46L-9,-38L-3,-28L-9,-20L-5,-8L-19,-2L-23,-22Z',
        'main',
        5,
        spots('-16,-26,5 -12,-18,3', 'blood'),
      ),
      cel('M30,-48L17,-58L21,-40L26,-30Z', 'main', 2),
    ),
  },
  // It lurches, with its arms held out before it.
  carriage(pose, { hands }) {
    if (fallenOf(pose) > 0 || hands[0] || hands[1]) return pose;
    const { thrust = 0 } = pose.gesture ?? {};
    const [near, far] = pose.feet;
    return {
      ...pose,
      lean: pose.lean + 10,
      feet: [[near[0], near[1], near[2] + 22], far],
      hands: [
        [24 + thrust * 12, 34 - Math.abs(thrust) * 34, 0, 0.6],
        [76 + thrust * 6, 4 + Math.min(0, thrust) * 36, 0, 0.6],
      ],
    };
  },
};
