import { at, cel, fine, flat, group, repeat, scales, stroke } from '../drawing/parts';
import { type Cut, TRUNK, wraps } from './cut';

const STARING_EYE = group(flat('M-11,0Q0,-12 11,0Q0,12 -11,0Z', 'trim', 1.5), flat('M0,-6Q4,0 0,6Q-4,0 0,-6Z', 'ink'));

export const GORGON: Cut = {
  emblem: STARING_EYE,
  pauldron: (paint) =>
    group(
      cel('M-16,0L10,0L6,20L0,13L-6,28L-11,16L-21,25Z', 'mainDark', 3),
      cel(
        'M-19,10Q-17,-12 2,-13Q14,-11 14,0L6,9L1,5L-5,14L-10,7Z',
        paint,
        4,
        fine(scales(-20, -9, 34, 22, 7, 'lining')),
      ),
    ),
  unarmoured: group(
    cel(TRUNK, 'cloth', 8, stroke('M-24,-30L24,-16M-22,-20L22,-8M-22,-8L26,-30', 'mainDark', 4)),
    at(
      4,
      -26,
      32,
      repeat(3, (dart) => cel(`M${dart * 8 - 10},-8h4v12l-2,6l-2,-6Z`, 'edge', 1)),
    ),
  ),
  sleeve: 'cloth',
  shoulders: [0.9, 0.7],
  collar: group(
    cel(
      'M-22,-62Q2,-52 23,-63L28,-49L20,-41L16,-45L6,-30L-3,-43L-10,-37L-14,-45L-26,-48Z',
      'main',
      4,
      stroke('M-18,-54Q4,-42 22,-55', 'lining', 2),
    ),
    at(6, -43, 0, STARING_EYE, 0.6),
  ),
  loincloth: group(
    cel('M-19,0H20L24,24L16,18L12,38L5,26L-3,44L-8,24L-17,33L-18,19L-25,24Z', 'mainDark', 5),
    stroke('M-4,6L-3,28M10,6L11,24', 'lining', 2),
  ),
  shin: wraps('mainDark'),
  kneePad: cel('M-6,-5L2,-10L9,-4L2,11Z', 'main', 3),
  boot: 'rubber',
  cuff: 'main',
  glove: 'gun',
};
