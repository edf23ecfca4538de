// What the body does in an attack, on either end of it. A `heading` is the way to the other fighter, in pixels.
import {
  aiming,
  butting,
  conjuring,
  ducking,
  flinching,
  heaving,
  striking,
  tending,
  through,
  throwing,
} from '../../art/figures/posing/motions';
import { crouching, DOWN } from '../../art/figures/posing/poses';
import { blend, type Pose } from '../../art/figures/posing/skeleton';
import { arch, clamp } from '../../art/numbers';
import type { Point } from '../../art/projection';
import type { Bearing } from './bearing';
import { type Clip, towards } from './frame';

/** Aim is rounded to this many degrees, so that few poses are baked. */
const AIM_STEP = 12;
const STEEPEST_AIM = 48;
const RECOIL_PX = 5;
/** The share of a flinch spent frozen, which is what gives the blow its weight. */
const HIT_STOP = 0.3;
/** The share of a collapse at which the body meets the floor. */
export const THUD = 0.72;

const BODY_BLOWS = { butt: butting, heave: heaving };
/** An arm's slot, a blow of the body, or null for bare hands. */
export type Means = number | keyof typeof BODY_BLOWS | null;

export interface Recoil {
  /** 1 suits a rifle. */
  force: number;
  rounds: number;
}

function sights({ wielding }: Bearing, weapon: number, heading: Point) {
  const { inHand, loadout, side, guard } = wielding(weapon);
  const slope = (Math.atan2(heading.y, Math.abs(heading.x)) * 180) / Math.PI;
  const elevation = Math.round(clamp(slope, -STEEPEST_AIM, STEEPEST_AIM) / AIM_STEP) * AIM_STEP;
  return { held: inHand, kicked: (kick: number) => aiming(guard, loadout, side, elevation, kick) };
}

export function aim(bearing: Bearing, from: Pose, weapon: number, heading: Point): Clip {
  const { held, kicked } = sights(bearing, weapon, heading);
  return (progress) => ({ pose: through([from, kicked(0)], progress, 2), held });
}

/** The first moment is on target, for the muzzle flash; each round then snaps back, and the last settles slowly. */
export function fire(bearing: Bearing, weapon: number, heading: Point, { force, rounds }: Recoil): Clip {
  const { held, kicked } = sights(bearing, weapon, heading);
  return (progress) => {
    const round = Math.min(rounds - 1, Math.floor(progress / 0.17));
    const age = progress - round * 0.17;
    const kick = age < 0.09 ? age * 5 : (1 - (age - 0.09) / (0.91 - round * 0.17)) ** 2;
    return {
      pose: kicked((Math.round(kick * 2) / 2) * Math.min(force, 1.6)),
      held,
      shift: towards(heading, -kick * force * RECOIL_PX),
    };
  };
}

/** A slow wind-up and a fast blow. It ends at the moment of contact. */
export function strike({ wielding }: Bearing, means: Means, heading: Point): Clip {
  const { weapon, inHand, loadout, side, guard } = wielding(typeof means === 'string' ? null : means);
  const [windUp, blow] = typeof means === 'string' ? BODY_BLOWS[means](guard) : striking(guard, loadout, side, weapon);
  const lunge = clamp((Math.hypot(heading.x, heading.y) - 50) * 0.4, 3, 24);
  return (progress) => {
    const swing = clamp((progress - 0.62) / 0.38);
    return {
      pose: swing ? through([windUp, blow], swing, 2) : through([guard, windUp], Math.min(1, 0.3 + progress * 2), 2),
      held: means === 'heave' ? [] : inHand,
      shift: towards(heading, swing * lunge - (1 - swing) * Math.min(1, progress * 2) * 6),
    };
  };
}

/** Backs off, and then covers half of the gap. */
export const lunge =
  ({ rest }: Bearing, { x, y }: Point): Clip =>
  (progress) => {
    const share = progress ** 4 * 0.5 - arch(progress) * 0.16;
    return { ...rest, shift: { x: x * share, y: y * share } };
  };

