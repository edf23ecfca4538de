// Anything that walks on two or four legs with its spine level. Trunk space has (0, 0) in the middle of the body.
import type { Paint } from '../../figures/drawing/colours';
import { horn } from '../../figures/drawing/features';
import { blob, jointed } from '../../figures/drawing/outlines';
import { at, cel, flat, GRIME, group, NOTHING, type Part, repainted, repeat } from '../../figures/drawing/parts';
import { reach } from '../../figures/posing/skeleton';
import { distance, offset } from '../../geometry';
import { clamp, lerp, TAU } from '../../numbers';
import { tone } from '../../paint';
import type { Point } from '../../projection';
import { type Coat, type Creature, coated, type Framing, type Seat } from '../creature';
import { onPost } from './guns';

export interface Legs extends Point {
  /** At the hip, the knee, the ankle and the foot. */
  radii: [number, number, number, number];
  /** From the foot to the ankle. */
  ankle: Point;
  /** 1 for a knee that points back, and -1 forwards. */
  bend: number;
  foot: Part;
  paint?: Paint;
  /** Worn on the near hip. */
  plate?: Part;
  anklet?: Part;
}

/** In head space, with the hinge of the jaw at (0, 0). */
export interface Head {
  skull: Part;
  jaw: Part;
  length: number;
}

interface Walker extends Framing {
  coat: Coat;
  /** Of the middle of the trunk, standing and lying. */
  height: [standing: number, lying: number];
  /** How far the back is above the middle. */
  withers: number;
  stride: number;
  trunk: Part;
  /** Goes over the near legs. */
  harness?: Part;
  screen?: Part;
  tail: Point & { part: Part };
  head: Head & Point & { size?: number };
  legs: Legs[];
  seats?: Seat[];
  pintles?: Point[];
}

export function headOf({ skull, jaw, length }: Head, gape: number) {
  const degrees = 5 + gape * 30;
  const chin = offset({ x: 0, y: 0 }, degrees, length * 0.7, 3);
  return group(
    flat(`M-4,-4H${length * 0.75}L${length * 0.5},${chin.y * 0.4}L${chin.x},${chin.y}L-4,6Z`, 'maw'),
    at(0, 0, degrees, jaw),
    skull,
  );
}

export const paw = (size: number, paint: Paint = 'pelt', claws: Paint = 'bone') =>
  at(
    0,
    0,
    0,
    group(
      cel(blob('-9,4! -8,-6 4,-8 13,-2 14,4!'), paint, 3),
      repeat(3, (toe) => horn(12 - toe * 6, toe, 100, 10, 2.8, claws)),
    ),
    size,
  );

/** The far side of a body is in its shadow. */
export const beyond = (part: Part) =>
  repainted(
    ({ peltDark, belly, bone, metal, main }) => ({
      pelt: peltDark,
      belly: tone(belly, -0.3),
      bone: tone(bone, -0.25),
      metal: tone(metal, -0.3),
      main: tone(main, -0.3),
    }),
    part,
  );

/** Where a foot is in its stride: how far ahead from -1 to 1, and how high from 0 to 1. */
export function footfall(phase: number, late: number) {
  const turn = (phase + late) * TAU;
  return { ahead: -Math.cos(turn), lift: Math.max(0, Math.sin(turn)) };
}

