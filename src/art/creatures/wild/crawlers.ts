// Long bodies: rings threaded on a spine that rears, lunges and ripples.
import { fangs, glare, horn, spots } from '../../figures/drawing/features';
import { blob, tube } from '../../figures/drawing/outlines';
import {
  at,
  cel,
  cord,
  flat,
  GRIME,
  group,
  NOTHING,
  type Part,
  repeat,
  rivets,
  shine,
  spike,
  stroke,
} from '../../figures/drawing/parts';
import { angleBetween, offset } from '../../geometry';
import { lerp, TAU } from '../../numbers';
import { oval } from '../../paint';
import type { Point } from '../../projection';
import { type Coat, type Creature, coat, coated, type Framing } from '../creature';
import { headOf } from '../rigs/walker';

interface Crawler extends Framing {
  coat: Coat;
  /** From the tail to the neck: where each ring rests, and its radius. */
  spine: [x: number, y: number, radius: number][];
  /** Drawn at a radius of 20, heading along x. `wave` is its place in the ripple, from -1 to 1. */
  ring: (index: number, wave: number) => Part;
  head: (gape: number) => Part;
  headSize: number;
}

const crawler = ({ coat, spine, ring, head, headSize, ...framing }: Crawler): Creature => ({
  ...framing,
  shape(gesture) {
    const { phase, pace, thrust, gape, crouch, slump, death } = gesture;
    const last = spine.length - 1;
    const [tailX] = spine[0];
    const height = -spine[last][1];
    const waveAt = (index: number) => Math.sin(phase * TAU - index * 1.1);
    const points = spine.map(([x, y, radius], index): Point => {
      const along = index / last;
      const front = along ** 3;
      const low = Math.max(slump * lerp(0.8, 1, death), crouch * 0.4, pace * 0.25, thrust * 0.3);
      const lying = { x: lerp(tailX, -tailX * 0.75, along), y: -radius * 0.6 + Math.sin(along * 6) * 9 };
      return {
        x: lerp(x + height * 0.1, lying.x, low) + thrust * front * (14 + height * 0.2),
        y: lerp(y, lying.y, low) + Math.min(0, thrust) * front * 16 - (waveAt(index) + 1) * pace * 10 * (1 - front),
      };
    });
    const neck = points[last];
    const nod = 12 + thrust * 20 * (1 - slump) + death * 10;
    const rings = points.map(({ x, y }, index) => {
      const degrees = angleBetween(points[Math.max(0, index - 1)], points[Math.min(last, index + 1)]);
      const size = spine[index][2] / 20;
      return at(x, y, degrees, ring(index, waveAt(index)), size, death > 0.5 ? -size : size);
    });
    return {
      part: coated(coat, gesture, group(...rings, at(neck.x, neck.y, nod, head(gape), headSize))),
      head: offset(neck, nod, 18 * headSize, 0),
      mouth: offset(neck, nod, 32 * headSize, 0),
      chest: points[Math.round(last * 0.65)],
      back: offset(points[2], 0, 0, -40),
      top: Math.min(...points.map(({ y }) => y)) - 30 * headSize,
    };
  },
});

const RING = blob('-13,-17 2,-21 15,-17 18,0 15,17 2,21 -13,17 -16,0');
const FLESH = cel(
  RING,
  'pelt',
  5,
  group(flat('M-20,8Q0,4 20,8V24H-20Z', 'belly'), stroke('M-4,-20Q-9,0 -4,20', 'peltLine', 1.2)),
);

const plated = (index: number, spines: number) =>
  group(
    index % 2 ? horn(0, -20, -26, spines, 6, 'metal') : spike(0, -20, -20, spines * 0.55),
    FLESH,
    cel('M-16,-20L2,-24L17,-19L16,-3L4,2L-3,-2L-17,0Z', (['scrap', 'rust', 'gun'] as const)[index % 3], 4, GRIME),
    rivets([-10, -7], [-9, -15]),
  );

/** A round mouth seen from three-quarters, with rings of teeth. */
function maw(gape: number, mandibles: number) {
  const wide = 0.72 + gape * 0.38;
  const tooth = (turn: number, radius: number, length: number) =>
    at(0, 0, turn, flat(`M-4.4,${-radius}L0,${length - radius}L4.4,${-radius}Z`, 'white', 1.1));
  const mandible = (side: number) =>
    mandibles
      ? at(20, side * 21 * wide, side * (gape * 30 - 4), horn(0, 0, 68, mandibles, 7, 'metal'), 1, -side)
      : NOTHING;
  return group(
    mandible(-1),
    cel(
      blob(`-16,-18 4,-25 24,${-25 * wide} 30,0 24,${25 * wide} 2,24 -16,16`),
      'pelt',
      6,
      spots('-4,8,2.4 3,14,2 -8,14,1.6', 'peltLine'),
    ),
    mandible(1),
    at(
      24,
      0,
      0,
      group(
        cel(oval(0, 0, 26), 'gum', 3),
        flat(oval(1, 0, 20), 'maw', 1.6),
        flat(oval(2, 0, 8), 'ink'),
        repeat(7, (index) => tooth(index * 51 + 20, 13, 7)),
        repeat(10, (index) => tooth(index * 36, 21, 11)),
      ),
      0.68 * wide,
      wide,
    ),
  );
}

