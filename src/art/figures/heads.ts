// Head space: (0, 0) is the middle of the skull, which is about 34 by 42.
import type { Look } from '../../content/look';
import { oval } from '../paint';
import { cel, flat, group, lens, NOTHING, type Part, rivets, stroke } from './parts';

const FACE = group(
  cel('M-15,-8Q-15,-21 0,-21Q15,-21 16,-8L17,4L15,15L9,21L-2,20L-13,9Z', 'skin'),
  flat('M-6,-8L7,-3.5L17,-8L17,1L9,1.5L7,-1L4,2.4L-4,1.4Z', 'ink'),
  flat('M-3,-4.4L4.4,-1.6L3,0.4L-2,-0.2ZM9.6,-1.6L15.6,-4.4L15.2,-0.4L10.4,0Z', 'white'),
  flat(oval(2.2, -1.2, 1.4) + oval(13.6, -1.8, 1.3), 'ink'),
  stroke('M8,2l3,5l-5,1M-3,5l4,2M5,17h5', 'skinLine'),
  stroke('M1,14l4,-2h8', 'ink', 2),
  cel(oval(-13, 1, 3.4, 5), 'skin', 2),
);

/** `crown` is how far each one rises above the middle of the skull. */
const HAIR: Partial<Record<Look['hair'], { crown: number; part: Part }>> = {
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
  hood: {
    crown: 31,
    part: group(
      cel('M23,-9Q16,-30 -4,-30L-29,-30L-23,-17Q-28,4 -22,22L6,29L-6,12Q-12,-6 -2,-11Q10,-14 23,-9Z', 'main'),
      stroke('M20,-12Q8,-17 -4,-14Q-15,-7 -9,12L-1,24', 'trim', 2),
    ),
  },
  hat: {
    crown: 35,
    part: group(
      cel('M-15,-13L-12,-34L1,-31L12,-35L17,-14Z', 'cloth'),
      cel('M-15,-21L16,-22L17,-13H-15Z', 'main', 2),
      cel('M-35,-6Q-10,-20 38,-16Q22,-4 -35,-6Z', 'cloth', 2),
      cel('M-10,-18Q-24,-22 -28,-34Q-13,-32 -8,-20Z', 'trim', 1),
    ),
  },
  helmet: {
    crown: 28,
    part: group(
      cel('M-19,10Q-24,-27 1,-27Q19,-26 20,-12L25,-8H-6L-8,11Z', 'trim'),
      cel('M-4,-27h9l6,19h-9Z', 'main', 1),
      cel(oval(-14, 0, 5.5), 'gun', 2),
    ),
  },
  horns: {
    crown: 39,
    part: group(
      cel('M10,-20Q29,-19 29,-38Q42,-14 16,-9Z', 'bone', 3),
      cel('M-18,8Q-22,-26 1,-26Q19,-25 19,-8L8,-4L-6,-9L-8,10Z', 'gun'),
      cel('M-8,-19Q-30,-19 -29,-39Q-46,-12 -13,-7Z', 'bone', 3),
      cel('M2,-27h7l2,21l-4,3l-3,-4Z', 'main', 1),
      rivets([-13, 3]),
    ),
  },
};

const MASKS: Partial<Record<Look['mask'], Part>> = {
  none: NOTHING,
  bandana: group(cel('M-14,3L8,3L19,4L17,17L7,31L-13,14Z', 'main'), flat('M0,9l3,11l2,-10ZM10,10l2,10l3,-11Z', 'trim')),
  goggles: group(cel('M-15,-7H17V1H-15Z', 'leather', 1), lens(1, -3, 5.6), lens(14, -3, 4.6)),
  respirator: group(
    cel('M-12,5L8,2L19,7L19,19L8,25L-7,18Z', 'gun', 3),
    cel(oval(11, 15, 7), 'metal', 2),
    stroke('M8,11v8m3,-9v10m3,-9v8', 'ink', 1.4),
    cel(oval(-6, 17, 6), 'brass', 2),
  ),
  gasmask: group(
    cel('M-9,-11L17,-11L19,8L15,22L3,23L-9,9Z', 'rubber', 3),
    lens(1, -2, 5.4),
    lens(14, -2, 4.4),
    cel('M4,9L17,7L23,23L9,27Z', 'metal', 3),
    stroke('M7,16l12,-3m-10,8l12,-3'),
  ),
  skull: group(
    cel('M-10,-14Q4,-21 17,-13L19,5L15,9V21H0L-1,10L-10,5Z', 'bone', 3),
    flat('M-6,-7L6,-3L3,4L-5,2ZM10,-3L18,-7L17,2L12,3ZM8,4l3,6h-6Z', 'ink'),
    stroke('M3,14v7m4,-7v7m4,-7v7'),
    flat(oval(0, -1, 2) + oval(14, -1, 1.7), 'eye'),
  ),
  jaw: group(
    cel('M-13,5L-3,11L0,5L4,11L8,5L12,11L17,4L20,16L13,26L-4,24Z', 'metal', 3),
    stroke('M3,16v6m5,-6v7m5,-7v6'),
    lens(1, -2, 3.4),
  ),
  beard: group(
    cel('M-12,3L-3,9L8,7L17,7L18,22L8,35L-6,25Z', 'hair', 4),
    stroke('M3,14h10', 'ink', 2.4),
    stroke('M3,20l2,7m6,-7l-1,7', 'hairLine', 1.2),
    lens(13, -3, 4.2),
  ),
};

export const headOf = ({ hair, mask }: Look) => group(FACE, MASKS[mask] ?? NOTHING, HAIR[hair]?.part ?? NOTHING);
export const crownOf = ({ hair }: Look) => HAIR[hair]?.crown ?? 22;
