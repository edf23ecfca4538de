// The poses a fighter holds at rest.
import type { Livery } from '../../../content/look';
import type { Item } from '../weapons/catalogue';
import type { Loadout } from './loadout';
import { type Foot, fallenOf, type Hand, HIP_HEIGHT, type Pair, type Pose } from './skeleton';

type Carry = Item['carry'] | 'empty';
type Guards = Record<Carry, Hand>;

const DOWN_GESTURE = { slump: 1, gape: 0.3 };
const NEAR_FIST: Hand = [-30, 52, 0, 1];
const FAR_FIST: Hand = [50, 26, 0, 1];

const NEAR_GUARDS: Guards = {
  empty: NEAR_FIST,
  wrist: NEAR_FIST,
  belt: NEAR_FIST,
  blade: [-48, 44, -136, 1],
  gauntlet: [-54, 44, 110, 1],
  pistol: [-66, 24, -100, -0.9],
  shield: [-22, 36, 0, 1],
  rifle: [2, 28, -5, 1],
  heavy: [-12, 45, -7, 1],
  great: [2, 44, -44, 1],
};
const FAR_GUARDS: Guards = {
  empty: FAR_FIST,
  wrist: FAR_FIST,
  belt: FAR_FIST,
  blade: [54, 30, -56, 1],
  gauntlet: [58, 24, -30, 1],
  pistol: [68, 8, -5, 1],
  shield: [42, 32, 0, 1],
  rifle: [44, 34, -40, 1],
  heavy: [40, 44, -30, 1],
  great: [48, 44, -56, 1],
};
/** A gun at the hip, and a blade raised. */
const BRAWLING: Guards = {
  ...NEAR_GUARDS,
  blade: [-70, 26, -112, -0.9],
  rifle: [-8, 40, -17, 1],
  great: [2, 46, -27, 1],
};
/** Port arms. */
const DRILLED: Guards = { ...NEAR_GUARDS, rifle: [-8, 42, -26, 1] };
/** Low, and a blade held underhand. */
const STALKING: Guards = { ...NEAR_GUARDS, blade: [-48, 34, 146, 1], rifle: [0, 30, 2, 1], great: BRAWLING.great };

/** How each gang stands: `spread` parts the feet, and `sink` bends the knees. */
const STANCES: Record<Livery['style'], { guards: Guards; spread: number; sink: number; lean: number }> = {
  viper: { guards: NEAR_GUARDS, spread: 0, sink: 0, lean: 0 },
  fang: { guards: BRAWLING, spread: 4, sink: 0, lean: 0 },
  gorgon: { guards: STALKING, spread: 6, sink: 9, lean: 9 },
  krusher: { guards: BRAWLING, spread: 8, sink: 4, lean: 5 },
  skulltaker: { guards: BRAWLING, spread: 8, sink: 7, lean: 7 },
  ork: { guards: BRAWLING, spread: 8, sink: 4, lean: 0 },
  arbites: { guards: NEAR_GUARDS, spread: 4, sink: 0, lean: -2 },
  guild: { guards: DRILLED, spread: -2, sink: -2, lean: -3 },
  reborn: { guards: BRAWLING, spread: -2, sink: 0, lean: 0 },
  firebeard: { guards: { ...BRAWLING, rifle: [-6, 42, -4, 1] }, spread: 8, sink: 0, lean: -3 },
};

export const carryOf = (item: Item | undefined): Carry => item?.carry ?? 'empty';

export function standing({ hands: [near, far] }: Loadout, style: Livery['style']): Pose {
  const { guards, sink, lean, ...stance } = STANCES[style];
  const spread = stance.spread + (near?.carry === 'rifle' ? 0 : 4);
  return {
    hips: [0, sink - HIP_HEIGHT],
    lean: near?.carry === 'heavy' ? -3 : 3 + lean,
    nod: 0,
    sway: 0,
    feet: [
      [-24 - spread, -8, 0],
      [17 + spread, -14, 0],
    ],
    hands: [guards[carryOf(near)], FAR_GUARDS[carryOf(far)]],
  };
}

export const withHand = (hands: Pair<Hand>, side: number, hand: Hand): Pair<Hand> =>
  side === 0 ? [hand, hands[1]] : [hands[0], hand];