export function windUp({ wielding }: Bearing, from: Pose, arm: number): Clip {
  const { inHand, guard, side } = wielding(arm);
  return (progress) => ({ pose: through([from, throwing(guard, side)[0]], progress, 2), held: inHand });
}

/** The hand is empty from the first moment. */
export function toss({ wielding }: Bearing, arm: number, heading: Point): Clip {
  const { weapon, inHand, guard, side } = wielding(arm);
  return (progress) => ({
    pose: through(throwing(guard, side), 0.5 + progress / 2, 4),
    held: inHand.filter((slot) => slot !== weapon),
    thrown: weapon ?? undefined,
    shift: towards(heading, progress * 8),
  });
}

/** Its hands are empty throughout. */
export function conjure({ ready }: Bearing, loosing: boolean): Clip {
  const poses = loosing ? conjuring(ready) : [ready, conjuring(ready)[0]];
  return (progress) => ({ pose: through(poses, progress, 3), held: [] });
}

/** Kneels, and works with both hands. */
export function tend({ ready }: Bearing): Clip {
  const busy = [1, -1, 1, -1].map((reach) => tending(ready, reach));
  return (progress) => ({ pose: through([crouching(ready), ...busy], progress, 4), held: [] });
}

/** Sways out of the way and back. */
export function sidestep({ rest, upright }: Bearing, heading: Point): Clip {
  const swayed = upright ? ducking(flinching(rest.pose)) : rest.pose;
  return (progress) => {
    const away = Math.min(1, progress * 6, (1 - progress) * 2.5);
    const shift = { x: (heading.x < 0 ? 1 : -1) * away * (upright ? 26 : 8), y: -away * 5 };
    return { ...rest, pose: through([rest.pose, swayed], away, 2), shift, tilt: upright ? -away * 12 : 0 };
  };
}

/** A struggle, or a shudder. */
export const writhe =
  ({ rest }: Bearing): Clip =>
  (progress) => {
    const swing = Math.sin(progress * 22) * arch(progress);
    return { ...rest, tilt: swing * 7, shift: { x: swing * 3, y: 0 } };
  };

/** Draws itself up. */
export const brace =
  ({ rest }: Bearing): Clip =>
  (progress) => ({ ...rest, squash: -0.08 * arch(progress), glare: 0.35 * arch(progress) });

/** Knocked back by so many pixels. */
export function flinch({ rest, upright }: Bearing, heading: Point, pixels: number): Clip {
  const struck = rest.lifeless ? rest.pose : flinching(rest.pose);
  return (progress) => {
    const recovery = clamp((progress - HIT_STOP) / (1 - HIT_STOP));
    return {
      ...rest,
      pose: through([struck, rest.pose], recovery ** 1.5, 3),
      shift: towards(heading, -(upright ? pixels : 2) * (1 - recovery ** 2)),
      glare: Math.max(0, 1 - progress / HIT_STOP),
    };
  };
}

export function duck({ rest }: Bearing): Clip {
  const low = ducking(rest.pose);
  return (progress) => ({ ...rest, pose: through([rest.pose, low, low, low, rest.pose], progress, 8) });
}

/** Reels, buckles, drops and bounces once. */
export function collapse({ rest, rests, upright }: Bearing, into: 'down' | 'out'): Clip {
  const end = rests[into].pose;
  const reeling = flinching(rest.pose);
  const buckling: Pose = { ...blend(reeling, end, 0.4), nod: 10, feet: blend(reeling, end, 0.2).feet };
  const poses = upright ? [reeling, buckling, end] : [rest.pose, end];
  return (progress) => {
    const bounce = clamp((progress - THUD) / (1 - THUD));
    return {
      pose: through(poses, Math.min(1, progress / THUD) ** 2, 6),
      held: progress < THUD * 0.8 ? rest.held : [],
      shift: { x: 0, y: upright ? -arch(bounce) * 4 : 0 },
      glare: Math.max(0, 1 - progress * 5),
      baseOpacity: into === 'out' ? 1 - progress : 1,
    };
  };
}

export const rise =
  ({ ready, held }: Bearing): Clip =>
  (progress) => ({ pose: through([DOWN, crouching(ready), ready], progress, 6), held: progress < 0.4 ? [] : held });
