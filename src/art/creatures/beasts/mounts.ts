// The beasts that are ridden.
import { fangs, glare, horn, spots, stripes } from '../../figures/drawing/features';
import { SKULL } from '../../figures/drawing/ornaments';
import { blob, tube } from '../../figures/drawing/outlines';
import { at, cel, cord, flat, GRIME, group, repeat, rivets, scales, spike, stroke } from '../../figures/drawing/parts';
import { oval, quad } from '../../paint';
import { coat } from '../creature';
import { paw, walker } from '../rigs/walker';

/** A ragged saddlecloth that hangs from (0, 0). */
const cloth = (half: number, drop: number) =>
  cel(
    `M${-half},4Q0,-6 ${half},2L${half - 2},${drop}l${-half * 0.35},-6l${-half * 0.3},9l${-half * 0.35},-7l${-half * 0.3},8l${-half * 0.3},-9L${-half - 2},${drop + 2}Z`,
    'main',
    6,
    group(stroke(`M${-half - 4},${drop - 15}Q0,${drop - 9} ${half + 4},${drop - 16}`, 'trim', 5), GRIME),
  );
const SADDLE = cel('M-25,-16Q-20,-19 -15,-6Q0,-1 14,-7L19,-16L24,-13L22,6Q0,14 -22,6Z', 'leather', 3);

const stump = (size: number) =>
  at(
    0,
    0,
    0,
    group(
      cel(blob('-14,6! -12,-8 10,-8 16,6!'), 'pelt', 3),
      repeat(3, (toe) => cel(`M${-9 + toe * 9},7q0,-10 5,-9q5,1 4,9Z`, 'bone', 1)),
    ),
    size,
  );

export const MEDIUM_BEAST = walker({
  coat: coat('#b9803a', '#efdcae', '#9dff4a'),
  portrait: { x: 0, y: 8, size: 116 },
  height: [92, 28],
  withers: 30,
  stride: 34,
  tail: {
    x: -36,
    y: -4,
    part: group(
      repeat(3, (quill) => horn(-68 - quill * 8, -10 - quill * 5, -50 - quill * 14, 26, 5, 'peltLine')),
      cel(tube('6,0,22 -28,2,15 -60,-4,9 -88,-20,3'), 'pelt', 6, stripes(-80, -26, 5, 16, 32)),
    ),
  },
  trunk: group(
    cel(
      blob('-48,-6 -28,-26 10,-28 36,-32 54,-56 74,-64 80,-46 68,-16 46,14 10,28 -30,20'),
      'pelt',
      9,
      group(
        flat(blob('0,20 40,0 58,-30 62,-60 80,-50 60,30'), 'belly'),
        stroke('M54,-30l12,5M49,-18l12,7M42,-7l10,9M33,3l8,11', 'bellyLine', 1.8),
        at(28, -30, -62, stripes(-4, -6, 3, 13, 22)),
        GRIME,
      ),
    ),
    cel(tube('36,2,8 44,20,5 60,20,4'), 'pelt', 3),
    horn(61, 18, 110, 13, 3),
    horn(58, 22, 150, 13, 3),
  ),
  harness: group(
    at(-4, -28, 0, cloth(30, 36)),
    at(-4, -28, 0, SADDLE),
    cord('M18,-38Q44,-26 70,-52', 'leather', 2),
    at(-40, -20, 10, cel(quad(-10, -6, 19, 24), 'hide', 3, stroke('M-10,3h19', 'ink'))),
  ),
  legs: [
    {
      x: -10,
      y: 6,
      radii: [23, 13, 7, 7],
      ankle: { x: -14, y: -30 },
      bend: -1,
      foot: group(paw(1.4), horn(4, -9, 30, 18, 4)),
    },
  ],
  head: {
    x: 74,
    y: -52,
    length: 56,
    jaw: group(fangs(14, 1, 5, 7, -8), cel(blob('-10,-2! 50,1! 46,10 14,16 -8,12'), 'belly', 3)),
    skull: group(
      repeat(4, (quill) => horn(-10 + quill * 5, -8 - quill * 6, -110 + quill * 20, 30, 6, 'peltLine')),
      fangs(15, -1, 5, 7.5, 9),
      cel(blob('-15,0 -10,-22 12,-29 32,-22 52,-19 58,-8 55,1! 14,0 0,8'), 'pelt', 5, stripes(30, -26, 2, 9, 14)),
      glare(16, -16, 1.15),
      spots('50,-12,2', 'ink'),
      cord('M-4,-25L1,4M1,-3L36,-7M38,-21L35,0', 'main', 3),
      cel(oval(1, -2, 4.4), 'brass', 1),
    ),
  },
  seats: [{ x: -6, y: -38, posture: 'astride', order: 0 }],
});

