// The two named mutants.
import { fangs, glare, horn, spots } from '../../figures/drawing/features';
import { blob, jointed, tube } from '../../figures/drawing/outlines';
import { at, cel, cord, flat, GRIME, group, repeat, rivets, shine, spike, stroke } from '../../figures/drawing/parts';
import { offset } from '../../geometry';
import { oval, quad } from '../../paint';
import { coat } from '../creature';
import { along, brute } from '../rigs/brute';
import { headOf, paw } from '../rigs/walker';

const STALKER_HEAD = {
  length: 40,
  jaw: group(
    fangs(8, 1, 6, 5, -9),
    cel(blob('-8,-2! 39,1! 36,10 12,12 -6,10'), 'pelt', 3),
    cel(blob('22,2! 30,2! 29,18 31,30 26,34 23,28 25,16'), 'toxic', 1),
  ),
  skull: group(
    fangs(9, -1, 6, 5.2, 10),
    cel(
      blob('-10,4 -24,-14 -48,-34! -14,-36 16,-30 36,-18 43,0! 8,-1'),
      'pelt',
      6,
      stroke('M-28,-34l6,12M-16,-36l5,14M-4,-35l4,11', 'peltLine', 2),
    ),
    glare(20, -12, 1),
    glare(7, -17, 0.7),
    at(35, -12, 0, glare(0, 0, 0.55), -1),
  ),
};

export const DOMESTALKER = brute({
  coat: coat('#a9b4c8', '#6a5a8c', '#c8ff3a'),
  portrait: { x: -6, y: 2, size: 116 },
  hips: { x: -30, y: -92 },
  chest: { x: 28, y: -40 },
  top: -100,
  topple: 42,
  stance: 30,
  stride: 40,
  legBone: 46,
  armBone: 48,
  shoulders: [
    { x: 26, y: -52 },
    { x: 56, y: -58 },
  ],
  hands: [
    { x: 6, y: -62 },
    { x: 88, y: -88 },
  ],
  trunk: group(
    cel(tube('-4,0,8 -30,8,6 -54,-4,4.5 -62,-32,3 -48,-52,1'), 'pelt', 3),
    repeat(6, (quill) =>
      horn(-10 + quill * 9, -16 - Math.sin(quill * 0.3) * 54, -74 + quill * 11, 20 + quill * 4, 5, 'belly'),
    ),
    cel(
      blob('-18,4 -14,-22 2,-52 30,-72 60,-68 74,-56 58,-36 42,-18 16,-14 12,10'),
      'pelt',
      8,
      group(stroke('M12,-42q4,16 14,22M22,-46q4,16 14,22M34,-46q2,12 10,18', 'peltLine', 2.2), GRIME),
    ),
    cel(blob('44,-42 66,-52 72,-32 58,-18 44,-24'), 'toxic', 4, stroke('M58,-48l-4,12l6,8m-6,-8l-8,4', 'olive', 1.8)),
    shine(58, -32, 36, 'toxic'),
    cel('M-18,-8L14,-8L16,22L8,14L2,34L-4,18L-14,28Z', 'belly', 4),
  ),
  head: { x: 72, y: -66, part: (gape) => headOf(STALKER_HEAD, 0.3 + gape * 0.9) },
  leg: ({ root, joint, end }) => {
    const hock = offset(end, 0, -18, -30);
    const knee = offset(joint, 0, 4, -10);
    return group(
      cel(jointed([root, knee, hock, end], [14, 8.5, 5, 4.5]), 'pelt', 5),
      horn(hock.x, hock.y, -70, 15, 3.4, 'belly'),
      at(end.x, end.y, 0, paw(1.25, 'pelt', 'belly')),
    );
  },
  arm: ({ root, joint, end }, gape) =>
    group(
      along(joint, end, horn(0, 0, -100, 22, 4, 'belly')),
      cel(jointed([root, joint], [10, 5.5]), 'pelt', 4),
      along(
        joint,
        end,
        group(
          repeat(3, (claw) => horn(50, claw * 5 - 5, 62 + claw * (16 + gape * 12) - gape * 12, 46, 4.4)),
          cel(tube('0,0,6 16,0,7.5 40,0,4.5 50,0,8'), 'pelt', 4, flat(quad(34, -12, 30, 24), 'belly')),
        ),
      ),
    ),
});

