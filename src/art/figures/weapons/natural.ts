// Parts of a body that the rules count as weapons. They are drawn on cards, and never in a hand.
import type { Weapon } from '../../../content/items';
import { oval, quad } from '../../paint';
import { hideOf } from '../drawing/colours';
import { fangs, glare, horn, spots } from '../drawing/features';
import { SKULL } from '../drawing/ornaments';
import { blob, tube } from '../drawing/outlines';
import {
  at,
  cel,
  cord,
  flat,
  group,
  lens,
  type Part,
  repainted,
  repeat,
  rivets,
  spike,
  stroke,
} from '../drawing/parts';
import { DRILL } from '../strains/servitor';
import { drawing, warningStripes } from './fittings';

const organ = (pelt: string, ...parts: Part[]) =>
  drawing(
    70,
    0,
    repainted(() => hideOf(pelt, '#d9c49a'), group(...parts)),
  );

const openJaws = (tooth: number) =>
  group(
    flat('M-8,0L44,-16L30,2L44,16Z', 'maw'),
    at(-8, 2, 16, group(fangs(16, 0, 5, 8, -8), cel(blob('-6,-2! 58,0! 50,9 0,12'), 'pelt', 3))),
    at(
      -8,
      0,
      -14,
      group(
        fangs(16, 0, 5, 8.6, 9),
        horn(54, -2, 176, tooth, 3.6, 'white'),
        cel(blob('-12,4 -6,-18 18,-20 36,-13 62,-10 62,0! 10,0'), 'pelt', 4),
        glare(18, -10, 0.9),
      ),
    ),
  );
const drop = (x: number, y: number, size: number, degrees = 0) =>
  at(x, y, degrees, cel('M0,-12Q10,4 0,6Q-10,4 0,-12Z', 'toxic', 2), size);

