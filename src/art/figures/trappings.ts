// What a battle can put on or around any figure.
import { RIPPERJACK_HIDE, RIPPERJACK_WING } from '../creatures/wild/fliers';
import { TAU } from '../numbers';
import { clipped, oval, quad } from '../paint';
import { glare, horn, spots } from './drawing/features';
import { blob } from './drawing/outlines';
import { at, cel, cord, flat, GRIME, group, type Part, repainted, repeat, stroke } from './drawing/parts';

export const STRONGBOX = group(
  cel('M-34,-16L-24,-30H34L28,-16Z', 'blood', 3),
  cel('M26,-16L34,-30V12L26,26Z', 'maw', 2),
  cel(quad(-34, -16, 60, 42), 'blood', 6, stroke('M-34,-3h60', 'ink', 2.4)),
  repeat(2, (band) => cel(`M${-29 + band * 40},26V-16l9,-14h9l-9,14V26Z`, 'gold', 2)),
  cel(quad(-12, -8, 15, 17), 'gold', 2),
  flat(`${oval(-4.5, -2, 2.6)}M-6,-2h3v7h-3Z`, 'ink'),
);

/** About the middle of a doll's head. */
export const CLINGING_RIPPERJACK = repainted(
  () => RIPPERJACK_HIDE,
  group(
    at(-8, -4, -8, RIPPERJACK_WING, 0.62),
    at(16, -4, 8, RIPPERJACK_WING, -0.58),
    cord('M-18,20Q-26,38 4,36Q34,34 38,52', 'pelt', 6),
    cel('M30,50L44,72L46,46L38,52Z', 'bone', 2),
    cel(
      blob('-26,-36! -10,-28 6,-32 20,-28 36,-36! 32,-8 30,22! 18,16 4,30! -8,16 -24,24! -28,-6'),
      'pelt',
      7,
      spots('4,-2,4.4 4,10,3.4 -10,4,2.6 18,4,2.6', 'belly'),
    ),
    repeat(3, (hook) => horn(-22 + hook * 25, hook === 1 ? 27 : 20, 160 + hook * 20, 13, 3.4)),
    glare(-5, -16, 0.85),
    at(18, -16, 0, glare(0, 0, 0.8), -1),
  ),
);

export const MOUND_HEIGHT = 62;
const SLAB = cel(
  'M-20,4L-17,-26L-4,-31L3,-24L17,-30L21,4Z',
  'gun',
  5,
  group(GRIME, flat('M-20,-8l9,-6l5,8l9,2v8h-23Z', 'rust'), flat(oval(-11, -20, 2) + oval(12, -20, 2), 'edge', 1)),
);
const STRIPED_SLAB = cel(
  'M-16,4L-14,-22L15,-30L18,4Z',
  'hazard',
  4,
  flat('M-20,-6l20,-26h9l-29,38ZM-6,4l24,-32v12l-15,20Z', 'ink'),
);

/** Floor plates heaved up, which rock as `phase` goes round. */
function mound(phase: number) {
  const rock = (plate: number) => Math.sin(phase * TAU + plate * 2.1) * 12;
  const plate = (index: number, x: number, y: number, degrees: number, part = SLAB, size = 1) =>
    at(x, y - rock(index) / 3, degrees + rock(index), part, size);
  return group(
    cel(blob('-84,4! -60,-14 -30,-32 6,-42 40,-28 68,2! 34,22 -30,22'), 'leather', 8, GRIME),
    plate(0, -50, -6, -34, SLAB, 0.8),
    plate(1, -14, -28, -22),
    plate(2, 22, -26, 28, STRIPED_SLAB),
    flat(blob('-20,-22 4,-32 26,-20 4,-10'), 'ink'),
    plate(3, 42, 6, 22, SLAB, 0.9),
    plate(4, -30, 14, -12, STRIPED_SLAB, 0.8),
    plate(5, 6, 18, 4),
    repeat(4, (chip) =>
      at(
        [-76, -58, 62, 74][chip],
        [12, 22, 20, -12][chip] - Math.abs(rock(chip)),
        chip * 50,
        cel('M-6,3L-3,-5L6,-3L5,4Z', 'scrap', 2),
      ),
    ),
  );
}

const ABOVE_GROUND = 'M-400,-400H400V-120L60,0H-70L-400,-120Z';

/** A body `height` tall, `depth` of the way under the floor. */
export function burrowing(body: Part, height: number, depth: number, phase: number): Part {
  const sinking: Part = (brush, colours) =>
    clipped(brush, ABOVE_GROUND, () => at(0, height * depth, depth * 20, body)(brush, colours));
  return depth < 1 ? group(sinking, at(0, 0, 0, mound(depth), 1.25)) : mound(phase);
}
