// Poses in motion. Each takes the resting pose, so that it works with whatever the hands hold.
import { offset } from '../../geometry';
import { TAU } from '../../numbers';
import type { Loadout } from './loadout';
import { carryOf, crouching, DOWN, withHand } from './poses';
import { blend, type Foot, type Hand, type Pair, type Pose } from './skeleton';

const bothSides = <Item>(itemAt: (side: number) => Item): Pair<Item> => [itemAt(0), itemAt(1)];
const nudged = ([x, y, angle, bend]: Hand, across: number, down: number, turn = 0): Hand => [
  x + across,
  y + down,
  angle + turn,
  bend,
];

const REARING = { thrust: -1, gape: 0.5 };
const LUNGE: Omit<Pose, 'hands'> = {
  hips: [10, -68],
  lean: 22,
  nod: 8,
  sway: 1,
  gesture: { thrust: 1, gape: 1 },
  feet: [
    [-44, -12, 22],
    [44, -16, 0],
  ],
};

/** `phase` runs from 0 to 1 over two paces; `effort` is 0 for a walk and 1 for a run. */
export function striding(rest: Pose, phase: number, effort: number): Pose {
  const turn = phase * TAU;
  const foot = (side: number): Foot => {
    const swing = turn + side * Math.PI;
    const ahead = -Math.cos(swing);
    const lift = Math.max(0, Math.sin(swing + 0.5));
    return [
      ahead * (29 + effort * 13) + side * 10 - 7 - effort * 4,
      -10 - side * 5 - lift * (15 + effort * 17),
      lift * (20 + effort * 26) - ahead * 14,
    ];
  };
  const pump = Math.cos(turn) * (4 + effort * 4);
  return {
    hips: [0, -77 + effort * 3 - Math.abs(Math.sin(turn)) * 5],
    lean: 6 + effort * 12,
    nod: effort * 4,
    sway: 0.4 + effort * 0.6 + Math.sin(turn * 2) * 0.25,
    gesture: { phase, pace: 0.7 + effort * 0.3, gape: effort * 0.5 },
    feet: bothSides(foot),
    hands: [nudged(rest.hands[0], pump, 2, -effort * 6), nudged(rest.hands[1], -8 - pump, 8, -effort * 12)],
  };
}

export function crawling(phase: number): Pose {
  const pull = (side: number) => Math.cos(phase * TAU + side * Math.PI);
  return {
    hips: [-18, -22],
    lean: 68 + pull(0) * 3,
    nod: 14,
    sway: 0,
    gesture: { phase, pace: 0.4, slump: 1 },
    feet: bothSides((side) => [-80 + pull(side) * 9, -12 - side * 10, 84]),
    hands: bothSides((side) => [34 + side * 12 - pull(side) * 16, 34 - side * 4, 0, 1]),
  };
}

export function climbing(phase: number): Pose {
  const rung = (side: number) => Math.cos(phase * TAU + side * Math.PI);
  return {
    hips: [-10, -78],
    lean: 8,
    nod: -14,
    sway: 0,
    gesture: { phase, pace: 1, thrust: -0.8 },
    feet: bothSides((side) => [8 + side * 14, -28 + rung(side) * 17, 6]),
    hands: bothSides((side) => [30 + side * 20, 6 - side * 28 - rung(side) * 18, 0, 1]),
  };
}

/** Knees tucked, at the top of a vault. */
export const leaping = (rest: Pose): Pose => ({
  ...rest,
  lean: 20,
  sway: 1.2,
  gesture: { pace: 1, thrust: 0.5 },
  feet: [
    [-26, -46, 50],
    [34, -44, -10],
  ],
});

/** On the brink, arms flung out. */
export const teetering = (rest: Pose): Pose => ({
  ...blend(rest, falling(rest), 0.75),
  feet: [rest.feet[0], [38, -34, -24]],
});

/** Arms and legs thrash as `flail` goes from -1 to 1. */
export const falling = ({ hands: [near, far], hips }: Pose, flail = 0): Pose => ({
  hips,
  lean: -16,
  nod: -20,
  sway: 1.8,
  gesture: { phase: flail / 4 + 0.25, pace: 1, thrust: -0.6, gape: 1 },
  feet: [
    [-14 + flail * 14, -22 - flail * 8, 40],
    [44 - flail * 8, -38 + flail * 12, -20],
  ],
  hands: [
    [-58, -22 + flail * 16, near[2] - 30, -1],
    [58, -28 - flail * 16, far[2] - 40, 1],
  ],
});

export const ducking = (rest: Pose): Pose => ({
  ...rest,
  hips: [rest.hips[0] - 6, rest.hips[1] * 0.76],
  lean: rest.lean + 16,
  nod: rest.nod + 22,
  gesture: { ...rest.gesture, crouch: 0.8 },
});

export const flinching = (rest: Pose): Pose => ({
  ...rest,
  hips: [rest.hips[0] - 9, rest.hips[1] + 3],
  lean: rest.lean - (rest === DOWN ? 8 : 18),
  nod: rest.nod - 22,
  sway: -0.6,
  gesture: { ...rest.gesture, thrust: -0.7, gape: 0.8, crouch: 0.3 },
  hands: bothSides((side) => nudged(rest.hands[side], 0, -6, -16)),
});

