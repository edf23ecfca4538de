import { oval } from '../../paint';
import { at, cel, cord, fine, flat, group, scales, stroke } from '../drawing/parts';
import { BANDOLIER, type Cut, highBoot, TRUNK } from './cut';

const SERPENT = group(
  cord('M2,-6Q-8,-8 -6,-2Q-4,1 2,1Q8,3 4,7Q0,9 -7,7', 'trim', 3),
  flat('M0,-10L6,-10L11,-5L2,-3Z', 'trim', 1.2),
  flat(oval(5, -7, 1.1), 'ink'),
);

export const VIPER: Cut = {
  emblem: SERPENT,
  pauldron: (paint) =>
    group(
      cel('M-16,6L8,6L-1,18L-13,23Z', 'trim', 2),
      cel('M-18,0L12,1L2,12L-18,17Z', paint, 3, fine(scales(-20, 4, 32, 14, 6, 'lining'))),
      cel('M-25,6Q-18,-14 1,-14Q14,-12 14,1Q-2,12 -25,6Z', paint, 4),
      at(-3, -3, 0, SERPENT, 0.75),
    ),
  unarmoured: group(
    cel(TRUNK, 'trim', 8),
    cel('M-30,-48L-12,-59L-2,-40L-3,-4H-19L-22,-22Z', 'main', 6),
    cel('M29,-48L15,-59L11,-40L13,-4H20L26,-24Z', 'main', 3),
    BANDOLIER,
  ),
  collar: cel(
    'M-17,-63Q2,-55 20,-62L22,-53Q12,-42 2,-42Q-12,-46 -20,-54Z',
    'trim',
    3,
    stroke('M-14,-56Q2,-46 18,-54', 'trimDark'),
  ),
  streamer: group(
    cel('M0,0Q-18,2 -28,14Q-36,22 -50,22L-44,27L-48,33Q-28,32 -20,20Q-12,10 0,9Z', 'main', 3),
    cel(
      'M0,-4Q-14,-14 -30,-7Q-44,-1 -60,-9L-55,-1L-62,4Q-44,11 -29,4Q-14,-2 0,7Z',
      'trim',
      3,
      stroke('M-44,-8l-2,18M-51,-8l-2,18', 'main', 3),
    ),
  ),
  loincloth: cel('M-8,0H13L12,26L3,42L-7,26Z', 'main', 4, fine(scales(-10, 5, 24, 36, 7, 'lining'))),
  shin: highBoot('leather', 'hide'),
  kneePad: cel('M-7,-6L3,-13L10,-5L8,5L2,15L-6,5Z', 'main', 3),
  cuff: 'trim',
};