/** On one knee, weapons drawn in. */
export function crouching({ hands: [near, far] }: Pose): Pose {
  return {
    hips: [-12, -38],
    lean: 22,
    nod: 8,
    sway: 0.1,
    gesture: { crouch: 0.8 },
    feet: [
      [-44, -14, 55],
      [24, -14, 0],
    ],
    hands: [
      [near[0] * 0.7, Math.min(near[1], 34), near[2] > -30 ? -24 : near[2], 1],
      [56, 26, far[2] === 0 ? 0 : -36, 1],
    ],
  };
}

/** Curled up, head down, one arm over it. */
export function hiding(rest: Pose): Pose {
  const { feet, hands } = crouching(rest);
  return {
    hips: [-20, -30],
    lean: 30,
    nod: 44,
    gesture: { crouch: 1, thrust: -0.3 },
    sway: 0,
    feet,
    hands: [
      [hands[0][0], 34, hands[0][2] > -30 ? 14 : -150, 1],
      [58, -26, hands[1][2] === 0 ? 0 : -120, 1],
    ],
  };
}

/** Feet together, and arms pinned to the sides. */
export const bound = (rest: Pose): Pose => ({
  hips: [-3, rest.hips[1] + 3],
  lean: -5,
  nod: -16,
  gesture: { crouch: 0.6, gape: 0.6 },
  sway: 0,
  feet: [
    [-14, -8, 0],
    [10, -14, 0],
  ],
  hands: [
    [-18, 54, 70, 1],
    [26, 52, 70, 1],
  ],
});

/** Hunched, with one hand over the eyes and the other feeling the way. */
export const groping = (rest: Pose): Pose => ({
  ...rest,
  hips: [-6, rest.hips[1] + 6],
  lean: 12,
  nod: 24,
  gesture: { crouch: 0.4 },
  hands: [
    [24, -24, 0, 1],
    [80, 14, 0, 1],
  ],
});

/** Tearing at something on its face. */
export const smothered = (rest: Pose): Pose => ({
  ...groping(rest),
  lean: -8,
  nod: -14,
  hands: [
    [-14, -26, 0, -1],
    [44, -30, 0, 1],
  ],
});

/** Flat on its belly, with its arms over its head. */
export const grovelling = (): Pose => ({
  hips: [-20, -13],
  lean: 80,
  nod: 62,
  gesture: { crouch: 1, thrust: -0.4 },
  sway: 0,
  feet: [
    [-88, -6, 78],
    [-74, -18, 70],
  ],
  hands: [
    [40, -20, 0, 1],
    [52, -4, 0, 1],
  ],
});

/** Arched back, with both arms beating the air. */
export const flailing = (rest: Pose): Pose => ({
  ...rest,
  lean: -10,
  nod: -26,
  gesture: { gape: 1 },
  sway: 0.6,
  hands: [
    [-52, -40, 0, -1],
    [58, -34, 0, 1],
  ],
});

/** The upper body does as it would on foot, with the hips at (0, 0). The wounded sag in their seats. */
export function seated(pose: Pose): Pose {
  const foot: Foot = [20, 52, 8];
  const sagging: Partial<Pose> = { lean: 28, nod: 50, hands: [NEAR_FIST, [34, 52, 0, 1]] };
  return { ...pose, ...(fallenOf(pose) > 0 && sagging), hips: [0, 0], feet: [foot, foot] };
}

export const steering = (rest: Pose): Pose => ({
  ...rest,
  lean: 12,
  hands: [
    [26, 34, 0, 1],
    [54, 26, 0, 1],
  ],
});

/** Folded over a shoulder at (0, 0), with the head hanging behind. */
export const SHOULDERED: Pose = {
  hips: [6, 0],
  lean: -122,
  nod: -160,
  sway: 0,
  gesture: DOWN_GESTURE,
  feet: [
    [16, 68, 60],
    [32, 60, 50],
  ],
  hands: [
    [-6, 70, 0, 1],
    [10, 44, 0, 1],
  ],
};

/** Propped on an elbow, one hand on the wound. */
export const DOWN: Pose = {
  hips: [4, -16],
  lean: -58,
  nod: -26,
  gesture: DOWN_GESTURE,
  sway: 0,
  feet: [
    [72, 0, -52],
    [54, -14, -8],
  ],
  hands: [
    [-8, 46, 0, 1],
    [30, 12, 0, -1],
  ],
};

export const OUT: Pose = {
  hips: [12, -8],
  lean: -86,
  nod: -104,
  gesture: { slump: 1, death: 1, gape: 0.6 },
  sway: 0,
  feet: [
    [84, 6, -40],
    [76, -20, -66],
  ],
  hands: [
    [-34, 42, 0, -1],
    [44, -20, 0, -1],
  ],
};