const POUNDER_HEAD = {
  length: 34,
  jaw: group(
    fangs(8, 1, 4, 6, -7),
    cel(blob('-14,-4! 36,0! 38,14 20,24 -8,18'), 'pelt', 5),
    horn(6, 4, -8, 20, 4.4),
    horn(32, 3, 14, 18, -4),
  ),
  skull: group(
    cel(blob('-14,2 -12,-22 6,-32 26,-24 32,-12 31,0! 6,0'), 'pelt', 5),
    glare(10, -12, 0.9),
    at(26, -12, 0, glare(0, 0, 0.62), -1),
    cel('M-13,-18L-6,-33L16,-35L33,-22L19,-16L2,-22Z', 'scrap', 3),
    rivets([-2, -28], [16, -28]),
  ),
};

const KNUCKLES = group(
  cel(
    blob('-8,-20 16,-28 36,-20 40,0 36,20 14,26 -8,18'),
    'pelt',
    7,
    group(flat('M24,-30H44V30H24Q30,0 24,-30Z', 'belly'), stroke('M18,-12H42M18,0H42M18,12H42', 'ink', 2)),
  ),
  cel(tube('0,-18,8 14,-24,7 24,-16,5'), 'pelt', 3),
);

export const HIVEPOUNDER = brute({
  footprint: 1.3,
  coat: coat('#b8664e', '#d8c0a0', '#ffe23a'),
  portrait: { x: -6, y: -4, size: 128 },
  hips: { x: -22, y: -62 },
  chest: { x: 22, y: -66 },
  top: -156,
  topple: 58,
  stance: 30,
  stride: 24,
  legBone: 34,
  armBone: 54,
  shoulders: [
    { x: -22, y: -98 },
    { x: 74, y: -100 },
  ],
  hands: [
    { x: -50, y: -50 },
    { x: 88, y: -62 },
  ],
  trunk: group(
    cord('M-4,-130L-22,-176l-8,-2M40,-134L54,-170', 'rust', 4),
    repeat(4, (spur) => horn(-30 + spur * 24, -122 - Math.sin(spur * 0.9) * 14, -40 + spur * 20, 26, 10, 'belly')),
    cel(
      blob('-26,4 -36,-46 -46,-100 -14,-136 36,-140 78,-114 80,-70 56,-36 36,2'),
      'pelt',
      13,
      group(
        flat(blob('8,-50 56,-54 40,4 4,4'), 'belly'),
        stroke('M0,-62Q22,-44 40,-60Q58,-48 76,-66M30,-52L22,-8M12,-34h34M8,-20h30', 'peltLine', 2.4),
        spots('20,-124,6 34,-128,4 8,-116,3.4', 'belly', 1.4),
        GRIME,
      ),
    ),
    cel('M-28,-8H40L38,18L26,12L18,34L6,18L-6,30L-14,12L-30,18Z', 'rubber', 5),
    repeat(7, (link) => cord(oval(-24 + link * 10, -7 + Math.sin(link * 0.5) * 4, 6, 4), 'metal', 1.6)),
  ),
  head: { x: 42, y: -86, part: (gape) => at(0, 0, 0, headOf(POUNDER_HEAD, gape), 1.08) },
  leg: ({ root, joint, end }) =>
    group(cel(jointed([root, joint, end], [21, 17, 12]), 'pelt', 7), at(end.x, end.y, 0, paw(1.7))),
  arm: ({ root, joint, end }) =>
    group(
      along(
        root,
        joint,
        cel(
          tube('-2,0,28 24,0,23 54,0,17'),
          'pelt',
          9,
          group(
            stroke('M14,-24Q30,0 14,24', 'peltLine', 2.2),
            flat(blob('-34,-30 -2,-30 -8,-16! 2,-8 -8,2! 0,14 -6,30 -34,30'), 'belly', 1.6),
            GRIME,
          ),
        ),
      ),
      along(
        joint,
        end,
        group(
          cel(tube('0,0,18 20,0,26 50,0,19'), 'pelt', 9, GRIME),
          at(52, 0, 0, KNUCKLES),
          spike(38, 24, 180, 16),
          spike(38, -24, 0, 16),
          cel(quad(30, -26, 17, 52), 'gun', 4, GRIME),
          rivets([38, -14], [38, 0], [38, 14]),
        ),
      ),
    ),
});
