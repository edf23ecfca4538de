// Where things go on the chart of winning chances, in hundredths of the plot.
import type { Review } from '../../coach/review';

/** The room that a marker takes on a phone. */
const MARKER = { across: 9, down: 20 };
const SHIFTS = [0, -1, 1, -2, 2, -3, 3, -4, 4];

/** Every round is as wide as the next, however few fighters are left to act in it. */
export function plotOf({ course, lessons }: Review) {
  const turns = course.slice(0, -1).map(({ round }) => round);
  const rounds = [...new Set(turns)];
  const points = course.map(({ round, chance }, place) => {
    const [first, last] = [turns.indexOf(round), turns.lastIndexOf(round)];
    const elapsed = place < turns.length ? rounds.indexOf(round) + (place - first) / (1 + last - first) : rounds.length;
    return { x: (100 * elapsed) / rounds.length, y: 100 * (1 - chance) };
  });
  /** `y` is on the line, and `top` is as near to it as the other markers allow. */
  const markers: { x: number; y: number; top: number }[] = [];
  for (const { moment } of lessons) {
    const { x, y } = points[course.findLastIndex((point) => point.moment <= moment)];
    const neighbours = markers.filter((other) => Math.abs(other.x - x) < MARKER.across);
    const isFree = (top: number) =>
      top >= 0 && top <= 100 && neighbours.every((other) => Math.abs(other.top - top) > MARKER.down - 1);
    markers.push({ x, y, top: SHIFTS.map((shift) => y + shift * MARKER.down).find(isFree) ?? y });
  }
  return { rounds, points, markers };
}