/** Points one hand's gun `elevation` degrees below level; `kick` is the recoil, from 0 to 1. */
export function aiming(rest: Pose, loadout: Loadout, side: number, elevation: number, kick: number): Pose {
  const carry = carryOf(loadout.hands[side]);
  const [reach, drop] = carry === 'heavy' ? [-8, 38] : carry === 'pistol' ? [side ? 82 : 34, 8] : [side ? 50 : 10, 23];
  const { x, y } = offset({ x: 0, y: 0 }, elevation * (carry === 'pistol' ? 0.8 : 0.4), reach - kick * 9, drop);
  const climb = kick * (carry === 'pistol' ? 20 : 7);
  return {
    ...rest,
    hips: [rest.hips[0] - kick * 3, rest.hips[1] + 2],
    lean: 6 + elevation * 0.18 - kick * 7,
    nod: elevation * 0.35,
    sway: -kick * 0.3,
    gesture: { elevation, thrust: 0.3 - kick * 0.5, gape: 0.8 },
    hands: withHand(rest.hands, side, [x, y, elevation - climb, 1]),
  };
}

/** Down on one knee, sighting along the gun. */
export const watching = (rest: Pose, loadout: Loadout, side: number): Pose => ({
  ...aiming(rest, loadout, side, -3, 0),
  hips: [-10, -44],
  lean: 9,
  gesture: { crouch: 0.35, gape: 0.3 },
  feet: [crouching(rest).feet[0], [36, -14, 0]],
});

/** The wind-up and the blow. Edges and clubs swing over; points, shields, guns and fists are driven straight. */
export function striking(rest: Pose, loadout: Loadout, side: number, weapon: number | null): Pair<Pose> {
  const item = loadout.hands[side];
  const swings = item?.index === weapon && item.swings;
  const reach = side * 44;
  const [back, blow]: Pair<Hand> = swings
    ? [
        loadout.twoHanded ? [-14, 14, -128, 1] : [-50 + reach * 2, -26, -140 + side * 30, side ? 1 : -1],
        [(loadout.twoHanded ? 22 : 36) + reach, 26, 24, 1],
      ]
    : [
        [-36 + reach * 1.5, 30, -4, 1],
        [(loadout.twoHanded ? 24 : 46) + reach, 12, 0, 1],
      ];
  return [
    {
      ...rest,
      hips: [-8, -78],
      lean: -10,
      nod: -4,
      sway: -0.3,
      gesture: REARING,
      hands: withHand(rest.hands, side, back),
    },
    { ...LUNGE, hands: withHand(rest.hands, side, blow) },
  ];
}

/** The arm drawn back, and the follow-through of an overarm throw. */
export function throwing(rest: Pose, side: number): Pair<Pose> {
  const [back, loosed]: Pair<Hand> = [
    [side ? -8 : -72, -30, -150, side ? 1 : -1],
    [side ? 84 : 44, side ? -4 : 2, -10, 1],
  ];
  const [sighting, trailing]: Pair<Hand> = side
    ? [rest.hands[0], rest.hands[0]]
    : [
        [76, -8, -20, 1],
        [14, 44, 30, 1],
      ];
  const handsOf = (thrower: Hand, other: Hand): Pair<Hand> => (side ? [other, thrower] : [thrower, other]);
  return [
    { ...rest, hips: [-12, -76], lean: -17, nod: -8, sway: -0.3, gesture: REARING, hands: handsOf(back, sighting) },
    { ...LUNGE, lean: 26, nod: 2, hands: handsOf(loosed, trailing) },
  ];
}

/** Both hands raised to gather a power, and thrust out to loose it. */
export const conjuring = (rest: Pose): Pair<Pose> => [
  {
    ...rest,
    lean: -9,
    nod: -14,
    sway: 0.7,
    gesture: REARING,
    hands: [
      [-62, -40, 0, -1],
      [62, -44, 0, 1],
    ],
  },
  {
    ...LUNGE,
    hands: [
      [46, 12, 0, 1],
      [84, -2, 0, 1],
    ],
  },
];

/** The head drawn back, and driven in. */
export const butting = (rest: Pose): Pair<Pose> => [
  { ...rest, hips: [-10, -80], lean: -22, nod: -26, sway: -0.4, gesture: REARING },
  { ...LUNGE, lean: 40, nod: 46, hands: bothSides((side) => nudged(rest.hands[side], -26, 12)) },
];

/** A grip taken low, and the heave. */
export const heaving = (rest: Pose): Pair<Pose> => [
  { ...ducking(rest), hands: bothSides((side) => [30 + side * 36, 36, 0, 1]) },
  { ...LUNGE, lean: 8, nod: -14, hands: bothSides((side) => [26 + side * 46, -22, -60, 1]) },
];

/** Kneeling, with both hands at work on the floor ahead. */
export const tending = (rest: Pose, reach: number): Pose => ({
  ...crouching(rest),
  lean: 34,
  nod: 26,
  hands: bothSides((side) => [26 + side * 30 + (side ? -reach : reach) * 7, 44, 0, 1]),
});

/** Hanging by the far hand, which holds the line. */
export const dangling = (rest: Pose): Pose => ({
  ...leaping(rest),
  lean: -6,
  nod: -24,
  hands: [rest.hands[0], [58, -50, -62, 1]],
});

/** Runs through poses at an even pace, in `frames` distinct pictures so that each is baked only once. */
export function through(poses: readonly Pose[], progress: number, frames: number) {
  const along = (Math.round(progress * frames) / frames) * (poses.length - 1);
  const index = Math.floor(along);
  return along === index ? poses[index] : blend(poses[index], poses[index + 1], along - index);
}
