// A pose says where the hips, hands and feet are; knees and elbows follow. (0, 0) is between the feet, and y is down.
import { angleBetween, distance, offset } from '../../geometry';
import { clamp, lerp } from '../../numbers';
import type { Point } from '../../projection';
import { blendGestures, type Gesture } from './gesture';
import type { Loadout } from './loadout';

export const LEG_BONE = 36;
export const ARM_BONE = 31;
export const HEAD_SCALE = 1.2;
export const HIP_HEIGHT = 81;
/** From the hips up to the middle of the skull. */
export const HEAD_HEIGHT = 79;
export const SHOULDER_HEIGHT = 45;
/** Knees point partly at the viewer, so their bend is foreshortened. */
const KNEE_BEND = 0.8;
const ANKLE_HEIGHT = 14;

/** Angles are degrees clockwise. */
export type Foot = readonly [x: number, y: number, angle: number];
/** Measured from between the shoulders. `bend` is 1 for an elbow that hangs, and -1 for one thrown outwards. */
export type Hand = readonly [x: number, y: number, angle: number, bend: number];
export type Pair<Item> = readonly [near: Item, far: Item];

export interface Pose {
  hips: readonly [x: number, y: number];
  lean: number;
  nod: number;
  /** How far loose cloth trails behind, from 0 to about 1. */
  sway: number;
  feet: Pair<Foot>;
  hands: Pair<Hand>;
  /** The same pose, for a body that is not a doll's. */
  gesture?: Partial<Gesture>;
}

/** A body's proportions. Poses are written for a human, whose lengths are all 1. */
export interface Physique {
  girth: number;
  legs: number;
  trunk: number;
  /** How much thicker the arms are than the rest. */
  arms: number;
  /** Degrees added to every lean. */
  stoop: number;
  /** The middle of the skull, from the hips. */
  head: Point;
}

export interface Limb {
  root: Point;
  joint: Point;
  end: Point;
}

/** 0 for a body that is upright, 1 for one that lies on the floor. */
export const fallenOf = ({ lean }: Pose) => clamp((Math.abs(lean) - 30) / 25);

export function blend(from: Pose, to: Pose, amount: number): Pose {
  const mixed = <Tuple extends readonly number[]>(start: Tuple, finish: Tuple) =>
    start.map((value, index) => lerp(value, finish[index], amount)) as unknown as Tuple;
  return {
    hips: mixed(from.hips, to.hips),
    lean: lerp(from.lean, to.lean, amount),
    nod: lerp(from.nod, to.nod, amount),
    sway: lerp(from.sway, to.sway, amount),
    feet: [mixed(from.feet[0], to.feet[0]), mixed(from.feet[1], to.feet[1])],
    hands: [mixed(from.hands[0], to.hands[0]), mixed(from.hands[1], to.hands[1])],
    gesture: blendGestures(from.gesture, to.gesture, amount),
  };
}

/** Two equal bones; they stretch rather than leave a hand off its weapon. */
export function reach(root: Point, end: Point, bone: number, bend: number): Limb {
  const half = distance(root, end) / 2;
  const slack = Math.sqrt(Math.max(0, bone ** 2 - half ** 2));
  return { root, joint: offset(root, angleBetween(root, end), half, slack * bend), end };
}

/** Shorter legs bring everything above the ankles nearer to the floor. */
export const lowered = (y: number, { legs }: Physique) => Math.max(y, lerp(-ANKLE_HEIGHT, y, legs));

export function skeletonOf(pose: Pose, { hands: [nearItem], twoHanded }: Loadout, physique: Physique) {
  const { girth, trunk, head } = physique;
  const lean = pose.lean + physique.stoop;
  const hips = { x: pose.hips[0], y: lowered(pose.hips[1], physique) };
  const onTorso = (x: number, y: number) => offset(hips, lean, x, y);
  const chest = onTorso(0, -SHOULDER_HEIGHT * trunk);
  // Under a low head, the hands drop to keep a gun off the face.
  const drop = Math.max(0, HEAD_HEIGHT - SHOULDER_HEIGHT + head.y + SHOULDER_HEIGHT * trunk);
  const grips = pose.hands.map(([x, y]) => ({ x: chest.x + x, y: chest.y + y + drop }));
  if (twoHanded && nearItem) grips[1] = offset(grips[0], pose.hands[0][2], nearItem.foregrip, -1);
  const sides = [-1, 1];
  return {
    girth,
    lean,
    hips,
    chest,
    head: onTorso(head.x, head.y),
    arms: sides.map((side, index) =>
      reach(onTorso(side * 26 * girth, 1 - SHOULDER_HEIGHT * trunk), grips[index], ARM_BONE, pose.hands[index][3]),
    ),
    legs: sides.map((side, index) => {
      const [x, y] = pose.feet[index];
      // A stride shortens with the legs, but a stance stays wide.
      const foot = {
        x: lerp(hips.x, x, lerp((1 + physique.legs) / 2, physique.legs, fallenOf(pose))),
        y: lowered(y, physique),
      };
      return reach(onTorso(side * 9 * girth, 4), foot, LEG_BONE * physique.legs, -KNEE_BEND);
    }),
  };
}
export type Skeleton = ReturnType<typeof skeletonOf>;
