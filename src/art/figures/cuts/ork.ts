import { quad } from '../../paint';
import { at, cel, flat, group, NOTHING, repeat, rivets, spike, stroke } from '../drawing/parts';
import { BARE_CHEST, type Cut, highBoot } from './cut';

const GLYPH = group(
  flat('M-9,-3L-12,-12L-4,-8H4L12,-12L9,-3L10,9H-10Z', 'trim', 1.5),
  flat('M-7,-4l5,2l-4,2ZM7,-4l-5,2l4,2ZM-7,2l3,4l2,-4l2,4l2,-4l2,4l3,-4v5H-7Z', 'ink'),
);

const chequers = (x: number, y: number, count: number) =>
  group(
    flat(quad(x, y, count * 10, 10), 'trim'),
    repeat(count, (pair) => flat(quad(x + pair * 10, y, 5, 5) + quad(x + pair * 10 + 5, y + 5, 5, 5), 'ink')),
  );

export const ORK: Cut = {
  emblem: GLYPH,
  pauldron: (paint) =>
    group(
      cel('M-13,-9Q-24,-14 -22,-27Q-15,-17 -5,-14Z', 'bone', 2),
      cel('M-22,10L-17,-10L4,-15L14,-7L12,5Z', paint, 4, at(0, 0, -8, chequers(-24, -2, 4))),
      rivets([-12, -7], [4, -10]),
    ),
  unarmoured: group(
    BARE_CHEST,
    cel('M-22,-53L-13,-57L-8,-38H15L18,-56L25,-52L25,-24L19,0H-18L-22,-24Z', 'leather', 6),
    cel('M-12,-27L17,-29L19,-9L3,-4L-11,-8Z', 'main', 4),
    at(3, -16, 0, GLYPH, 0.75),
  ),
  shoulders: [0.85, 0],
  collar: NOTHING,
  loincloth: group(cel('M-11,0H15L16,24L11,20L7,28L2,21L-3,28L-7,20L-12,25Z', 'main', 4, chequers(-13, 6, 3))),
  shin: group(highBoot('leather', 'gun'), stroke('M-9,24h18', 'ink', 2)),
  kneePad: group(spike(6, 0, 80, 12), cel('M-8,-9L9,-10L10,8L-7,10Z', 'gun', 3), rivets([-4, -5], [-3, 6])),
  cuff: 'gun',
};