const HELM = group(
  cel('M-20,-16L-8,-28L16,-29L12,-14L0,-4L-18,-2Z', 'gun', 4, GRIME),
  spots('7,-17,2.8 0,-12,2.4 -8,-10,2', 'eye', 1.2),
  shine(0, -13, 16, 'eye'),
);

export const SCRAP_WORM = crawler({
  coat: coat('#b5705c', '#e6c79a', '#ffb62e'),
  portrait: { x: -4, y: 6, size: 112 },
  spine: [
    [-98, -22, 8],
    [-88, -10, 12],
    [-72, -4, 16],
    [-52, -4, 19],
    [-30, -8, 22],
    [-8, -16, 24],
    [8, -34, 25],
    [10, -58, 25],
    [2, -80, 24],
    [-2, -102, 23],
    [6, -122, 23],
    [24, -132, 22],
  ],
  ring: (index) => plated(index, 17),
  head: (gape) => group(maw(gape, 30), HELM),
  headSize: 1.2,
});

export const SCRAP_WORM_MATRIARCH = crawler({
  footprint: 1.5,
  coat: coat('#8a5a86', '#dcb8a0', '#b8ff3a'),
  portrait: { x: -8, y: -4, size: 176 },
  spine: [
    [-128, -52, 10],
    [-128, -32, 16],
    [-114, -14, 23],
    [-88, -8, 30],
    [-56, -8, 35],
    [-22, -14, 37],
    [8, -32, 37],
    [20, -64, 35],
    [10, -96, 33],
    [-4, -126, 32],
    [-6, -156, 31],
    [8, -180, 31],
    [34, -188, 30],
  ],
  ring: (index) =>
    group(
      index > 6 && index < 11 ? horn(0, 17, 170, 19, -4) : NOTHING,
      plated(index, 22),
      index > 1 && index < 7
        ? group(cel(oval(-2, 10, 8, 7), 'eye', 3), cel(oval(5, 17, 5), 'eye', 2), shine(0, 12, 18, 'eye'))
        : NOTHING,
    ),
  head: (gape) =>
    group(
      cord('M-12,-20L-34,-36l-4,6', 'rust', 3),
      repeat(4, (point) =>
        horn(
          -14 + point * 7,
          -20 - point * 1.5,
          -62 + point * 19,
          26 + (point % 2) * 9,
          5,
          point % 2 ? 'hazard' : 'metal',
        ),
      ),
      maw(0.25 + gape * 0.75, 38),
      HELM,
    ),
  headSize: 1.65,
});

export const SCRAP_WORM_LARVA = crawler({
  coat: coat('#e2cfa6', '#e8a890', '#ffb62e'),
  portrait: { x: -8, y: 6, size: 80 },
  spine: [
    [-58, -8, 7],
    [-48, -8, 11],
    [-34, -12, 15],
    [-18, -14, 17],
    [-1, -14, 18],
    [14, -22, 18],
    [22, -36, 17],
    [30, -48, 16],
  ],
  ring: (index) =>
    group(
      index % 2 ? spike(0, -19, -16, 13) : NOTHING,
      horn(0, 18, 176, 10, 4, 'rust'),
      FLESH,
      spots('-5,-3,3', 'rust'),
    ),
  head: (gape) => group(maw(gape, 0), spots('4,-15,3.4 -5,-11,2.6', 'ink')),
  headSize: 0.85,
});

const MILLIASAUR_HEAD = {
  length: 42,
  jaw: group(fangs(14, 1, 3, 7, -6), cel(blob('-8,-2! 38,1! 32,9 4,13'), 'belly', 3)),
  skull: group(
    cord('M4,-20Q0,-44 -22,-46M12,-20Q16,-46 0,-56', 'belly', 2),
    horn(33, -2, 176, 22, 3.6, 'white'),
    horn(23, -2, 180, 19, 3.4, 'white'),
    cel(
      blob('-16,2 -12,-18 10,-24 30,-16 45,-8 42,1! 10,1 -2,8'),
      'pelt',
      5,
      flat('M-16,-14Q10,-26 44,-10L30,-24H-10Z', 'peltLine'),
    ),
    glare(17, -10, 1.1),
    flat('M31,22q-5,9 0,10q5,-1 0,-10Z', 'toxic', 1.2),
  ),
};

export const MILLIASAUR = crawler({
  coat: coat('#c8402e', '#f0c040', '#c8ff4a'),
  portrait: { x: -4, y: 0, size: 92 },
  spine: [
    [-92, -46, 6],
    [-92, -33, 8],
    [-83, -22, 10],
    [-69, -16, 12],
    [-53, -13, 13],
    [-36, -12, 13],
    [-19, -12, 14],
    [-2, -14, 14],
    [14, -19, 14],
    [26, -31, 14],
    [31, -47, 13],
    [34, -62, 13],
    [44, -72, 12],
  ],
  ring: (index, wave) =>
    group(
      index ? NOTHING : group(horn(-10, -4, -70, 50, 8, 'belly'), horn(-10, 6, -110, 50, -8, 'belly')),
      cel(RING, 'pelt', 5, flat('M-20,-24H20V-8Q0,-2 -20,-10Z', 'peltLine')),
      spots('-4,-13,4', 'belly'),
      at(-3, 8, wave * 22, cel(tube('0,0,5 -9,14,4.4 -2,33,1.2'), 'belly', 2)),
    ),
  head: (gape) => headOf(MILLIASAUR_HEAD, gape),
  headSize: 0.95,
});
