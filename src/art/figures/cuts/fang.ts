import { oval } from '../../paint';
import { at, cel, flat, group, lens, repeat, spike, stroke } from '../drawing/parts';
import { BARE_CHEST, type Cut, wraps } from './cut';

const BLOODY_FANG = group(
  flat('M-7,-9Q0,-12 7,-9Q7,3 -2,11Q-1,2 -7,-9Z', 'trim', 1.5),
  flat('M-3,-1L0,1L2,-2L5,0Q3,7 -2,11Q-1,4 -3,-1Z', 'blood'),
);

export const FANG: Cut = {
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
    BARE_CHEST,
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
  slight: true,
  loincloth: group(cel('M-9,0H14L15,30L9,25L4,37L-1,26L-9,33Z', 'main', 4), at(3, 15, 0, BLOODY_FANG, 0.72)),
  shin: wraps('bone'),
  kneePad: group(spike(7, -1, 78, 14), cel('M-8,-8L2,-11L10,-7L9,6L1,12L-8,6Z', 'main', 3)),
  cuff: 'gun',
  grafts: ['bionic-arm', 'bionic-leg'],
};
