import { oval } from '../../paint';
import type { Paint } from '../drawing/colours';
import { SEAL } from '../drawing/ornaments';
import { at, cel, cord, flat, group, type Part, repeat, stroke } from '../drawing/parts';
import type { Back } from './back';

const cloak = (outer: Paint, shoulder: Paint, pattern: Part, shoulderPattern?: Part): Back => ({
  drape: cel(
    'M-24,-50H18L30,32L10,42L-14,52L-24,42L-38,60L-44,42L-64,52L-58,30L-68,30Q-42,-8 -24,-50Z',
    outer,
    9,
    pattern,
  ),
  mantle: cel('M22,-11L2,-14Q-15,-5 -16,22L-7,16L-1,26L6,13L18,10Z', shoulder, 5, shoulderPattern),
});

const DAPPLES = repeat(42, (patch) =>
  at(
    -62 + (patch % 6) * 16 + (Math.floor(patch / 6) % 2) * 8,
    -36 + Math.floor(patch / 6) * 14,
    patch * 67,
    flat(
      'M-8,-2L-2,-5L2,-2L8,-4L7,3L0,5L-5,2Z',
      (['rubber', 'scrap', 'leather'] as const)[(patch + Math.floor(patch / 6)) % 3],
    ),
  ),
);
export const CAMO_CLOAK = cloak('olive', 'olive', DAPPLES, DAPPLES);

const HEM_OF_FLAMES = flat('M-46,64V46l7,5l3,-14l7,12l5,-17l7,16l6,-12l6,13l7,-17l6,16l6,-12l5,12l9,-10V64Z', 'trim');

export const GARMENTS = {
  coat: {
    sleeved: true,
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

  cloak: cloak('mainDark', 'main', stroke('M-28,-14Q-34,14 -44,40M-20,0L-24,40', 'lining', 2.4)),
  cape: {
    drape: cel(
      'M-28,-54H24L38,44Q-10,62 -60,50Q-44,0 -28,-54Z',
      'mainDark',
      8,
      group(
        stroke('M-30,-10L-40,52M-18,10L-20,56', 'lining', 2.4),
        stroke('M-28,-54Q-44,0 -60,50Q-10,62 38,44', 'trim', 7),
      ),
    ),
  },
  shroud: {
    drape: group(
      cel(
        'M-28,-54H22L36,24L40,50L28,40L20,58L8,44L-10,62L-20,46L-36,66L-40,46L-62,62L-56,40L-76,44Q-48,0 -28,-54Z',
        'lining',
        6,
      ),
      cel('M-28,-54H0L-16,30L-26,20L-34,42L-40,22L-58,36L-53,14L-68,16Q-44,-14 -28,-54Z', 'mainDark', 6),
      cel('M-26,-58H0L-22,-2L-30,-10L-38,6L-41,-12L-56,-6Q-44,-36 -26,-58Z', 'main', 5),
    ),
  },
  pelt: {
    load: () =>
      cel(
        'M-8,-66L-20,-76L-23,-68L-36,-73L-35,-63L-48,-62L-41,-53L-50,-44L-24,-36H26L40,-52L33,-56L35,-67L25,-65L21,-72Z',
        'fur',
        5,
      ),
    drape: cel(
      'M-30,-50H14L18,20L-4,28L-14,22L-22,44L-28,26L-38,32L-39,20L-54,26L-48,8L-55,4L-45,-10L-49,-18Z',
      'fur',
      8,
      stroke('M-36,-10l-4,10M-30,6l-3,11M-42,8l-3,8', 'ink', 1.4),
    ),
  },
  robe: {
    sleeved: true,
    drape: cel('M-22,-18H20L32,52L-20,58L-52,54Q-32,20 -22,-18Z', 'lining'),
    skirts: group(
      cel(
        'M-19,-4H20Q30,24 36,54Q-2,64 -42,56Q-28,26 -19,-4Z',
        'main',
        8,
        group(HEM_OF_FLAMES, stroke('M-10,6L-18,36M14,8L19,34', 'lining', 1.8)),
      ),
      cord('M2,2Q-2,16 2,28', 'bone', 2.4),
      at(15, 6, -8, SEAL),
    ),
  },
  gown: {
    sleeved: true,
    load: () =>
      cel(
        'M-12,-52L-38,-68L-33,-76L-38,-86L-28,-89L-26,-99L0,-80L30,-97L32,-88L41,-84L36,-75L39,-67L18,-52Z',
        'white',
        3,
        stroke('M-12,-56L-33,-76M-10,-60L-28,-89M18,-56L36,-75M16,-60L32,-88', 'trim', 1.6),
      ),
    skirts: group(
      cel(
        'M-17,-4H18Q44,16 50,68Q0,84 -62,70Q-48,14 -17,-4Z',
        'main',
        9,
        group(stroke('M-20,14Q-34,36 -38,70M26,18Q34,40 35,70', 'lining', 2), stroke('M50,66Q0,82 -62,68', 'trim', 8)),
      ),
      cel(
        'M0,-2H9Q22,30 25,74Q6,78 -14,76Q-10,30 0,-2Z',
        'white',
        4,
        repeat(3, (tier) => stroke(`M-14,${28 + tier * 16}q20,8 40,-1`, 'trim', 2.4)),
      ),
      cel('M-17,-4H2Q-6,24 -38,24Q-32,6 -17,-4ZM8,-4H18Q32,6 36,22Q14,20 8,-4Z', 'mainDark', 3),
      flat(oval(4, 8, 3.4), 'gold', 1.2),
    ),
  },
} satisfies Record<string, Back>;
