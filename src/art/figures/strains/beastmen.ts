// Goat-headed, hoofed and shaggy.
import { oval } from '../../paint';
import { BARE_CHEST, type Cut } from '../cuts/cut';
import { hideOf, skinOf } from '../drawing/colours';
import { fangs, glare, horn } from '../drawing/features';
import { SKULL } from '../drawing/ornaments';
import { blob, tube } from '../drawing/outlines';
import { at, cel, cord, flat, group, NOTHING, type Part, repeat, rivets, spike, stroke } from '../drawing/parts';
import { RAGS } from './blighted';
import { chaosStar } from './cultists';
import type { Strain } from './strain';

const MANE = cel(
  'M6,-22L-12,-27L-11,-20L-27,-17L-21,-9L-33,2L-23,4L-30,20L-18,16L-17,31L-6,22L4,20Z',
  'peltDark',
  5,
  stroke('M-16,-8l-5,9M-13,6l-4,10', 'peltLine', 1.6),
);

const goatHead = (behind: Part, before: Part) =>
  group(
    behind,
    MANE,
    cel('M8,18L26,16L22,28L17,25L14,40L9,27L4,29Z', 'peltDark', 3),
    cel(
      blob('-13,2 -11,-15 3,-21 15,-15 22,-4 34,3 35,13 26,21 8,21 -7,14'),
      'pelt',
      5,
      flat(blob('14,-14 24,-4 38,2 36,22 16,22 19,6'), 'belly'),
    ),
    flat('M9,11Q22,15 34,11L28,18Q16,19 9,11Z', 'maw', 1.5),
    fangs(15, 13, 3, 5, 5),
    flat('M28,2L35,3L34,8L30,7Z', 'ink'),
    cord(oval(33, 11, 3.6), 'gold', 1.3),
    glare(8, -5, 0.95),
    cel('M-8,-6Q-20,-8 -29,3Q-16,8 -7,2Z', 'pelt', 2, flat('M-11,-2L-23,2L-11,2Z', 'gum')),
    before,
  );

const HOOF = group(
  cel('M-8,3H9L16,15H-9Z', 'rubber', 3, stroke('M7,6l3,9', 'ink', 2)),
  cel('M-8,-8H8L12,5L6,2L3,8L-2,3L-7,8L-12,4Z', 'belly', 2),
);

const SHAGGY: Partial<Cut> = {
  ...RAGS,
  foot: HOOF,
  shin: cel('M-10,-2H11L9,14L5,11L2,20L-3,14L-16,27L-12,15L-17,14Z', 'pelt', 4),
  cuff: 'main',
  collar: cel('M-22,-60L20,-62L24,-50L16,-48L14,-38L7,-43L2,-30L-4,-42L-12,-37L-14,-47L-26,-46Z', 'peltDark', 4),
  loincloth: group(
    cel('M-20,0H21L25,17L17,13L15,36L7,29L2,40L-4,28L-11,34L-12,14L-24,18Z', 'main', 5),
    at(2, 17, 0, chaosStar('trim', 9)),
  ),
};

const TAIL = { drape: cel(tube('-14,0,4 -34,6,3.4 -42,24,3 -46,36,7 -50,52,1'), 'peltDark', 3) };
const furred = (pelt: string, belly: string, skin: string) => ({
  ...hideOf(pelt, belly),
  ...skinOf(skin),
  cloth: pelt,
});

export const BEASTMAN: Strain = {
  physique: { size: 1.02, girth: 1.08, legs: 0.92, trunk: 1, arms: 1.08, stoop: 11, head: { x: 10, y: -75 } },
  paints: { ...furred('#96643a', '#e3cda0', '#c8915c'), eye: '#ffd23a' },
  crown: 38,
  head: goatHead(
    cel(tube('11,-16,5 12,-31,4.4 3,-42,3 -8,-45,1'), 'scrap', 3),
    cel(
      tube('0,-16,6.5 -5,-32,6 -19,-40,4.4 -33,-35,2.6 -39,-26,1'),
      'bone',
      4,
      stroke('M-10,-22l13,-2M-13,-28l10,-7M-20,-33l3,-11M-27,-33l-2,-9', 'leather', 1.5),
    ),
  ),
  back: TAIL,
  cut: { ...SHAGGY, unarmoured: group(BARE_CHEST, cord('M-22,-46L20,-6', 'main', 6)) },
};

export const BEASTMAN_CHAMPION: Strain = {
  physique: { size: 1.16, girth: 1.3, legs: 0.92, trunk: 1.08, arms: 1.08, stoop: 9, head: { x: 11, y: -80 } },
  paints: { ...furred('#5b5560', '#e8e2d4', '#9a8a8c'), eye: '#ff5a2e' },
  crown: 42,
  head: goatHead(
    cel(tube('10,-14,6 28,-22,6 37,-36,4 31,-53,1'), 'bone', 3, stroke('M20,-27l6,12', 'gold', 4)),
    group(
      cel(tube('-2,-16,7 -24,-24,7 -35,-39,4.6 -28,-57,1'), 'bone', 4, stroke('M-16,-31l-6,16', 'gold', 4)),
      cel('M-7,-20L8,-25L18,-15L27,-1L20,-1L12,-12L-6,-12Z', 'brass', 3),
      horn(7, -22, 14, 15, -3.4),
      cel(tube('-6,-6,6 -19,-6,6 -23,8,5 -13,17,3.6 -3,12,1'), 'bone', 3, stroke('M-16,-13v12M-29,4l12,1', 'leather')),
    ),
  ),
  back: TAIL,
  growth: group(cord('M-26,-30L-42,-82', 'wood', 3), at(-43, -80, -14, SKULL, 1.05)),
  cut: {
    ...SHAGGY,
    cuff: 'brass',
    shoulders: [1.15, 0.8],
    pauldron: () =>
      group(
        repeat(2, (point) => spike(-13 + point * 11, -6 - point * 5, -52 + point * 30, 15)),
        cel('M-20,12Q-20,-12 2,-13Q15,-11 14,4L6,11Z', 'main', 4, stroke('M-20,11L6,10L14,3', 'brass', 5)),
      ),
    kneePad: NOTHING,
    unarmoured: group(
      BARE_CHEST,
      cord('M-22,-46L18,-10M24,-46L-14,-10', 'leather', 4),
      cel(oval(3, -20, 13, 12), 'brass', 4),
      at(3, -17, 0, SKULL, 0.8),
      rivets([-7, -22], [13, -22]),
    ),
  },
};