export const walker = (walker: Walker): Creature => ({
  portrait: walker.portrait,
  footprint: walker.footprint,
  shape(gesture, guns) {
    const { height, withers, stride, head, tail, seats = [], pintles = [] } = walker;
    const { phase, pace, thrust, gape, crouch, slump, death } = gesture;
    // Whatever carries no guns dies on its back.
    const rolled = death > 0.5 && !pintles.length;
    const sag = Math.max(slump, crouch * 0.5);
    const bob = Math.sin(phase * TAU * 2) * pace * 3;
    const middle = { x: thrust * stride * 0.6, y: -lerp(height[0], height[1], sag) + bob + Math.min(0, thrust) * 5 };
    const pitch = (thrust * (thrust < 0 ? 13 : 6) + slump * 4) * (seats.length ? 0.6 : 1);
    const onTrunk = ({ x, y }: Point) => offset(middle, pitch, x, y);
    const trunk = (part: Part = NOTHING) => at(middle.x, middle.y, pitch, part);

    const leg = (legs: Legs, pair: number, far: number) => {
      const hip = onTrunk({ x: legs.x + far * 10, y: legs.y - far * 3 });
      const { ahead, lift } = footfall(phase, (pair + far) / 2);
      const length = height[0] - legs.y;
      const pawing = pair > 0 ? Math.abs(thrust) * (far ? 0.6 : 1) : 0;
      const apart = (far ? 1 : -1) * stride * 0.4 * (1 - pace);
      const foot = {
        x:
          legs.x +
          far * 10 +
          apart +
          ahead * stride * pace +
          pawing * stride * (thrust > 0 ? 2 : 0.4) +
          (rolled ? 0 : slump * length * 0.5),
        y: (far ? -10 : 4) - lift * pace * stride * 0.6 - pawing * stride * 0.9 + (rolled ? length * 0.3 : 0),
      };
      const ankle = offset(foot, rolled ? 0 : -slump * 60, legs.ankle.x, legs.ankle.y);
      const bone = distance({ x: 0, y: -length }, legs.ankle) * 0.56;
      const { joint } = reach(hip, ankle, bone, legs.bend * (1 - slump * 0.6));
      const part = group(
        cel(
          jointed([hip, joint, ankle, offset(foot, 0, 0, -legs.radii[3] * 0.6)], legs.radii),
          legs.paint ?? 'pelt',
          Math.min(9, legs.radii[1] * 0.6),
          GRIME,
        ),
        at(ankle.x, ankle.y, 0, legs.anklet ?? NOTHING),
        at(foot.x, foot.y, lift * pace * 25 - pawing * 25, legs.foot),
        at(hip.x, hip.y, pitch, (!far && legs.plate) || NOTHING),
      );
      return far ? beyond(part) : part;
    };

    const neck = onTrunk({ x: head.x + thrust * 5, y: head.y });
    neck.y += rolled ? 0 : clamp(-head.length * 0.45 - neck.y, 0, 16) * slump;
    const nod = pitch * 1.4 - gape * 12 + crouch * 14 + slump * 12 - bob;
    const posts = pintles.map(onTrunk);
    const gunOn = (post: number) => (posts[post] ? onPost(guns[post], posts[post], 34) : NOTHING);
    const screen = group(trunk(walker.screen), gunOn(0));
    const body = group(
      ...walker.legs.map((legs, pair) => leg(legs, pair, 1)),
      trunk(at(tail.x, tail.y, Math.sin(phase * TAU) * pace * 9 + thrust * 10 - slump * 12, tail.part)),
      gunOn(1),
      trunk(walker.trunk),
      ...walker.legs.map((legs, pair) => leg(legs, pair, 0)),
      trunk(walker.harness),
      at(neck.x, neck.y, nod, headOf(head, gape), head.size),
      screen,
    );
    const lift = rolled ? -height[1] - withers * 0.8 : 0;
    const placed = (part: Part) =>
      coated(walker.coat, gesture, at(0, lift, 0, part, 1, rolled ? -1 : 1 - death * 0.22));
    return {
      part: placed(body),
      screen: walker.screen || (posts.length && guns.length) ? placed(screen) : undefined,
      head: offset(neck, nod, head.length * 0.3, -8),
      mouth: offset(neck, nod, head.length * 0.8, 6),
      chest: middle,
      back: onTrunk({ x: seats.length ? tail.x + 10 : -8, y: -withers - 14 }),
      top: Math.min(middle.y - withers, neck.y - head.length * 0.6),
      seats: seats.map((seat) => ({ ...seat, ...onTrunk(seat) })),
      pintles: posts,
    };
  },
});
