// The pieces that flashes and impacts are made of.
import { along, around, polar, raised } from '../../art/geometry';
import { easeOut, TAU } from '../../art/numbers';
import type { Point } from '../../art/projection';
import { during, type Effect, jostled, several, WHITE_HOT } from './effect';

/** Directions spread evenly over an arc and then jostled, each with a share of the full speed. */
const scatter = (count: number, heading: number, arc: number) =>
  Array.from({ length: count }, (_, index) => ({
    angle: heading + ((index + Math.random()) / count - 0.5) * arc,
    speed: 0.45 + Math.random() * 0.55,
  }));

interface Spray {
  count: number;
  reach: number;
  width: number;
  heading?: number;
  arc?: number;
  /** How far the specks drop, as a share of their reach. */
  weight?: number;
}

/** Specks thrown out from a point and pulled down. */
export function spray(
  at: Point,
  colour: string,
  { count, reach, width, heading = 0, arc = TAU, weight = 0.35 }: Spray,
): Effect {
  const specks = scatter(count, heading, arc);
  return (pad, progress) => {
    for (const { angle, speed } of specks) {
      const when = (moment: number) => {
        const { x, y } = polar(at, angle, easeOut(moment) * reach * speed);
        return { x, y: y + moment ** 2 * reach * weight };
      };
      pad.streak(when(Math.max(0, progress - 0.2)), when(progress), width * (1 - progress * 0.8), colour);
    }
  };
}

export function burst(at: Point, colour: string, radius: number, points = 6, turn = Math.random() * TAU): Effect {
  return during(0, 0.55, (pad, progress) => {
    const size = radius * (1 - progress ** 1.5);
    pad.light(at, radius * 2.6, colour, 0.8 * (1 - progress));
    pad.star(at, size, points, turn, colour);
    pad.star(at, size * 0.6, points, turn, WHITE_HOT);
  });
}

export const shockwave = (at: Point, colour: string, radius: number): Effect =>
  during(0, 0.65, (pad, progress) =>
    pad.ring(at, radius * (0.3 + 0.7 * easeOut(progress)), 5 * (1 - progress), colour, 1 - progress ** 2),
  );

/** A ball of heat that swells and then shrinks to nothing. */
export const orb =
  (at: Point, colour: string, radius: number): Effect =>
  (pad, progress) => {
    const size = radius * Math.min(0.6 + progress * 3, 1.25 * (1 - progress ** 2));
    pad.light(at, radius * 3.6, colour, 1 - progress);
    pad.disc(at, size, colour, 0.9);
    pad.disc(at, size * 0.72 * (1 - progress), WHITE_HOT);
  };

export const fireball = (at: Point, colour: string, radius: number): Effect =>
  several(5, (index) =>
    during(index * 0.04, 0.45 + index * 0.05, orb(jostled(at, radius * 0.8), colour, radius * 0.55)),
  );

/** Puffs that drift along a heading, and rise. */
export function smoke(at: Point, colour: string, radius: number, heading = 0, arc = TAU): Effect {
  const puffs = scatter(5, heading, arc);
  return (pad, progress) => {
    for (const { angle, speed } of puffs) {
      const { x, y } = polar(at, angle, radius * speed * (0.4 + easeOut(progress) * 1.4));
      const size = radius * speed * (0.3 + progress * 0.5);
      pad.disc({ x, y: y - progress * radius * 0.8 }, size, colour, 0.42 * (1 - progress));
    }
  };
}

/** A ring of it, flat on the floor. */
export function dust(at: Point, reach: number): Effect {
  const puffs = scatter(11, 0, TAU);
  return (pad, progress) => {
    for (const { angle, speed } of puffs) {
      const out = reach * (0.3 + easeOut(progress) * speed);
      const centre = raised(around(at, angle, out), progress * 10);
      const radius = reach * (0.12 + easeOut(progress) * 0.18) * speed;
      pad.disc(centre, radius, '#8d8474', 0.55 * (1 - progress));
      pad.disc({ x: centre.x + 1, y: centre.y - 2 }, radius * 0.7, '#c4b79c', 0.45 * (1 - progress));
    }
  };
}

export function lightning(from: Point, to: Point, colour: string, kinks: number): Effect {
  const bolts = [0, 1].map(() =>
    Array.from({ length: kinks + 1 }, (_, kink) => jostled(along(from, to, kink / kinks), kink % kinks ? 11 : 0)),
  );
  return (pad, progress) => {
    const bolt = bolts[Math.floor(progress * bolts.length)];
    const width = 4.5 * (1 - progress ** 2);
    for (let kink = 1; kink <= kinks; kink++) {
      pad.streak(bolt[kink - 1], bolt[kink], width, colour, 0.85, width);
      pad.streak(bolt[kink - 1], bolt[kink], width * 0.4, WHITE_HOT, 1, width * 0.4);
    }
  };
}

export const forks = (at: Point, colour: string, reach: number): Effect => {
  const ends = scatter(5, 0, TAU).map(({ angle, speed }) => polar(at, angle, reach * (0.5 + speed / 2)));
  return several(ends.length, (index) => during(0, 0.7, lightning(at, ends[index], colour, 4)));
};

/** The trail of an edge: a crescent that sweeps down through a point. `side` is 1 for a blow from the left. */
export function crescent(at: Point, side: number, colour: string, jagged = false): Effect {
  const STEPS = 14;
  return during(0, 0.7, (pad, progress) => {
    const [tail, head] = [progress ** 2, Math.min(1, 0.6 + progress * 3)];
    const edge = (swell: number) =>
      Array.from({ length: STEPS + 1 }, (_, step) => {
        const angle = -1.35 + 2.3 * (tail + ((head - tail) * step) / STEPS);
        const tooth = jagged && swell > 0 && step % 2 ? 2.6 : 1;
        const reach = 40 + swell * tooth * Math.sin((step / STEPS) * Math.PI) * (1 - progress);
        return { x: at.x + side * (Math.cos(angle) * reach - 34), y: at.y + Math.sin(angle) * reach };
      });
    pad.polygon([...edge(5), ...edge(-11).reverse()], colour, 0.85);
    pad.polygon([...edge(2), ...edge(-4).reverse()], WHITE_HOT);
  });
}
