import type { Body } from '../../../rules/body';

/** A fighter has one of these marks at a time: the first for one counter, and so on. */
export const FLAMED: readonly string[] = ['flamed', 'flamed-2', 'flamed-3'];
export const BURNT = 'burnt-to-death';

export const countersOn = ({ marks }: Body) => FLAMED.findIndex((mark) => marks.includes(mark)) + 1;

/** Nobody who is alight stays pinned. */
export function withCounters(body: Body, counters: number): Body {
  const others = body.marks.filter((mark) => !FLAMED.includes(mark) && mark !== 'pinned');
  return { ...body, marks: counters > 0 ? [...others, FLAMED[Math.min(counters, FLAMED.length) - 1]] : others };
}