export const LARGE_BEAST = walker({
  footprint: 1.35,
  coat: coat('#74885a', '#d2c795', '#ff9a2e'),
  portrait: { x: 10, y: -14, size: 160 },
  height: [82, 42],
  withers: 50,
  stride: 22,
  tail: {
    x: -76,
    y: -2,
    part: group(
      spike(-52, 8, -40, 22),
      spike(-56, 18, -100, 20),
      cel(tube('6,0,22 -22,14,13 -46,18,8'), 'pelt', 6),
      cel(oval(-50, 17, 13, 11), 'bone', 4),
    ),
  },
  trunk: group(
    repeat(3, (plate) => horn(-76 + plate * 11, -16 - plate * 11, -60 + plate * 12, 20, 8)),
    cel(
      blob('-86,-2 -66,-36 -20,-46 30,-54 68,-38 84,-4 66,32 10,44 -56,34'),
      'pelt',
      12,
      group(
        flat(blob('-60,34 0,26 80,14 60,54 -30,54'), 'belly'),
        scales(-84, -40, 160, 34, 15, 'peltLine'),
        stroke('M-18,30v14m12,-16v16m12,-16v16', 'bellyLine', 2),
        GRIME,
      ),
    ),
  ),
  harness: group(
    cord('M-6,-20L-4,42', 'leather', 7),
    at(-14, -48, -4, cloth(52, 56)),
    at(-4, -18, 0, SKULL, 1.1),
    at(-48, -44, -8, SADDLE, 0.9),
    at(4, -52, -4, SADDLE, 0.9),
  ),
  legs: [
    { x: -52, y: 10, radii: [26, 17, 13, 14], ankle: { x: -4, y: -16 }, bend: -0.8, foot: stump(1.15) },
    {
      x: 44,
      y: 10,
      radii: [24, 17, 13, 14],
      ankle: { x: 0, y: -14 },
      bend: 0.7,
      foot: stump(1.15),
      plate: group(
        spike(-6, -24, -20, 20),
        cel('M-22,-16L4,-28L24,-14L22,10L0,18L-20,8Z', 'scrap', 6, GRIME),
        rivets([-13, -10], [15, -10], [0, 10]),
      ),
    },
  ],
  head: {
    x: 82,
    y: 2,
    size: 1.15,
    length: 56,
    jaw: group(cel(blob('-12,-2! 50,0! 48,13 16,22 -10,14'), 'belly', 4), fangs(14, 3, 4, 8, -9)),
    skull: group(
      repeat(4, (point) => horn(-24 + point * 7, -16 - point * 12 + (point > 2 ? 6 : 0), -84 + point * 24, 18, 6)),
      cel(blob('-14,10! -28,-14 -20,-44 0,-52 14,-32!'), 'peltDark', 5, spots('-14,-18,5 -8,-36,5', 'heat')),
      horn(20, -32, 34, 42, -6),
      cel(
        blob('-12,4 -8,-28 16,-38 40,-26 58,-16 62,6! 50,0! 14,2 2,10'),
        'pelt',
        7,
        group(flat('M46,-30L70,-20V10H48Z', 'peltLine'), GRIME),
      ),
      horn(44, -20, 22, 46, -9),
      horn(8, -28, 40, 40, -7),
      glare(22, -15, 1.15),
      stroke('M4,-10q6,8 16,7', 'peltLine', 2),
    ),
  },
  seats: [
    { x: 2, y: -60, posture: 'astride', order: 1 },
    { x: -52, y: -52, posture: 'astride', order: 0 },
  ],
  pintles: [
    { x: 58, y: -80 },
    { x: -72, y: -62 },
  ],
});

const ANKLET = group(
  stroke('M-14,-30q12,6 24,0M-12,-38q10,5 22,-1', 'peltLine', 2),
  spike(22, -9, 90, 14),
  cel(quad(-22, -16, 44, 14), 'scrap', 4, GRIME),
  rivets([-12, -9], [0, -9], [12, -9]),
);

const HOWDAH = group(
  cel(
    'M-68,-96H50L44,-56H-62Z',
    'main',
    7,
    group(flat('M-70,-70H50v8H-70Z', 'trim'), stroke('M-30,-96V-56M10,-96V-56', 'ink', 2), GRIME),
  ),
  cel(quad(-72, -101, 126, 9), 'gun', 3),
  at(-10, -76, 0, SKULL, 1.2),
  rivets([-58, -84], [-38, -84], [20, -84], [40, -84]),
  spike(-70, -100, -40, 18),
);

