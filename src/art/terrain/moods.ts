// What a battle's conditions do to the light. It is baked, so it costs nothing to draw and leaves the fighters bright.
import type { Vector } from './space';
import type { Style } from './themes';

/** Multipliers of red, green and blue. */
interface Mood {
  ambient: Vector;
  workLight: Vector;
  /** The share that is left of the light that lifts cover out of the scenery. */
  fill?: number;
}

const MOODS: Record<string, Mood> = {
  night: { ambient: [0.26, 0.33, 0.56], workLight: [0.06, 0.1, 0.2], fill: 0.42 },
  'toxic-dump': { ambient: [1, 1.12, 0.66], workLight: [1, 1.1, 0.55] },
  'burning-wreckage': { ambient: [1.5, 0.72, 0.55], workLight: [2.4, 0.8, 0.3] },
  'collapsing-dome': { ambient: [1.12, 0.95, 0.82], workLight: [1.35, 1, 0.8] },
};

const tinted = (light: Vector, [red, green, blue]: Vector): Vector => [
  light[0] * red,
  light[1] * green,
  light[2] * blue,
];

export const changesLight = (condition: string) => Object.hasOwn(MOODS, condition);

export function inMood(style: Style, conditions: readonly string[]) {
  const lit = { ...style };
  for (const [condition, { ambient, workLight, fill = 1 }] of Object.entries(MOODS)) {
    if (!conditions.includes(condition)) continue;
    lit.ambient = tinted(lit.ambient, ambient);
    lit.workLight = tinted(lit.workLight, workLight);
    lit.fill = (lit.fill ?? 1) * fill;
  }
  return lit;
}
