import { quad } from '../../paint';
import { at, cel, cord, flat, group, NOTHING, repeat, rivets, stroke } from '../drawing/parts';
import { type Cut, highBoot } from './cut';

const CROSSED_PICKS = repeat(2, (side) =>
  at(0, 1, side * 76 - 38, group(cord('M0,10V-8', 'bone', 1.8), flat('M-8,-5Q0,-14 8,-5Q0,-8 -8,-5Z', 'white', 1.4))),
);

export const FIREBEARD: Cut = {
  emblem: CROSSED_PICKS,
  pauldron: (paint) =>
    group(
      cel('M-19,8L-19,-5L-10,-14H6L14,-6V4Z', paint, 4),
      cel('M-21,4L14,0V7L-20,12Z', 'trim', 2),
      at(-3, -5, 0, CROSSED_PICKS, 0.62),
      rivets([-15, 7.5], [-3, 6], [9, 4.5]),
    ),
  unarmoured: group(
    cel('M-20,0Q-28,-16 -24,-28L-30,-48L-12,-58H14L29,-48L27,-28Q30,-14 21,0Z', 'trim', 8),
    cord('M-13,-55L-10,-34M19,-55L17,-34', 'main', 4.4),
    cel('M-14,-38H20Q28,-16 21,0H-19Q-22,-16 -14,-38Z', 'main', 6, stroke('M-22,-14H28', 'white', 3.4)),
  ),
  shoulders: [0.8, 0],
  collar: NOTHING,
  loincloth: group(
    cel('M-14,0H18L17,22L2,27L-13,22Z', 'hide', 4),
    cord('M28,7q8,4 0,11', 'metal', 2),
    cel(quad(17, 3, 12, 19), 'metal', 3, stroke('M17,8h12m-12,10h12', 'brass', 2.4)),
  ),
  shin: highBoot('leather', 'fur'),
  kneePad: cel('M-8,-6L-3,-11H6L11,-6V6L6,11H-3L-8,6Z', 'main', 3, stroke('M-8,0H11', 'white', 3)),
  cuff: 'main',
  glove: 'hide',
};
