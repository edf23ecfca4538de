import { oval } from '../../paint';
import { horn } from '../drawing/features';
import { blob } from '../drawing/outlines';
import { at, cel, cord, flat, group, NOTHING, rivets, stroke } from '../drawing/parts';
import { fallenOf } from '../posing/skeleton';
import type { Strain } from './strain';

export const OGRYN: Strain = {
  physique: { size: 1.26, girth: 1.5, legs: 0.78, trunk: 1.24, arms: 1.04, stoop: 6, head: { x: 10, y: -89 } },
  crown: 22,
  head: at(
    0,
    2,
    0,
    group(
      cel(blob('-15,4 -13,-14 0,-22 13,-16 19,-4 20,12 -12,14'), 'skin', 5),
      cel('M-12,-14Q-6,-24 6,-21L2,-12L-10,-7Z', 'scrap', 2),
      rivets([-7, -14], [0, -17]),
      flat('M-5,-7L8,-3L20,-7L19,1H11L8,-1L5,2H-3Z', 'ink'),
      flat(oval(2.5, -0.8, 2.2, 1.5) + oval(14.5, -1.4, 2, 1.4), 'white'),
      cel(
        blob('-17,4! -6,9 8,12 25,9! 27,22 18,31 -2,31 -15,21'),
        'skin',
        5,
        flat(blob('-10,20 8,19 30,16 20,34 -4,34'), 'skinShade'),
      ),
      stroke('M-3,15Q10,9 23,12', 'ink', 2.4),
      horn(1, 12, -6, 9, 2.4, 'white'),
      horn(19, 10, 8, 8, -2.2, 'white'),
      cel('M7,-1Q17,0 17,6Q12,10 4,7Z', 'skin', 2),
      cel(oval(-16, 0, 4, 5.4), 'skin', 2),
      cord(oval(-17, 8, 3), 'gold', 1.2),
    ),
    0.95,
  ),
  cut: {
    unarmoured: group(
      cel(
        blob('-19,2! -24,-22 -30,-48! -12,-58! 14,-58! 29,-48! 30,-20 21,2!'),
        'skin',
        8,
        stroke('M-16,-36Q-6,-29 4,-36Q14,-30 24,-37', 'skinLine', 1.6),
      ),
      cord('M-14,-55L-6,-26M20,-55L16,-26', 'leather', 3.4),
      cel(blob('-22,-26! 3,-29 29,-26! 25,-4 3,2 -19,-4'), 'main', 5),
      cel(oval(5, -15, 8, 9), 'scrap', 3),
    ),
    collar: NOTHING,
    streamer: NOTHING,
    sleeve: 'skin',
    shoulders: [1.1, 0],
  },
  // It stands wide, and a weapon that a ganger would shoulder hangs low in its fists.
  carriage(pose, { hands: [held] }) {
    if (fallenOf(pose) > 0) return pose;
    const [near, far] = pose.feet;
    const lowered = held?.carry === 'great' && !pose.gesture?.thrust;
    return {
      ...pose,
      feet: [
        [near[0] - 7, near[1], near[2]],
        [far[0] + 7, far[1], far[2]],
      ],
      hands: lowered ? [[-8, 54, -14, 1], pose.hands[1]] : pose.hands,
    };
  },
};
