// What a fighter wears on the back, in torso space.
import type { Look } from '../../content/look';
import { quad } from '../paint';
import type { Cut } from './cuts';
import { at, cel, cord, flat, group, type Part, repeat, stroke } from './parts';

interface Back {
  /** Rigid, and behind the body. */
  load?: (cut: Cut) => Part;
  /** Cloth that hangs behind the legs, and in front of them. */
  drape?: Part;
  skirts?: Part;
  /** Replaces the near pauldron, in its space. */
  mantle?: Part;
}

const TANK = group(
  cel(quad(6, -90, 7, 12), 'metal', 1),
  cel('M0,-73q10,-18 20,0v52q-10,9 -20,0Z', 'hazard', 6),
  cel(quad(0, -66, 20, 6) + quad(0, -34, 20, 6), 'gun', 1),
);

const SKULL = group(
  cel('M-8,0Q-10,-13 0,-13Q10,-13 9,0L5,3V8H-4V3Z', 'bone', 3),
  flat('M-5,-5l5,1l-1,4h-4ZM3,-4l5,-1v5h-4Z', 'ink'),
  stroke('M-1,4v4m3,-4v4', 'ink', 1.2),
);

export const BACKS: Partial<Record<Look['back'], Back>> = {
  none: {},
  coat: {
    load: () => cel('M-27,-76L-8,-64H14L27,-72L24,-50H-24Z', 'mainDark', 3),
    drape: cel('M-22,-18H22L38,46L22,40L-8,48L-34,54L-40,46L-56,50Q-34,20 -22,-18Z', 'lining'),
    skirts: group(
      cel(
        'M-19,-6H-5Q-12,26 -26,50L-38,44L-52,51Q-30,24 -19,-6Z',
        'main',
        6,
        stroke('M-7,-6Q-14,26 -28,49', 'trim', 3),
      ),
      cel('M14,-6H21Q34,16 40,42L29,38Z', 'main', 3),
    ),
  },
  cloak: {
    drape: cel(
      'M-24,-50H18L30,32L10,42L-14,52L-24,42L-38,60L-44,42L-64,52L-58,30L-68,30Q-42,-8 -24,-50Z',
      'mainDark',
      9,
      stroke('M-28,-14Q-34,14 -44,40M-20,0L-24,40', 'lining', 2.4),
    ),
    mantle: cel('M22,-11L2,-14Q-15,-5 -16,22L-7,16L-1,26L6,13L18,10Z', 'main'),
  },
  tanks: {
    load: () =>
      group(
        cord('M-44,-20Q-58,24 -18,8', 'gun'),
        repeat(2, (tank) => at(-38 - tank * 15, 0, 0, TANK)),
      ),
  },
  trophy: {
    load: (cut) =>
      at(
        -30,
        -27,
        -15,
        group(
          cel('M0,-70H-38L-31,-60L-41,-51L-30,-47L-35,-35H0Z', 'main', 5),
          at(-16, -53, 0, cut.emblem, 1.15),
          cel(quad(-2, -76, 4, 84), 'gun', 1),
          at(0, -78, 0, SKULL, 0.9),
        ),
      ),
  },
};
