import { oval } from '../../paint';
import { at, cel, cord, flat, group, type Part, repeat, stroke } from '../drawing/parts';

export interface Top {
  /** How far it rises above the middle of the skull. */
  crown: number;
  part: Part;
  /** Goes on the face before any mask. */
  under?: Part;
}

const LOCKS: [path: string, tipX: number, tipY: number][] = [
  ['M-8,-8Q-24,-2 -19,12Q-16,22 -24,28', -24, 28],
  ['M-8,-14Q-30,-12 -29,2Q-28,14 -38,16', -38, 16],
  ['M-4,-19Q-22,-27 -31,-16Q-36,-7 -44,-9', -44, -9],
  ['M2,-20Q-6,-35 -18,-30Q-28,-26 -34,-32', -34, -32],
  ['M10,-18Q12,-32 0,-35', -1, -35],
];

export const HAIR = {
  bald: { crown: 22, part: stroke('M-4,-19l4,10m-5,-6l5,-2m-3,6l5,-2', 'blood', 1.5) },
  mohawk: {
    crown: 39,
    part: cel(
      'M-16,-4L-31,-8L-22,-15L-34,-25L-19,-25L-23,-37L-9,-29L-4,-39L3,-29L15,-37L13,-26L24,-27L12,-13Q-4,-23 -16,-4Z',
      'hair',
      5,
      stroke('M-13,-15L-22,-20M-7,-19L-14,-29M1,-20L-2,-30M8,-18L10,-28', 'hairLine', 1.2),
    ),
  },
  mane: {
    crown: 34,
    part: cel(
      'M18,-7Q22,-22 8,-28L-4,-34L-5,-29L-24,-31L-19,-24L-37,-17L-27,-12L-40,4L-27,2L-31,20L-15,9L-9,-10L2,-13L9,-8L11,-13Z',
      'hair',
      5,
      stroke('M6,-19Q-4,-25 -14,-24M-6,-16Q-16,-19 -24,-16M-14,-9Q-22,-7 -27,-2', 'hairLine', 1.2),
    ),
  },
  tail: {
    crown: 37,
    part: group(
      cel('M-9,-22Q-20,-45 -36,-33Q-46,-22 -42,-4L-50,14Q-28,4 -28,-20Q-22,-27 -15,-15Z', 'hair'),
      cel('M-16,-3Q-20,-25 1,-25Q17,-24 19,-8L9,-14L4,-10L1,-14L-7,-11L-10,-2Z', 'hair', 3),
      cel('M-18,-20l6,-7l5,4l-6,7Z', 'trim', 1),
    ),
  },

  crop: {
    crown: 28,
    part: cel(
      'M-16,-2Q-21,-22 -9,-27L17,-28L18,-14L8,-16L-5,-14L-9,-3Z',
      'hair',
      3,
      stroke('M-4,-26v6m7,-7v6m7,-6v6', 'hairLine', 1.2),
    ),
  },
  spikes: {
    crown: 40,
    part: repeat(6, (tuft) => at(0, -4, tuft * 27 - 98, cel('M-5,-15L0,-37L5,-15Q0,-12 -5,-15Z', 'hair', 3))),
  },
  topknot: {
    crown: 39,
    part: group(
      cel('M2,-26L9,-37L2,-35L1,-41Q-26,-46 -36,-20L-40,-2L-32,-10L-28,2Q-28,-34 -7,-27Z', 'hair', 4),
      cel('M-9,-19L-8,-28H3L5,-20Z', 'main', 2),
    ),
  },
  dreadlocks: {
    crown: 38,
    part: group(
      ...LOCKS.map(([lock, x, y]) => group(cord(lock, 'hair', 5.4), flat(oval(x, y, 3.6), 'gold', 1.6))),
      cel(
        'M-15,-2Q-20,-25 1,-25Q16,-24 18,-11L7,-15L-6,-12L-10,-2Z',
        'hair',
        3,
        stroke('M8,-15L3,-24M0,-14L-7,-22M-7,-11L-15,-14', 'hairLine', 1.4),
      ),
    ),
  },
  tonsure: {
    crown: 22,
    part: cel('M-17,4Q-22,-6 -17,-13L-8,-11L-6,-6L-10,-2Z', 'hair', 3),
  },
  coiffure: {
    crown: 41,
    part: group(
      repeat(3, (curl) => cel(oval(-19 - curl, 2 + curl * 8, 6 - curl * 0.6, 5), 'hair', 2)),
      cord('M-26,-37L-6,-24', 'gold', 1.8),
      cel(oval(-5, -30, 15, 11), 'hair', 4, stroke('M-14,-28Q-10,-39 2,-36M-7,-26Q-4,-34 5,-31', 'hairLine', 1.2)),
      cel(
        'M-14,0Q-28,-8 -20,-21Q-10,-30 6,-27Q24,-24 19,-8Q14,-16 7,-16Q-6,-14 -10,-2Z',
        'hair',
        4,
        stroke('M5,-19Q-10,-21 -17,-9', 'hairLine', 1.2),
      ),
      cel('M-7,-22L-7,-30L0,-26L7,-37L12,-26L18,-29L17,-20Q6,-25 -7,-22Z', 'gold', 1),
      flat(oval(7, -27, 2.4) + oval(-12, 10, 2.2, 3.4), 'main', 1.2),
    ),
  },
} satisfies Record<string, Top>;
