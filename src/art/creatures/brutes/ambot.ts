import { horn } from '../../figures/drawing/features';
import { blob } from '../../figures/drawing/outlines';
import { at, cel, cord, flat, GRIME, group, lens, repeat, rivets, stroke } from '../../figures/drawing/parts';
import { slots, warningStripes } from '../../figures/weapons/fittings';
import { oval, quad } from '../../paint';
import { along, brute } from '../rigs/brute';

const hinge = (x: number, y: number, radius: number) =>
  group(cel(oval(x, y, radius), 'gun', 3), cel(oval(x, y, radius * 0.45), 'brass', 1));
const strut = (length: number) =>
  group(cord(`M0,-6H${length}M0,6H${length}`, 'metal', 4), cel(quad(0, -12, length * 0.6, 24), 'casing', 4));
const TALON = cel(
  'M0,-9L22,-16L44,-6L58,16L36,4L30,8L25,2L18,7L13,2L0,7Z',
  'metal',
  4,
  stroke('M4,-7L22,-12L42,-3', 'white', 1.6),
);

/** Along x from the wrist. */
const diggingClaw = (gape: number) =>
  group(
    at(0, -9, -8 - gape * 24, TALON),
    at(0, 9, 8 + gape * 24, TALON, 0.85, -0.85),
    cel(quad(-8, -19, 14, 38), 'gun', 3),
    lens(8, 0, 5, 'heat'),
  );

export const AMBOT = brute({
  footprint: 1.2,
  coat: {},
  portrait: { x: -8, y: -10, size: 136 },
  hips: { x: -14, y: -72 },
  chest: { x: 16, y: -56 },
  top: -128,
  topple: 56,
  stance: 32,
  stride: 26,
  legBone: 40,
  armBone: 48,
  shoulders: [
    { x: -26, y: -76 },
    { x: 58, y: -80 },
  ],
  hands: [
    { x: -34, y: -66 },
    { x: 86, y: -86 },
  ],
  trunk: group(
    repeat(2, (stack) =>
      at(
        -40 + stack * 18,
        -100 - stack * 10,
        -18,
        group(cel(quad(-6, -32, 12, 40), 'gun', 3), cel(quad(-8, -36, 16, 9), 'rust', 2)),
      ),
    ),
    cel(quad(-20, -34, 44, 36), 'rubber', 4, stroke('M-22,-24h48m-48,7h48m-48,7h48', 'ink', 1.8)),
    cel('M-22,-6H28L22,14L2,22L-16,14Z', 'main', 4),
    cel('M-44,-70L62,-80L58,-42L32,-24H-22L-42,-42Z', 'casing', 8, group(slots(4, -42, 5, 7, 12), GRIME)),
    cord('M-22,-34Q-30,-8 -8,-14M44,-36Q44,-10 22,-16', 'hazard', 4),
    cel(
      blob('-60,-56! -52,-96 -16,-122 30,-122 64,-100 78,-72! 44,-84 8,-76 -8,-54!'),
      'main',
      11,
      group(
        stroke('M-24,-122Q-40,-90 -34,-54M18,-126Q2,-104 2,-74', 'ink', 2.4),
        stroke('M48,-116Q26,-104 24,-78', 'trim', 9),
        GRIME,
      ),
    ),
    rivets([-8, -110], [-14, -96], [58, -92], [-44, -86]),
    cel(quad(2, -134, 14, 12), 'gun', 2),
    lens(9, -136, 5, 'heat'),
  ),
  head: {
    x: 42,
    y: -68,
    part: (gape) =>
      group(
        horn(22, 10, 130 - gape * 30, 28, 6, 'metal'),
        cel('M-18,-12L-6,-22H20L32,-10L28,10L10,20L-14,12Z', 'gun', 5),
        flat('M-6,-12H29L26,4L10,8L-5,2Z', 'ink'),
        lens(4, -4, 5.6),
        lens(20, -4, 4.8),
        lens(12, -13, 2.6),
        slots(8, 11, 3, 5, 7),
        horn(-4, 12, 160 + gape * 20, 28, -6, 'metal'),
      ),
  },
  leg: ({ root, joint, end }) =>
    group(
      along(root, joint, strut(40)),
      along(joint, end, cel('M0,-13L30,-18L34,16L2,13Z', 'main', 5, GRIME)),
      at(
        end.x,
        end.y,
        0,
        group(
          cel('M-22,8L-16,-10H14L30,2V8Z', 'casing', 4),
          repeat(2, (toe) => cel(`M${4 + toe * 13},9v-10h7l9,10Z`, 'metal', 2)),
        ),
      ),
      hinge(joint.x, joint.y, 12),
    ),
  arm: ({ root, joint, end }, gape) =>
    group(
      along(root, joint, strut(48)),
      along(
        joint,
        end,
        group(
          cel('M0,-14L14,-21H42V21H14L0,14Z', 'hazard', 5, at(18, -12, 90, warningStripes(-26, 5), 1, -0.9)),
          at(46, 0, 0, diggingClaw(gape)),
        ),
      ),
      hinge(joint.x, joint.y, 12),
      at(
        root.x,
        root.y,
        0,
        group(
          cel(
            'M-26,10L-22,-16L0,-25L20,-14L22,8L0,18Z',
            'main',
            6,
            group(stroke('M-28,6L0,13L24,3', 'trim', 6), GRIME),
          ),
          hinge(-1, -6, 7),
        ),
      ),
    ),
});
