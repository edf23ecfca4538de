import { oval } from '../../paint';
import { at, cel, cord, flat, group, lens, repeat, rivets, shine, spike, stroke } from '../parts';
import { arcs, box, type Drawing, drawing, slots, teeth, warningStripes } from './fittings';

const HILT = group(box(-12, -3, 24, 6, 'leather'), cel(oval(-14, 0, 4), 'brass', 1));
const LONG_HAFT = group(box(-24, -3.5, 128, 7, 'wood'), slots(-16, -3.5, 4, 5, 7, 'bone'));
const twoHanded = (weapon: Drawing, foregrip = 26): Drawing => ({ ...weapon, foregrip });

const AXE_BIT = group(
  cel('M-8,0H8L10,9L24,24Q0,42 -26,26L-10,10Z', 'metal'),
  flat('M22,24Q0,40 -24,26L-20,22Q0,33 18,20Z', 'white'),
);

export const MELEE = {
  knife: drawing(52, -6, HILT, cel('M11,-5H38L52,-8Q46,8 28,7L11,5Z', 'edge', 3), box(8, -9, 4, 18, 'brass')),
  'poisoned-knife': drawing(
    58,
    0,
    HILT,
    cel(
      'M11,-6Q20,-11 28,-5Q36,-10 43,-4L60,-3Q48,8 40,4Q32,10 25,5Q18,9 11,5Z',
      'edge',
      2,
      flat('M30,-12l-4,10l7,3l-3,10H62V-12Z', 'toxic'),
    ),
    flat('M46,7q5,8 0,10q-5,-2 0,-10Z', 'toxic', 1.2),
    cel('M6,-11l7,3V8l-7,3Z', 'main', 1),
  ),
  sword: drawing(
    88,
    0,
    HILT,
    cel('M12,-6H74L90,0L74,6H12Z', 'edge', 3),
    stroke('M16,0H68', 'gun', 1.8),
    cel('M8,-14l7,-2l-1,16l1,16l-7,-2Z', 'brass', 2),
  ),
  axe: drawing(
    72,
    0,
    box(-18, -3, 88, 6, 'wood'),
    spike(54, -4, 0, 14),
    at(54, -5, 0, group(AXE_BIT, flat('M-5,33l3,-12l4,6l4,-9l4,12Z', 'blood'))),
  ),
  club: drawing(
    76,
    0,
    repeat(3, (nail) =>
      group(spike(46 + nail * 11, -7, nail * 10 - 10, 10), spike(46 + nail * 11, 7, 190 - nail * 10, 10)),
    ),
    cel('M-14,-3L20,-4L66,-10Q78,-10 78,0Q78,10 66,10L20,4L-14,3Z', 'wood', 4),
    box(50, -10, 6, 20, 'gun'),
    slots(12, -4, 3, 4, 8, 'bone'),
  ),
  flail: drawing(
    72,
    16,
    repeat(4, (link) => cord(oval(36 + link * 7, -3 + link * link * 1.3, 4, 3), 'metal', 1.4)),
    box(-12, -3.5, 44, 7, 'wood'),
    box(25, -5, 7, 10, 'gun'),
    at(
      66,
      20,
      0,
      group(
        repeat(7, (point) => at(0, 0, point * 51, spike(0, -9, 0, 10))),
        cel(oval(0, 0, 11), 'gun'),
      ),
    ),
  ),
  'massive-axe': twoHanded(
    drawing(
      120,
      0,
      LONG_HAFT,
      spike(102, 0, 90),
      at(86, 0, 0, AXE_BIT, 1.15),
      at(86, 0, 180, AXE_BIT, 1.15),
      box(77, -7, 18, 14, 'main'),
    ),
  ),
  'massive-sword': twoHanded(
    drawing(
      136,
      0,
      box(-12, -3.5, 44, 7, 'leather'),
      cel(oval(-15, 0, 5.5), 'brass', 2),
      cel('M32,-11H120L138,-2L124,11H88l-3,-5l-4,5H32Z', 'metal', 5, flat('M32,6H126l-2,5H32Z', 'white')),
      stroke('M42,-3H108', 'gun', 3),
      cel('M27,-20l9,3V17l-9,3Z', 'main', 2),
    ),
    17,
  ),
  'massive-club': twoHanded(
    drawing(
      112,
      0,
      LONG_HAFT,
      cel('M76,-23L82,-29H104L110,-23V23L104,29H82L76,23Z', 'metal', 7),
      box(74, -9, 38, 18, 'main'),
      rivets([83, -20], [103, -20], [83, 20], [103, 20], [93, 0]),
    ),
  ),
  spear: {
    ...drawing(
      100,
      0,
      box(-48, -2.5, 118, 5, 'wood'),
      cel('M64,0Q54,6 50,20L57,16L59,23Q66,12 67,0Z', 'main', 2),
      cel('M66,-3L76,-9L102,0L76,9L66,3Z', 'edge', 3),
      box(60, -4, 8, 8, 'brass'),
    ),
    use: 'thrust',
  },
  shield: {
    ...drawing(
      24,
      0,
      cel(oval(0, 0, 26, 32), 'metal', 4),
      cel(oval(1, 0, 20, 26), 'main', 6, flat('M-22,-6L22,-20V-8L-22,6ZM-22,16L22,2V8L-22,22Z', 'trim')),
      cel(oval(3, 0, 7, 8), 'metal', 3),
      rivets([0, -29], [0, 29], [23, 0], [-22, 0]),
    ),
    use: 'shield',
  },
  'riot-shield': {
    ...drawing(
      24,
      0,
      cel(
        'M-21,-42L-14,-48H17L24,-42V42L17,50H-14L-21,42Z',
        'gun',
        5,
        at(0, 36, 0, group(box(-24, -8, 50, 16, 'hazard'), at(0, 0, 0, warningStripes(-44, 7), 1, 0.58))),
      ),
      box(-13, -38, 30, 9, 'plasma'),
      cel('M-14,-20H18V12L2,22L-14,12Z', 'main', 4),
      flat('M5,-16L-6,1h7l-3,14L11,-4H4l4,-12Z', 'trim'),
    ),
    use: 'shield',
  },
  'wrist-blade': drawing(
    50,
    -6,
    cel('M-8,-3H26L42,2Q20,6 -8,3Z', 'metal', 2),
    cel('M-8,-12H32L52,-5Q24,-2 -8,-5Z', 'edge', 2),
    cel('M-24,-9L-8,-13L-4,-9V7H-24Z', 'gun', 3),
    slots(-18, -8, 2, 7, 14, 'main'),
  ),
  'electro-whip': drawing(
    82,
    0,
    cord('M20,0Q50,-16 70,-4Q88,12 66,20Q44,24 48,34Q54,42 74,36', 'plasma', 3),
    arcs('M46,-10l4,-9l5,5l5,-8M80,8l9,-2l-3,7l8,2'),
    box(-12, -4, 32, 8, 'rubber'),
    box(15, -6, 9, 12, 'brass'),
  ),
  chainsword: drawing(
    90,
    0,
    HILT,
    teeth(24, 7, 7),
    cel('M18,-10H76Q91,-8 91,8H18Z', 'trim', 4, warningStripes(30, 3)),
    box(9, -13, 19, 25, 'main'),
    slots(14, -8, 3, 4.5, 10),
  ),
  'chain-axe': drawing(
    78,
    0,
    box(-18, -3.5, 84, 7, 'gun'),
    at(
      56,
      4,
      0,
      repeat(7, (tooth) => at(0, 0, 118 + tooth * 21, spike(0, -25, 22, 10))),
    ),
    cel('M46,-6H68L82,16Q56,44 30,16Z', 'main', 5, stroke('M78,14Q56,37 34,14', 'trim', 3)),
    box(44, -14, 25, 17, 'gun'),
    slots(50, -11, 3, 6, 9),
  ),
  'shock-maul': drawing(
    80,
    0,
    box(-16, -3.5, 62, 7, 'rubber'),
    box(12, -6, 6, 12, 'brass'),
    box(42, -8, 34, 16, 'plasma'),
    repeat(3, (ring) => box(40 + ring * 13, -13, 7, 26, 'metal')),
    cel('M76,-9l7,4V5l-7,4Z', 'gun', 2),
    shine(58, 0, 28, 'plasma'),
    arcs('M48,-13l3,-9l5,4l5,-8l3,12M50,13l5,9l4,-5l6,6'),
  ),
  eviscerator: twoHanded(
    drawing(
      134,
      0,
      box(-14, -3.5, 44, 7, 'rubber'),
      teeth(48, 10, 9),
      at(0, 0, 0, teeth(48, 10, 9), 1, -1),
      cel('M42,-11H122Q136,-10 136,0Q136,10 122,11H42Z', 'hazard', 4, warningStripes(56, 4)),
      box(32, -24, 7, 12, 'metal'),
      box(26, -15, 26, 30, 'main'),
      lens(39, 0, 4.5),
    ),
    16,
  ),
} satisfies Record<string, Drawing>;
