import { oval, quad } from '../../paint';
import { FLAME } from '../drawing/ornaments';
import { at, cel, cord, flat, group, lens, repeat, rivets, shine, spike, stroke } from '../drawing/parts';
import type { Top } from './hair';

const LAW_HELM = group(
  cel('M-20,17Q-26,-27 1,-27Q20,-27 21,-8L21,6L12,4L9,8L5,4L-2,7L-2,21L-9,22Z', 'main'),
  flat('M-9,-10L9,-6L22,-10V2L12,1L9,4L6,1L-7,2Z', 'ink'),
  flat('M-5,-6L9,-3L20,-6.4V-2L9,0.6L-4,-1.4Z', 'eye'),
  shine(9, -2, 17, 'eye'),
  stroke('M-10,-12L9,-8L21,-12', 'trim', 2.4),
  cel(oval(-14, 4, 5), 'gun', 2),
);

const ANTLER = cord('M0,0Q-16,-3 -20,-20M-9,-3L-7,-16M-15,-8L-28,-10', 'bone', 3.8);

const CANDLE = group(cel('M-3,0V-11H3V-4l1,4Z', 'white', 2), at(0, -11, 0, FLAME, 0.42));

export const HEADGEAR = {
  hood: {
    crown: 31,
    part: group(
      cel('M23,-9Q16,-30 -4,-30L-29,-30L-23,-17Q-28,4 -22,22L6,29L-6,12Q-12,-6 -2,-11Q10,-14 23,-9Z', 'main'),
      stroke('M20,-12Q8,-17 -4,-14Q-15,-7 -9,12L-1,24', 'trim', 2),
    ),
  },
  ratskin: {
    crown: 37,
    part: group(
      cord('M-22,18Q-40,22 -36,38Q-33,46 -42,50', 'blush', 2.6),
      cel(oval(6, -30, 6.4, 7), 'blush', 2),
      flat('M22,-12l2,10l3,-10ZM27,-12l2,8l3,-9Z', 'white', 1.4),
      cel(
        'M37,-16Q20,-29 0,-29Q-22,-28 -24,-6L-29,6L-24,7L-28,22L-19,19L-14,27L-8,12Q-11,-5 -3,-10L33,-11Z',
        'fur',
        5,
        stroke('M-18,-8l-2,8M-15,6l-2,8M2,-25l8,1', 'ink', 1.2),
      ),
      cel(oval(-11, -28, 8, 8.6), 'fur', 2, flat(oval(-10, -27.5, 4.6, 5.4), 'blush')),
      flat(oval(37, -15, 3), 'blush', 1.4),
      lens(13, -19, 2.6, 'laser'),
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

  cowl: {
    crown: 37,
    under: group(
      flat('M-12,-16H19L18,7L8,4L-10,8Z', 'ink'),
      flat('M-3,-4L6,-0.6L4,2L-2,0.6ZM10,-0.6L17,-4L16.4,0.6L11,2Z', 'eye'),
      shine(7, 0, 15, 'eye'),
    ),
    part: group(
      cel(
        'M26,-3Q24,-26 4,-31L-14,-38L-16,-28Q-37,-14 -34,10Q-30,26 -16,30L8,30L-7,14Q-11,-4 -1,-10Q12,-16 26,-3Z',
        'main',
        7,
        stroke('M-14,-22Q-28,-8 -23,14', 'lining', 2),
      ),
      stroke('M23,-8Q11,-18 -2,-13Q-14,-6 -10,14L1,27', 'trim', 1.8),
    ),
  },
  mitre: {
    crown: 43,
    part: group(
      cel('M-17,-12H-7L-9,26L-16,22L-24,28Z', 'trim', 3),
      cel('M-15,-13L-20,-28Q-12,-38 2,-44Q15,-38 21,-28L17,-13Z', 'main', 6, flat('M-3,-45h12v34h-12Z', 'trim')),
      at(3, -19, 0, FLAME, 0.66),
      cel('M-17,-17H19V-10H-17Z', 'brass', 2),
    ),
  },
  candles: {
    crown: 38,
    part: group(
      repeat(3, (wick) => at(-12 + wick * 13, wick === 1 ? -20 : -16, wick * 8 - 8, CANDLE)),
      cel('M-18,-19Q0,-22 18,-19V-11Q0,-14 -18,-10Z', 'gun', 2),
      flat('M-2,-21h7v8l-2,3l-2,-6l-3,2Z', 'white', 1),
    ),
  },
  cap: {
    crown: 33,
    part: group(
      cel('M-16,-12H-8L-10,-1H-16Z', 'hair', 2),
      cel('M-16,-16L-25,-23Q-4,-31 22,-34L24,-28L17,-16Z', 'main', 4),
      cel('M-17,-18L18,-20V-11L-16,-10Z', 'trim', 2),
      cel('M-4,-12L18,-14L28,-7Q10,-5 -4,-12Z', 'rubber', 2),
      flat('M11,-30l4,4l-4,5l-4,-5Z', 'gold', 1.2),
    ),
  },
  hardhat: {
    crown: 31,
    part: group(
      cel('M-19,-11Q-20,-31 1,-31Q19,-31 20,-12Z', 'main', 5, stroke('M-6,-31Q-11,-22 -10,-11', 'lining', 2)),
      cel('M-26,-8L-20,-14H22L28,-9Z', 'main', 2),
      cel(oval(13, -22, 8), 'gun', 2),
      lens(14.5, -22, 5.2),
    ),
  },
  pot: {
    crown: 38,
    part: group(
      spike(0, -25, 0, 14),
      cel('M-21,2Q-22,-27 0,-27Q19,-27 21,-10L-7,-10L-10,3Z', 'gun', 5, flat('M-20,-22l10,2l3,-8h-14Z', 'rust')),
      cel('M-20,-16H22V-9H-21Z', 'main', 2),
      rivets([-12, -12.5], [0, -12.5], [13, -12.5]),
    ),
  },
  visor: {
    crown: 31,
    part: group(cel('M-16,-18Q-10,-34 12,-31L14,-20Z', 'trim', 2), LAW_HELM, flat(quad(6, -21, 7, 7), 'trim', 1.2)),
  },
  crest: {
    crown: 41,
    part: group(
      LAW_HELM,
      cel(
        'M6,-16L-8,-23L-12,-28L-16,-30L-21,-40L1,-31L6,-35L11,-31L29,-40L26,-30L22,-28L19,-23Z',
        'gold',
        3,
        stroke('M-12,-28l12,2M22,-28l-10,2', 'ink', 1.2),
      ),
      flat(oval(6, -25, 3), 'eye', 1.2),
    ),
  },
  antlers: {
    crown: 42,
    part: group(
      cel('M-8,-18L-24,-14L-22,-6L-30,4L-23,5L-27,20L-13,11L-9,-4Z', 'hair', 4),
      at(10, -21, 0, ANTLER, -1),
      cel('M-18,-8Q-19,-28 2,-28Q16,-27 20,-18L29,-12L27,-7L22,-10L19,-5L16,-10L-6,-11Z', 'bone', 4),
      flat('M2,-22l9,4l-7,3Z', 'ink'),
      at(-8, -21, 0, ANTLER),
    ),
  },
} satisfies Record<string, Top>;
