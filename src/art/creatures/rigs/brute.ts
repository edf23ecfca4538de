// Anything that stands on two legs and strikes with its arms, but is no shape for a doll. Trunk space starts at the hips.
import { at, group, type Part } from '../../figures/drawing/parts';
import { type Limb, type Pair, reach } from '../../figures/posing/skeleton';
import { angleBetween, offset } from '../../geometry';
import { lerp, TAU } from '../../numbers';
import type { Point } from '../../projection';
import { type Coat, type Creature, coated, type Framing } from '../creature';
import { beyond, footfall } from './walker';

interface Brute extends Framing {
  coat: Partial<Coat>;
  hips: Point;
  /** Of the middle of the chest, and of the highest point. */
  chest: Point;
  top: number;
  /** How far it pitches forwards when it falls, in degrees. */
  topple: number;
  stance: number;
  stride: number;
  legBone: number;
  armBone: number;
  shoulders: Pair<Point>;
  /** At rest, from the floor. */
  hands: Pair<Point>;
  trunk: Part;
  head: Point & { part: (gape: number) => Part };
  leg: (limb: Limb) => Part;
  arm: (limb: Limb, gape: number) => Part;
}

/** A part that lies along x, from one point towards another. */
export const along = (from: Point, to: Point, part: Part) => at(from.x, from.y, angleBetween(from, to), part);

export const brute = (brute: Brute): Creature => ({
  portrait: brute.portrait,
  footprint: brute.footprint,
  shape(gesture) {
    const { stance, stride, legBone, armBone, shoulders, head } = brute;
    const { phase, pace, thrust, gape, crouch, slump, death } = gesture;
    const sag = Math.max(slump * lerp(0.8, 1, death), crouch * 0.4);
    const hips = {
      x: brute.hips.x + thrust * 18 - slump * 26,
      y: lerp(brute.hips.y, -14, sag) - Math.abs(Math.sin(phase * TAU)) * pace * 6,
    };
    const pitch = thrust * 14 + pace * 6 + crouch * 10 + slump * brute.topple * lerp(0.65, 1, death);
    const onTrunk = ({ x, y }: Point) => offset(hips, pitch, x, y);
    const leg = (far: number) => {
      const { ahead, lift } = footfall(phase, far / 2);
      const foot = {
        x:
          lerp(
            brute.hips.x + (far ? stance : -stance) * (1 - pace * 0.7),
            hips.x - legBone * (1.5 - far * 0.4),
            slump,
          ) +
          ahead * stride * pace,
        y: (far ? -10 : 2) - lift * pace * stride * 0.7,
      };
      return brute.leg(reach(onTrunk({ x: far ? 12 : -10, y: 0 }), foot, legBone, -0.8 + slump * 0.5));
    };
    const arm = (far: number) => {
      const shoulder = onTrunk(shoulders[far]);
      const { ahead, lift } = footfall(phase, (1 - far) / 2);
      const rest = brute.hands[far];
      const blow =
        thrust < 0
          ? offset(shoulder, 0, far ? armBone * 0.8 : -armBone * 0.7, -armBone * 1.1)
          : offset(shoulder, 0, armBone * (far ? 1.2 : 1.55), armBone * (far ? 0.7 : 1.25));
      const swung = Math.abs(thrust) * (1 - slump);
      const hand = {
        x:
          lerp(lerp(rest.x, blow.x, swung), shoulder.x + armBone * (far ? 0.9 : 0.6), slump) +
          ahead * pace * stride * 0.7,
        y: lerp(lerp(rest.y, blow.y, swung), far ? -22 : 0, slump) - lift * pace * 12,
      };
      return brute.arm(reach(shoulder, hand, armBone, thrust < -0.5 && !far ? -1 : 1), gape);
    };
    const neck = onTrunk(head);
    neck.y = Math.min(neck.y, -20);
    const nod = pitch * 0.4 - gape * 10;
    const body = group(
      beyond(group(leg(1), arm(1))),
      leg(0),
      at(hips.x, hips.y, pitch, brute.trunk),
      at(neck.x, neck.y, nod, head.part(gape)),
      arm(0),
    );
    return {
      part: coated(brute.coat, gesture, body),
      head: offset(neck, nod, 10, -6),
      mouth: offset(neck, nod, 36, 6),
      chest: onTrunk(brute.chest),
      back: onTrunk({ x: brute.chest.x - 56, y: brute.chest.y - 20 }),
      top: hips.y + brute.top * (1 - slump * 0.3),
    };
  },
});
