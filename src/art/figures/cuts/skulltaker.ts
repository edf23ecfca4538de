import { SKULL } from '../drawing/ornaments';
import { at, cel, flat, group, repeat, stroke } from '../drawing/parts';
import { BARE_CHEST, type Cut } from './cut';

const RED_HAND = flat(
  'M-5,10L-7,2L-12,-3L-9,-5L-6,-2L-7,-10H-4L-2,-3L-1,-12H2L2,-3L5,-10L8,-9L6,-1L10,-5L12,-3L6,5L4,10Z',
  'trim',
);

const PELT_EDGE = 'M-21,-4L-26,8L-19,7L-20,19L-12,13L-8,22L-3,12L5,15L6,6L15,4L10,-12H-8Z';

export const SKULLTAKER: Cut = {
  emblem: RED_HAND,
  pauldron: (paint) =>
    group(
      cel(PELT_EDGE, 'fur', 4),
      cel('M-12,-7Q-28,-10 -26,-28Q-19,-15 -5,-14Z', 'bone', 2),
      cel('M-16,2Q-19,-15 -2,-15Q13,-15 12,0L6,4V11H-10V5Z', paint, 4, flat('M-2,-16h7l-1,9l-3,-3l-2,4Z', 'trim')),
      flat('M-13,-5l8,2l-2,6l-6,-1ZM0,-3l8,-2v7l-6,1ZM-3,3l2,4h-4Z', 'ink'),
      stroke('M-6,8v3m4,-3v3m4,-3v3', 'ink', 1.2),
    ),
  unarmoured: group(
    BARE_CHEST,
    flat('M-12,-54H18L16,-40L13,-43L12,-26L8,-38L4,-33L2,-16L-2,-36L-6,-30L-7,-42Z', 'trim'),
    stroke('M-18,-26l9,7m-10,-1l8,6M23,-26l-8,7', 'trim', 2.4),
  ),
  shoulders: [0.95, 0],
  collar: group(
    stroke('M-14,-57Q4,-36 21,-56', 'ink', 2.4),
    repeat(4, (bone) =>
      at([-10, -4, 12, 17][bone], bone % 3 ? -48 : -52, 36 - bone * 24, flat('M-2.4,0h4.8L0,11Z', 'bone', 1.4)),
    ),
    at(4, -41, 0, SKULL, 0.66),
  ),
  loincloth: group(
    cel('M-20,0H21L26,19L18,15L14,23L-10,22L-15,16L-26,21Z', 'fur', 4),
    cel('M-7,0H13L14,34L9,29L5,42L0,30L-7,36Z', 'main', 4, flat('M-8,27l5,-5l3,5l5,-7l4,6l6,-4V44H-8Z', 'trim')),
    at(3, 13, 0, RED_HAND, 0.62),
    at(22, 17, -14, SKULL, 0.85),
  ),
  shin: group(
    cel('M-11,12L-5,9L0,12L6,8L12,12L13,33L7,30L3,36L-3,31L-12,35Z', 'fur', 4),
    stroke('M-11,17L12,24M-11,26L12,17', 'trim', 2.2),
  ),
  kneePad: at(2, 2, 0, SKULL, 0.95),
  cuff: 'trim',
  glove: 'trim',
};
