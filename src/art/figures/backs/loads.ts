import { oval, quad } from '../../paint';
import { FLAME, SEAL, SKULL } from '../drawing/ornaments';
import { at, cel, cord, flat, group, repeat, rivets, shine, stroke } from '../drawing/parts';
import type { Back } from './back';

const TANK = group(
  cel(quad(6, -90, 7, 12), 'metal', 1),
  cel('M0,-73q10,-18 20,0v52q-10,9 -20,0Z', 'hazard', 6),
  cel(quad(0, -66, 20, 6) + quad(0, -34, 20, 6), 'gun', 1),
);

const VAT = group(
  cel(
    quad(-9, -36, 18, 36),
    'toxic',
    4,
    group(flat(quad(-9, -36, 18, 8), 'casing'), flat(oval(-2, -12, 2) + oval(3, -20, 2.6), 'white')),
  ),
  cel(quad(-11, -42, 22, 7) + quad(-11, -2, 22, 8), 'gun', 2),
  shine(0, -18, 24, 'toxic'),
);

const stake = (length: number) =>
  group(
    cel(`M-2,0V${-length}L0,${-length - 14}L2,${-length}V0Z`, 'wood', 1),
    flat(`M-3,${20 - length}h6l-1,14l-2,-5l-2,9Z`, 'blood'),
    at(0, 14 - length, 0, SKULL, 1.05),
  );

export const LOADS = {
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

  pack: {
    load: () =>
      group(
        cel('M-50,-54H-16V-10H-46L-52,-16Z', 'hide', 6, stroke('M-52,-38H-16M-42,-54v22', 'leather', 3)),
        cel(quad(-57, -32, 11, 17), 'leather', 2),
        cel('M-46,-73H-10V-54H-46Z', 'mainDark', 4),
        cel(oval(-46, -63.5, 8, 9.5), 'main', 3, stroke('M-46,-63q4,-2 1,-5q-7,0 -5,7q4,5 9,0', 'lining', 1.4)),
      ),
  },
  vats: {
    load: () =>
      group(
        cord('M-48,-24Q-54,6 -18,-6', 'toxic', 3),
        cord('M-34,-92Q-30,-108 -8,-84', 'toxic', 2.6),
        at(-46, -28, -16, VAT),
        at(-29, -52, -8, VAT),
      ),
  },
  keg: {
    load: () =>
      at(
        -40,
        -50,
        -12,
        group(
          cord('M-16,14h-9v6', 'brass', 3),
          cel(
            'M-14,-30H14Q24,0 14,30H-14Q-24,0 -14,-30Z',
            'wood',
            7,
            group(
              stroke('M-7,-30Q-12,0 -7,30M4,-30Q6,0 4,30', 'leather', 1.6),
              stroke('M-22,-17H22M-22,17H22', 'ink', 7),
              stroke('M-22,-17H22M-22,17H22', 'metal', 4),
            ),
          ),
          cel('M-15,-28Q-19,-37 -9,-37Q-3,-44 4,-38Q15,-40 15,-29L2,-27L-3,-20L-7,-27Z', 'white', 2),
        ),
      ),
  },
  brazier: {
    load: () =>
      at(
        -28,
        -24,
        -12,
        group(
          cel(quad(-2.5, -56, 5, 70), 'gun', 1),
          at(0, -64, 0, FLAME, 1.45),
          cord('M-14,-74L-11,-58M14,-74L11,-58M0,-70V-58', 'gun', 2),
          cel('M-16,-64H16L9,-51H-9Z', 'brass', 3),
          at(-12, -52, 12, SEAL),
          shine(0, -72, 30, 'heat'),
        ),
      ),
  },
  skulls: { load: () => group(at(-24, -22, -36, stake(62)), at(-20, -24, -14, stake(82)), at(18, -24, 17, stake(70))) },
  totem: {
    load: (cut) =>
      at(
        -30,
        -12,
        -18,
        group(
          cel(quad(-2.5, -60, 5, 70), 'gun', 1),
          cel('M-12,-74Q-26,-78 -22,-94Q-18,-84 -6,-82ZM12,-74Q26,-78 22,-94Q18,-84 6,-82Z', 'bone', 2),
          cel('M-17,-80L15,-83L18,-54L11,-47L6,-53L0,-46L-6,-53L-12,-47L-18,-54Z', 'main', 5),
          at(0, -66, 0, cut.emblem, 1.1),
          rivets([-13, -57], [13, -58]),
        ),
      ),
  },
} satisfies Record<string, Back>;