export const NATURAL = {
  claws: organ(
    '#8f7358',
    repeat(3, (claw) => horn(26, claw * 10 - 10, 72 + claw * 14, 48, 6)),
    cel(tube('-22,2,9 4,0,10 24,0,15'), 'pelt', 5, stroke('M24,-6h16M24,6h16', 'ink', 1.6)),
  ),
  jaws: organ('#8f7358', openJaws(13)),
  'enormous-claws': organ(
    '#8f7358',
    horn(18, -12, 70, 66, 13, 'metal'),
    horn(18, 12, 108, 58, -12, 'metal'),
    cel('M-30,-12L-18,-18H14V18H-18L-30,12Z', 'hazard', 4, warningStripes(-34, 4)),
    cel(quad(10, -22, 13, 44), 'gun', 3),
    lens(25, 0, 5, 'heat'),
  ),
  'bionic-claws': organ(
    '#8f7358',
    cord('M-26,-5H10M-26,5H10', 'metal', 3.4),
    repeat(3, (claw) => horn(26, claw * 10 - 10, 76 + claw * 11, 46, 5.4, 'edge')),
    cel('M-2,-11L28,-17L33,0L28,17L-2,11Z', 'gun', 4),
    cel(quad(-32, -11, 14, 22), 'main', 3),
    lens(15, 0, 5, 'laser'),
  ),
  fists: organ(
    '#b8664e',
    cel(tube('-22,0,13 0,0,17 22,0,15'), 'pelt', 5),
    cel(blob('22,-16 44,-22 62,-16 65,0 62,16 42,21 22,15'), 'pelt', 6, stroke('M46,-9H66M46,0H66M46,9H66', 'ink', 2)),
    cel(tube('28,-12,7 40,-14,6 46,-2,5'), 'pelt', 3),
    cel(quad(8, -20, 13, 40), 'gun', 3),
    rivets([14, -10], [14, 10]),
  ),
  'poison-bite': organ('#c8402e', openJaws(24), drop(62, 10, 0.9), drop(72, -6, 0.6)),
  'venomous-bite': organ('#5aa04a', openJaws(30), drop(58, 22, 0.7)),
  'acidic-bile': organ(
    '#a8a03c',
    at(-20, 0, 0, openJaws(8), 0.75),
    cel(blob('12,0! 36,-6 54,-14 70,-6 70,10 54,14 36,6'), 'hazard', 4, spots('56,-4,4 62,6,2.6 46,3,2', 'toxic')),
    drop(44, 22, 0.6),
  ),
  envelop: organ(
    '#4a7f9c',
    repeat(2, (side) =>
      at(
        24,
        0,
        0,
        cel(
          blob('0,-18! 26,-26 54,-16! 42,-8 44,12! 30,4 20,24! 0,0!'),
          'pelt',
          5,
          stroke('M2,-14Q30,-12 44,12M2,-10Q20,-2 20,24', 'peltLine', 2),
        ),
        side ? -1 : 1,
      ),
    ),
    at(24, 10, 0, SKULL, 1.7),
    cel(blob('6,-28! 16,-22 32,-22 42,-28! 41,-6! 32,-8 24,-2! 16,-8 7,-6!'), 'pelt', 3),
    glare(17, -15, 0.6),
    at(31, -15, 0, glare(0, 0, 0.6), -1),
  ),
  swoop: organ(
    '#5aa04a',
    cord('M-30,-8L-4,2M-24,8L4,16', 'white', 1.6),
    cel(
      'M44,10L30,-22L-12,-26Q4,-16 2,-6Q16,-8 20,4Q32,2 44,10Z',
      'belly',
      4,
      stroke('M30,-22L2,-6M30,-22L20,4', 'peltLine', 2),
    ),
    cord('M44,8L30,-22L-12,-26', 'pelt', 3),
    cel(tube('14,8,2 40,10,8 60,14,7 76,22,1.5'), 'pelt', 3),
    glare(62, 13, 0.6),
    horn(42, 17, 140, 13, 3),
  ),
  'acid-spit': organ(
    '#a9b4c8',
    cel(blob('-28,4! 10,-4 40,-16 62,-12 68,2 56,16 34,13 8,6'), 'toxic', 5, spots('50,-4,5 38,4,3 57,7,2.4', 'flare')),
    drop(18, -17, 0.6, -100),
    drop(12, 19, 0.7, -80),
    drop(78, -15, 0.5, -130),
  ),
  'caustic-spit': organ(
    '#c9b45e',
    cel(blob('-26,-8 -8,-18 10,-8 10,10 -8,18 -26,8'), 'pelt', 4, flat(oval(4, 0, 5, 8), 'maw', 1.6)),
    drop(30, -2, 1.1, -90),
    drop(54, -12, 0.8, -105),
    drop(68, 8, 1.2, -80),
  ),
  'warp-lightning': organ(
    '#d9cfd8',
    cord('M4,0L22,-12L30,6L48,-10L56,8L80,-4M30,6L40,20M48,-10L60,-21', 'warp', 3.4),
    stroke('M4,0L22,-12L30,6L48,-10L56,8L80,-4', 'white', 1.4),
    repeat(3, (finger) => cord(`M-10,0L${6 - Math.abs(finger - 1) * 3},${finger * 11 - 11}`, 'pelt', 4)),
    cel(tube('-30,2,6 -12,0,9'), 'pelt', 3),
  ),
  'mind-lash': organ(
    '#d9cfd8',
    repeat(3, (wave) =>
      cord(
        `M${24 + wave * 17},${-9 - wave * 6}l7,${4 + wave * 3}l-4,${5 + wave * 3}l4,${5 + wave * 3}l-7,${4 + wave * 3}`,
        'warp',
        3,
      ),
    ),
    cel('M-30,0Q-6,-26 18,0Q-6,24 -30,0Z', 'white', 3),
    lens(-5, -1, 8.6, 'warp'),
  ),
  'servo-drill': organ('#b9b7a8', cel(quad(-30, -7, 30, 14), 'gun', 3), at(6, 0, 0, DRILL, 1.5)),
  webs: organ(
    '#6a5548',
    at(
      34,
      0,
      0,
      group(
        repeat(4, (spoke) => at(0, 0, spoke * 45 + 10, cord('M-28,0H28', 'white', 1.2))),
        repeat(16, (strand) =>
          at(0, 0, strand * 45 + 10, cord('M22,0Q16,7 15.6,15.6', 'white', 1.2), strand < 8 ? 1 : 0.55),
        ),
      ),
      1.4,
      0.9,
    ),
    cord('M-28,8Q-16,-4 -4,-4', 'white', 1.6),
  ),
  screech: organ(
    '#5e4c58',
    at(-18, 0, 0, openJaws(10), 0.8),
    repeat(3, (wave) =>
      cord(`M${38 + wave * 13},${-10 - wave * 6}q${9 + wave * 4},${10 + wave * 6} 0,${20 + wave * 12}`, 'plasma', 3),
    ),
  ),
  ram: organ(
    '#8f7358',
    repeat(3, (point) => spike(46 + point * 5, point * 14 - 14, 90, 24)),
    cel('M-26,-14L30,-10V12H-26Z', 'main', 5),
    cel('M26,-22H42L60,22H26Z', 'hazard', 4, at(0, 0, 0, warningStripes(4, 4), 1, 1.6)),
    cel(oval(-4, 11, 14), 'rubber', 3),
    cel(oval(-4, 11, 6), 'metal', 2),
  ),
};

export const isNatural = ({ id }: Weapon) => Object.hasOwn(NATURAL, id);
