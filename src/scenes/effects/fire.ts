// Fire: balls of it that cool to soot, and tongues of it that stand and flicker.
import { along, distance, headingOf, raised } from '../../art/geometry';
import { clamp, easeOut } from '../../art/numbers';
import type { Point } from '../../art/projection';
import { during, type Effect, fading, several, together } from './effect';
import { billow, RADIUS, tongue } from './pictures';
import type { Sketchpad } from './Sketchpad';

/** From hottest to coldest. A ball of fire has one as its rim, and the one before as its core. */
export type Heat = readonly string[];
export const FIRE: Heat = ['#fffbe8', '#ffd24a', '#ff9426', '#e2501a', '#7c3020', '#3d3638', '#2a272b'];
export const PLASMA: Heat = ['#ffffff', '#c8f6ff', '#6fe0ff', '#2f9cf0', '#2a4fa8', '#232c52'];

/** `age` runs from 0 to 1. */
function billowAt(age: number, variant: number, heat: Heat) {
  const stage = Math.min(heat.length - 2, Math.floor(age * (heat.length - 1)));
  return billow(heat[stage + 1], heat[stage], variant);
}

export function fireBall(pad: Sketchpad, at: Point, radius: number, age: number, variant: number, heat = FIRE) {
  pad.stamp(
    billowAt(age, variant, heat),
    at,
    radius / RADIUS,
    fading(age, 0.4),
    ((variant % 5) - 2) * (0.15 + age * 0.25),
  );
}

/** A ball that is thrown out, drawn long by its speed, and then slows, swells and rises. */
export const gout =
  (from: Point, to: Point, radius: number, variant: number, heat = FIRE): Effect =>
  (pad, age) => {
    const flown = easeOut(clamp(age * 1.7));
    const at = raised(along(from, to, flown), age ** 3 * radius * 1.3);
    if (variant % 4 === 0) pad.light(at, radius * 3.4, heat[2], 0.55 * (1 - age));
    const size = (radius * (0.16 + 0.84 * flown ** 1.4)) / RADIUS;
    const drawn = Math.min(3.2, (distance(from, to) / radius) * 0.7) * (1 - flown);
    pad.stamp(
      billowAt(age ** 1.15, variant, heat),
      at,
      [size * (1 + drawn), size],
      fading(age, 0.45),
      headingOf(from, to),
    );
  };

/** A flame that stands on a point. `beat` counts its flickers. */
export function flameAt(pad: Sketchpad, foot: Point, height: number, beat: number, opacity = 1) {
  const tall = height * (1 + 0.14 * Math.sin(beat * 2.1));
  const scale = [height / RADIUS / 2, tall / RADIUS / 2] as const;
  pad.stamp(tongue(Math.floor(beat)), raised(foot, tall / 2), scale, opacity);
}

/** One that springs up and dies down. */
export const lick =
  (foot: Point, height: number, variant: number): Effect =>
  (pad, progress) =>
    flameAt(
      pad,
      foot,
      height * Math.min(1, progress * 6, 1.5 - progress),
      variant + progress * 9,
      fading(progress, 0.35),
    );

/** Round a fighter's chest. */
export const flareUp = (at: Point): Effect =>
  together(
    (pad, progress) => pad.light(at, 90, FIRE[2], 0.8 * (1 - progress)),
    several(4, (index) =>
      during(
        index * 0.05,
        1,
        lick({ x: at.x + [-16, 15, -4, 7][index], y: at.y + 12 + index * 9 }, 62 - index * 6, index),
      ),
    ),
  );
