// What a battle can put on or around any figure.
import { blob, horn, tube } from '../creatures/rigs/outlines';
import { RIPPERJACK_HIDE } from '../creatures/wild/fliers';
import { oval, quad, scoped, TAU } from '../paint';
import { at, cel, flat, GRIME, group, lens, type Part, repainted, repeat, stroke } from './drawing/parts';

export const STRONGBOX = group(
  cel('M-34,-16L-24,-30H34L28,-16Z', 'olive', 3),
  cel('M26,-16L34,-30V12L26,26Z', 'casing', 2),
  cel(quad(-34, -16, 60, 42), 'olive', 6, stroke('M-34,-3h60', 'ink', 2.4)),
  repeat(2, (band) => cel(`M${-29 + band * 40},26V-16l9,-14h9l-9,14V26Z`, 'gold', 2)),
  cel(quad(-12, -8, 15, 17), 'gold', 2),
  flat(`${oval(-4.5, -2, 2.6)}M-6,-2h3v7h-3Z`, 'ink'),
);

/** In head space, at a doll's size. */
export const CLINGING_RIPPERJACK = repainted(
  () => RIPPERJACK_HIDE,
  group(
    cel(tube('-16,10,6 -30,26,5 -8,36,5 20,34,4 38,44,3 40,62,2'), 'peltDark', 2),
    horn(40, 60, 180, 18, 6),
    horn(-22, -22, -50, 22),
    horn(24, -26, 40, 20),
    cel(
      blob('-28,-18 -8,-36 18,-34 33,-12 32,14 26,32! 16,22 4,34! -6,22 -22,30! -30,8'),
      'pelt',
      7,
      stroke('M6,-30Q-22,-10 -22,30M6,-30Q-2,0 4,34M8,-30Q28,-6 26,32', 'belly', 3),
    ),
    cel(blob('-4,-40 14,-42 24,-24 18,-6! 2,-14'), 'peltDark', 3),
    lens(10, -24, 3.4),
    lens(19, -24, 2.6),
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

/** A body `height` tall, `depth` of the way under the floor. */
export function burrowing(body: Part, height: number, depth: number, phase: number): Part {
  const sinking: Part = (brush, colours) =>
    scoped(brush, () => {
      brush.clip(new Path2D('M-400,-400H400V-120L60,0H-70L-400,-120Z'));
      at(0, height * depth, depth * 20, body)(brush, colours);
    });
  return depth < 1 ? group(sinking, at(0, 0, 0, mound(depth), 1.25)) : mound(phase);
}
