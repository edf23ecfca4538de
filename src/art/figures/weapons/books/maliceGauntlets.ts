// Fighting gear, which is worn on both hands.
import { oval } from '../../../paint';
import type { Paint } from '../../drawing/colours';
import { FLAME } from '../../drawing/ornaments';
import { at, cel, cord, lens, type Part, repeat, rivets, shine, spike, stroke } from '../../drawing/parts';
import { arcs, box, type Drawing, drawing, gauntlet, holes } from '../fittings';

/** Beside a power fist. */
const SIZE = 0.74;

const fingers = (paint: Paint) => repeat(4, (finger) => box(18, -17 + finger * 8.6, 11, 8, paint));

function gear(reach: number, paint: Paint, ...parts: Part[]): Drawing {
  const { part, use } = gauntlet(reach, paint, ...parts);
  return { ...drawing(reach * SIZE, 0, at(-4, 0, 0, part, SIZE)), use };
}

export const DRAWINGS = {
  'armoured-gear': gear(30, 'metal', fingers('gun'), box(-20, -14, 6, 28, 'main'), rivets([4, -10], [4, 10], [13, 0])),
  'brass-knuckles': gear(
    40,
    'leather',
    repeat(4, (finger) => spike(29, -13.5 + finger * 9, 90, 11)),
    repeat(4, (finger) => cel(oval(23, -13.5 + finger * 9, 8, 5.5), 'gold', 2)),
    box(12, -19, 6, 38, 'brass'),
  ),
  'blade-gear': gear(
    66,
    'rubber',
    fingers('gun'),
    cel('M2,-13H44L68,-2L44,9H2Z', 'edge', 3, stroke('M10,-2H50', 'gun', 2)),
    box(-4, -15, 13, 26, 'main'),
  ),
  'duelling-gear': gear(
    40,
    'main',
    repeat(2, (piston) => box(-18, -21 + piston * 35, 46, 7, 'metal')),
    box(25, -22, 13, 44, 'brass'),
    cel(oval(7, 0, 8), 'gold', 2),
    stroke('M7,0l4,-5', 'ink', 2),
  ),
  'shock-gear': gear(
    42,
    'rubber',
    fingers('rubber'),
    stroke('M-18,-5H0l6,-6H18M-18,5H0l6,6H18', 'plasma', 2.6),
    repeat(2, (prong) => box(26, -14 + prong * 21, 14, 7, 'brass')),
    shine(34, 0, 26, 'plasma'),
    arcs('M42,-11l7,5l-7,5l8,5l-8,6'),
  ),
  'blast-gear': gear(
    42,
    'hazard',
    repeat(3, (shell) => box(-22 + shell * 8, -22, 6, 16, 'blood')),
    repeat(2, (barrel) => box(12, -16 + barrel * 18, 26, 14, 'gun')),
    box(34, -19, 7, 38, 'brass'),
    holes(18, -9, 2, 8),
    holes(18, 9, 2, 8),
  ),
  'power-gear': gear(
    36,
    'gold',
    fingers('power'),
    cel('M-22,-13L-30,-26L-6,-13Z', 'gold', 2),
    shine(22, 0, 30, 'plasma'),
    lens(6, 0, 7, 'plasma'),
    arcs('M30,-18l7,-6l1,8l8,-1M32,12l9,1l-3,8'),
  ),
  'force-gear': gear(
    36,
    'bone',
    fingers('gold'),
    shine(14, 0, 34, 'warp'),
    cord(oval(7, 0, 11), 'gold', 2),
    lens(7, 0, 6, 'warp'),
    stroke('M-19,-7l5,14l5,-14', 'warp', 2.4),
  ),
  ifrit: gear(
    52,
    'blood',
    at(-6, -14, -50, FLAME, 1.1),
    shine(14, 0, 38, 'heat'),
    repeat(3, (claw) => at(18, -12 + claw * 12, claw * 10 - 10, cel('M0,-5H14Q28,-4 35,7Q20,2 0,5Z', 'bone', 2))),
    cel('M-4,-16Q-14,-34 8,-36Q-2,-28 8,-18Z', 'rubber', 2),
    stroke('M-18,6l6,-5l5,7l7,-2M12,10l5,6', 'heat', 2.2),
    lens(7, -3, 6, 'heat'),
    stroke('M7,-8v10', 'ink', 2.2),
  ),
} satisfies Record<string, Drawing>;
