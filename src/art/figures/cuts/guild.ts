import { oval } from '../../paint';
import { at, cel, cord, flat, group, NOTHING, repeat, stroke } from '../drawing/parts';
import { type Cut, highBoot, TRUNK } from './cut';

const COIN = group(
  flat(oval(0, 0, 9.5), 'trim', 1.5),
  stroke(oval(0, 0, 6.4), 'trimDark', 1.2),
  flat('M0,-4.6L4,0L0,4.6L-4,0Z', 'ink'),
);

export const GUILD: Cut = {
  emblem: COIN,
  // An epaulette.
  pauldron: (paint) =>
    group(
      cel(
        'M-17,-5L5,-3L3,11L-19,10Z',
        'trim',
        2,
        stroke('M-14,-3v14m4.4,-14v14m4.4,-14v14m4.4,-14v14', 'trimDark', 1.3),
      ),
      cel('M-19,-4Q-18,-12 -6,-12L14,-12V-5Q-6,3 -19,-4Z', paint, 2, stroke('M-19,-4Q-6,3 14,-5', 'trim', 4)),
    ),
  unarmoured: group(
    cel(TRUNK, 'main', 8),
    cel('M-8,-52H17L13,-4H-3Z', 'cloth', 3),
    repeat(4, (frog) => cord(`M${frog - 6},${frog * 9 - 42}H${15 - frog}`, 'trim', 1.8)),
  ),
  sleeve: 'main',
  shoulders: [0.9, 0.75],
  collar: group(
    cel('M-12,-66L3,-58L17,-66L18,-54L4,-49L-13,-54Z', 'main', 2, stroke('M-12,-64L3,-56L17,-64', 'trim', 2.6)),
    cord('M-16,-52Q4,-30 22,-52', 'trim', 1.8),
    at(4, -38, 0, COIN, 0.62),
  ),
  loincloth: group(
    cel('M-20,0H1L-4,24L-27,21Z', 'main', 4, stroke('M0,0L-5,22L-27,19', 'trim', 3)),
    cel('M6,0H21L28,19L11,23Z', 'main', 3, stroke('M7,0L12,21L28,17', 'trim', 3)),
  ),
  shin: group(highBoot('rubber', 'rubber'), stroke('M-10,10L10,8', 'trim', 2)),
  kneePad: NOTHING,
  boot: 'rubber',
  cuff: 'trim',
  glove: 'white',
};
