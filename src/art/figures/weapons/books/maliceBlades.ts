import { oval } from '../../../paint';
import { at, cel, cord, flat, group, lens, repeat, rivets, shine, spike, stroke } from '../../drawing/parts';
import { AXE_BIT, arcs, box, type Drawing, drawing, HILT, slots, twoHanded } from '../fittings';

const thrusting = (weapon: Drawing): Drawing => ({ ...weapon, use: 'thrust' });

const KNUCKLE_BOW = group(cord('M11,8Q0,20 -13,4', 'brass', 2.2), box(8, -9, 5, 18, 'brass'));
const LASH = 'M20,0Q54,-20 80,-8Q102,8 76,20Q48,26 54,38Q62,48 92,38';

export const DRAWINGS = {
  'axe-rake': drawing(
    78,
    0,
    box(-18, -3, 92, 6, 'gun'),
    slots(-12, -3, 4, 5, 6, 'hazard'),
    repeat(3, (tine) => at(52 + tine * 8, -4, 0, cel('M-3,0L-2,-14L-9,-23Q4,-19 3,0Z', 'metal', 1))),
    at(60, 2, 0, AXE_BIT, 0.75),
    box(48, -6, 24, 11, 'hazard'),
  ),
  garrote: twoHanded(
    drawing(
      40,
      0,
      cord('M0,0Q4,34 18,34Q34,34 36,0', 'edge', 1.6),
      flat('M17,35q5,8 0,10q-5,-2 0,-10Z', 'blood', 1.2),
      repeat(2, (end) => group(box(end * 36 - 3.5, -15, 7, 28, 'wood'), box(end * 36 - 4.5, -18, 9, 5, 'brass'))),
    ),
    36,
  ),
  sabre: drawing(
    88,
    -16,
    HILT,
    cel('M12,-5Q58,-3 90,-20Q72,10 12,5Z', 'edge', 3),
    stroke('M18,-1Q52,0 72,-8', 'gun', 1.6),
    KNUCKLE_BOW,
  ),
  'long-tooth-sabre': drawing(
    104,
    -20,
    HILT,
    cel(
      'M12,-6H28l3,-6l5,6h7l3,-7l5,6Q82,-9 106,-24Q88,14 12,7Z',
      'bone',
      3,
      stroke('M14,5Q80,10 102,-18', 'white', 4),
    ),
    cel('M-14,2q-8,10 -4,22l5,-5l4,5q-3,-12 -1,-21Z', 'main', 1),
    KNUCKLE_BOW,
  ),
  poleaxe: drawing(
    126,
    0,
    box(-44, -3, 146, 6, 'wood'),
    cel('M98,-5L128,0L98,5Z', 'edge', 2),
    cel('M80,-4L78,-16L68,-25Q90,-22 92,-4Z', 'metal', 2),
    at(86, 0, 0, AXE_BIT, 0.85),
    box(76, -5, 22, 10, 'brass'),
    cel('M70,2Q60,10 58,24L64,20L67,26Q74,14 74,2Z', 'main', 2),
  ),
  quarterstaff: drawing(
    92,
    0,
    box(-52, -3.5, 140, 7, 'wood'),
    slots(8, -3.5, 5, 4, 7, 'main'),
    repeat(2, (end) => at(-56 + end * 128, 0, 0, group(box(0, -5.5, 20, 11, 'metal'), rivets([5, 0], [15, 0])))),
  ),
  bullwhip: drawing(
    92,
    0,
    cord(LASH, 'hide', 3),
    stroke('M92,38l9,-6M92,38l10,1', 'bone', 1.8),
    box(-12, -4, 34, 8, 'leather'),
    slots(-6, -4, 4, 7, 8, 'bone'),
    cel(oval(-14, 0, 5), 'brass', 1),
  ),
  neurowhip: drawing(
    92,
    0,
    shine(70, 12, 34, 'warp'),
    cord(LASH, 'warp', 3),
    ...[
      [50, -12],
      [80, -8],
      [76, 20],
      [54, 36],
      [92, 38],
    ].map(([x, y]) => lens(x, y, 3, 'white')),
    box(-12, -4, 32, 8, 'rubber'),
    cel('M14,-8l12,4v8l-12,4Z', 'gold', 2),
  ),
  'flail-of-chastisement': drawing(
    78,
    10,
    repeat(3, (tail) =>
      at(
        30,
        0,
        tail * 27 - 10,
        group(
          cord('M0,0Q18,-5 36,2', 'metal', 1.8),
          at(
            42,
            3,
            0,
            group(
              repeat(5, (point) => at(0, 0, point * 72, spike(0, -5, 0, 8))),
              cel(oval(0, 0, 7), 'gold', 2),
            ),
          ),
        ),
      ),
    ),
    box(-14, -3.5, 44, 7, 'rubber'),
    cel('M18,4l-3,20l5,-3l4,4l1,-21Z', 'bone', 1),
    box(24, -6, 9, 12, 'gold'),
    cel(oval(21, 2, 4), 'blood', 1),
  ),
  'omnissian-axe': twoHanded(
    drawing(
      128,
      0,
      box(-36, -3.5, 150, 7, 'gun'),
      cord('M46,3Q60,20 84,8', 'hazard', 2.4),
      at(
        100,
        4,
        0,
        repeat(5, (tooth) => at(0, 0, tooth * 36 - 72, box(-5, 22, 10, 12, 'power'))),
      ),
      cel('M73,2H127A27,27 0 0 1 73,2Z', 'power', 4),
      spike(100, -10, 0, 16),
      cel(oval(100, 2, 13), 'bone', 3, flat('M100,-12h14v28h-14Z', 'gun')),
      flat(oval(95, 1, 2.8), 'ink'),
      lens(105, 1, 3, 'laser'),
    ),
  ),
  'power-claymore': twoHanded(
    drawing(
      146,
      0,
      box(-14, -3.5, 46, 7, 'rubber'),
      cel(oval(-17, 0, 6), 'gold', 2),
      cel('M34,-10H126L148,0L126,10H34Z', 'power', 4),
      stroke('M42,0H130', 'white', 4),
      shine(90, 0, 52, 'plasma'),
      cel('M27,-6L40,-27L46,-23L38,-6V6L46,23L40,27L27,6Z', 'gold', 2),
      lens(34, 0, 4.5, 'plasma'),
      arcs('M66,-10l4,-8l6,5l6,-7l3,10M102,10l4,8l5,-6l6,5'),
    ),
    17,
  ),
  'power-spear': thrusting(
    drawing(
      112,
      0,
      box(-48, -2.5, 118, 5, 'gun'),
      cord('M30,2Q44,16 62,4', 'hazard', 2),
      cel('M68,-4L80,-10L114,0L80,10L68,4Z', 'power', 3, stroke('M72,0H104', 'white', 3)),
      shine(88, 0, 28, 'plasma'),
      cel('M58,-5L72,-14L69,0L72,14L58,5Z', 'gold', 2),
      arcs('M84,-9l4,-8l5,5l6,-4'),
    ),
  ),
  'power-glaive': twoHanded(
    drawing(
      142,
      -12,
      box(-36, -3, 122, 6, 'gun'),
      cord('M46,3Q60,20 80,6', 'hazard', 2.2),
      cel(
        'M84,-6H98L102,-16L108,-6Q126,-6 144,-20Q138,18 98,15L84,6Z',
        'power',
        4,
        stroke('M92,3Q120,8 134,-6', 'white', 3.4),
      ),
      shine(112, 0, 36, 'plasma'),
      box(76, -8, 13, 16, 'gold'),
      lens(82, 0, 3.6, 'plasma'),
      arcs('M108,14l4,8l5,-5l6,4'),
    ),
  ),
  'force-spear': thrusting(
    drawing(
      114,
      0,
      box(-48, -2.5, 116, 5, 'bone'),
      slots(22, -2.5, 5, 7, 5, 'warp'),
      shine(86, 0, 32, 'warp'),
      cel(
        'M72,-4Q80,-13 90,-6Q100,-8 116,0Q100,8 90,6Q80,13 72,4Z',
        'edge',
        3,
        stroke('M76,0l6,-4l5,8l6,-7l5,3h8', 'warp', 2.2),
      ),
      cord(oval(66, 0, 9, 12), 'gold', 2.4),
      lens(66, 0, 4.5, 'warp'),
    ),
  ),
} satisfies Record<string, Drawing>;
