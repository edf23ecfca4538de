import { oval } from '../../paint';
import { FLAME, SEAL } from '../drawing/ornaments';
import { at, cel, flat, group, repeat } from '../drawing/parts';
import { type Cut, TRUNK, wraps } from './cut';

const PYRE = group(flat(oval(0, 0, 10), 'trim', 1.4), at(0, 8, 0, FLAME, 0.72));

export const REBORN: Cut = {
  emblem: PYRE,
  pauldron: (paint) =>
    group(
      cel(
        'M-20,14Q-19,-12 1,-13Q14,-12 14,2L8,10Q-6,17 -20,14Z',
        paint,
        4,
        flat('M-22,16V6l5,3l2,-9l5,8l4,-10l4,8l5,-7l2,6l9,-4V16Z', 'trim'),
      ),
      at(-12, 9, 6, SEAL, 0.8),
    ),
  unarmoured: group(cel(TRUNK, 'main', 8), cel('M-8,-56H15L13,0H-6Z', 'trim', 3), at(3, -16, 0, FLAME, 0.7)),
  sleeve: 'main',
  collar: group(
    cel('M-20,-61Q2,-52 22,-62L25,-50Q4,-36 -23,-50Z', 'trim', 3),
    repeat(7, (bead) => flat(oval(-14 + bead * 5.6, -52 + Math.sin(bead * 0.52) * 12, 2.6), 'bone', 1.2)),
  ),
  loincloth: group(
    cel('M-19,0H20L27,34L15,39L-14,40L-28,34Z', 'main', 6),
    cel('M-6,0H13L14,44L4,50L-7,44Z', 'trim', 3),
    at(3.5, 40, 0, FLAME, 0.75),
    at(18, 6, -8, SEAL),
  ),
  shin: wraps('bone'),
  kneePad: cel('M-7,-6L2,-12L9,-6V8H-7Z', 'brass', 3),
  cuff: 'trim',
};