export const GIGANTIC_BEAST = walker({
  footprint: 1.55,
  coat: coat('#7d8496', '#8a5a3a', '#ff6a3a'),
  portrait: { x: 22, y: 4, size: 196 },
  height: [118, 58],
  withers: 100,
  stride: 22,
  tail: {
    x: -96,
    y: -14,
    part: group(cel(tube('4,0,9 -14,18,6 -18,48,4'), 'pelt', 3), cel(blob('-18,40! -8,58 -18,80! -28,58'), 'belly', 3)),
  },
  trunk: group(
    cord('M-62,-96V-176', 'gun', 3),
    cel('M-64,-174L-108,-168L-96,-156L-110,-142L-64,-144Z', 'main', 4, stroke('M-72,-176v34', 'trim', 5)),
    cel('M-58,-112H56L50,-90H-68Z', 'lining', 3),
    cel(blob('-104,0 -84,-46 -30,-62 36,-70 82,-52 100,-6 80,42 10,56 -70,46'), 'pelt', 14, GRIME),
  ),
  harness: group(
    cel(
      blob(
        '-106,10! -90,-44 -30,-64 36,-74 84,-58 104,-14 92,36! 82,14! 70,34! 58,6! 44,26! 30,8! 16,44! 0,22! -14,46! -28,14! -44,28! -56,2! -72,22! -84,-2!',
      ),
      'belly',
      10,
      group(
        stroke('M-80,-30l-6,20M-62,-36l-4,24M50,-44l4,28M68,-40l6,30M84,-26l3,26M38,-26l2,22', 'bellyLine', 2.6),
        GRIME,
      ),
    ),
    cord('M-34,-56Q-40,0 -26,50M20,-56Q28,0 18,52', 'leather', 6),
    at(-8, -60, 0, cloth(40, 54)),
  ),
  screen: HOWDAH,
  legs: [
    { x: -62, y: 16, radii: [32, 22, 18, 21], ankle: { x: -2, y: -20 }, bend: -0.5, foot: stump(1.6), anklet: ANKLET },
    { x: 52, y: 14, radii: [32, 23, 19, 22], ankle: { x: 0, y: -20 }, bend: 0.5, foot: stump(1.7), anklet: ANKLET },
  ],
  head: {
    x: 98,
    y: 0,
    size: 1.18,
    length: 60,
    jaw: group(
      cel(blob('-14,10! 30,34 16,58! 8,42! -2,56! -8,36!'), 'belly', 4),
      fangs(18, 2, 4, 8, -9),
      cel(blob('-14,-2! 54,2! 50,18 18,28 -12,18'), 'pelt', 5),
    ),
    skull: group(
      cel(tube('36,-4,7 62,10,7 84,-4,5 90,-30,1'), 'scrap', 3),
      cel(
        blob('-20,4 -18,-40 10,-58 38,-44 52,-24 64,-14 62,2! 16,2 0,12'),
        'pelt',
        8,
        group(stroke('M44,-26l-6,8m13,-3l-5,8M8,-14q8,8 20,5', 'peltLine', 2.2), GRIME),
      ),
      spike(30, -52, 30, 26),
      cel('M-6,-58L20,-62L44,-44L58,-20L46,-20L32,-36L2,-38Z', 'main', 4, stroke('M4,-54L24,-52L50,-24', 'trim', 3.4)),
      glare(26, -24, 1.25),
      spots('57,-9,2.6', 'ink'),
      cel(
        tube('2,-42,11 -20,-52,11 -36,-34,9 -28,-12,6 -10,-12,2'),
        'bone',
        5,
        stroke('M-8,-60l-4,22M-26,-60l6,20M-44,-40l18,4M-40,-16l14,-8', 'leather', 1.8),
      ),
      cel(
        tube('20,2,9 38,28,9 70,34,7 96,12,4.5 100,-10,1'),
        'bone',
        5,
        stroke('M48,20l-6,22M58,22l-1,22', 'brass', 5),
      ),
    ),
  },
  seats: [
    { x: 30, y: -102, posture: 'sunk', order: 3 },
    { x: -32, y: -102, posture: 'sunk', order: 2 },
    { x: 0, y: -128, posture: 'sunk', order: 1 },
    { x: -62, y: -120, posture: 'sunk', order: 0 },
  ],
  pintles: [
    { x: 66, y: -88 },
    { x: 76, y: -128 },
  ],
});
