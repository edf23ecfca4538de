import { oval, quad } from '../../paint';
import type { Paint } from '../drawing/colours';
import { FLAME } from '../drawing/ornaments';
import { at, cel, cord, flat, group, lens, type Part, repeat, stroke } from '../drawing/parts';
import { box, coils, type Drawing, drawing, holes, slots } from './fittings';

export const FUSE = group(
  cord(oval(-9, -18, 4), 'gold', 1.2),
  box(-5, -19, 10, 8, 'metal'),
  cord('M3,-18Q15,-16 16,2', 'metal', 2),
);

const missile = (paint: Paint, warhead: Part) =>
  drawing(
    40,
    0,
    cel('M-38,-15L-30,-15L-18,-5V5L-30,15H-38L-34,0Z', 'gun', 3),
    box(-32, -7, 50, 14, paint),
    box(4, -7, 5, 14, 'main'),
    warhead,
  );

/** A corked flask of something harvested, told from the others by its colour and its label. */
const flask = (brew: Paint, sign: string) =>
  drawing(
    14,
    0,
    cel('M-4,-14H4V-7Q15,-2 14,9Q13,20 0,20Q-13,20 -14,9Q-15,-2 -4,-7Z', brew, 5),
    cel(oval(0, 7, 7.5), 'bone', 1.5),
    stroke(sign, 'ink', 1.7),
    box(-6, -20, 12, 7, 'wood'),
  );

export const EXPLOSIVES = {
  'frag-grenade': drawing(
    14,
    0,
    cel(
      oval(0, 3, 13, 16),
      'olive',
      5,
      stroke('M-14,-4H14M-14,4H14M-14,12H14M-4,-13Q-9,3 -4,19M4,-13Q9,3 4,19', 'ink', 1.5),
    ),
    FUSE,
  ),
  'krak-grenade': drawing(
    14,
    0,
    cel('M-11,-12H11L13,6L4,20H-4L-13,6Z', 'gun', 5, stroke('M-14,0H14', 'blood', 7)),
    FUSE,
  ),
  'plasma-grenade': drawing(14, 0, cel(oval(0, 3, 15), 'metal', 5), coils(-14, -3, 28, 12), FUSE),
  'smoke-bomb': drawing(
    12,
    0,
    cel(quad(-11, -12, 22, 31), 'scrap', 5, stroke('M-12,8H12', 'white', 8)),
    holes(-6, -5, 3, 6, 1.7),
    FUSE,
  ),
  'photon-flash-flare': drawing(
    10,
    0,
    box(-8, -12, 16, 32, 'rubber'),
    repeat(2, (lamp) => lens(0, -3 + lamp * 13, 5, 'flare')),
    box(-10, 17, 20, 4, 'metal'),
    FUSE,
  ),
  'fire-bomb': drawing(
    12,
    0,
    at(5, -15, 40, FLAME, 0.62),
    cel('M-4,-14H4V-7Q11,-4 11,3V20H-11V3Q-11,-4 -4,-7Z', 'salve', 4, flat(quad(-12, 4, 24, 10), 'heat')),
    cel('M-4,-18H5L4,-12L-6,-9L-13,-2L-12,-12Z', 'bone', 2),
  ),
  'bloodfire-grenade': flask('blood', 'M0,2Q6,9 0,12Q-6,9 0,2'),
  'stun-grenade': flask('power', 'M-3,3H3L-3,11H3'),
  'choke-grenade': flask('toxic', 'M-4,3L4,11M4,3L-4,11'),
  'scare-grenade': flask('hazard', 'M0,2V8M0,10.5V12.5'),
  'hallucinogen-grenade': flask('blush', 'M0,7q2,-2 2,1t-4,2t0,-7t7,3'),
  'web-grenade': drawing(
    14,
    0,
    cel(
      oval(0, 3, 15),
      'white',
      5,
      stroke('M-15,3H15M0,-12V18M-11,-8L11,14M11,-8L-11,14M0,-5L8,3L0,11L-8,3Z', 'casing', 1.4),
    ),
    FUSE,
  ),
  'tanglefoot-grenade': drawing(
    14,
    0,
    box(-9, -11, 18, 29, 'rust'),
    repeat(4, (turn) => cord(`M-13,${turn * 6 - 7}Q0,${turn * 6} 13,${turn * 6 - 4}`, 'metal', 2)),
    FUSE,
  ),
  'frag-missile': missile(
    'olive',
    cel('M16,-9Q36,-11 38,0Q36,11 16,9Z', 'hazard', 3, stroke('M23,-10v20m7,-20v20M16,0H38', 'ink', 1.3)),
  ),
  'krak-missile': missile('metal', cel('M14,-7L22,-10L42,0L22,10L14,7Z', 'blood', 3)),
  detpack: drawing(
    20,
    0,
    repeat(3, (stick) => box(-19, -12 + stick * 10, 38, 9, 'blood')),
    slots(-13, -13, 2, 26, 31),
    cord('M4,-6Q10,-26 16,-12', 'hazard', 1.6),
    box(-9, -6, 18, 15, 'rubber'),
    slots(-4, -2, 3, 4, 7, 'toxic'),
  ),
  'melta-bomb': drawing(
    16,
    0,
    cord('M-8,-12V-20H8V-12', 'gun', 2.6),
    cel('M-16,-7L-10,-13H10L16,-7V13L10,19H-10L-16,13Z', 'brass', 5),
    cel(oval(0, 3, 9), 'rubber', 2),
    lens(0, 3, 5, 'heat'),
    box(-13, 17, 26, 5, 'gun'),
  ),
} satisfies Record<string, Drawing>;
