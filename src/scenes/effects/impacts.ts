import { TAU } from '../../art/paint';
import type { Point } from '../../art/projection';
import { polar, type Sketchpad } from './Sketchpad';

/** Draws one moment of an effect. */
export type Effect = (pad: Sketchpad, progress: number) => void;
export type ImpactKind = 'saved' | 'wound' | 'clash' | 'dust';

export const WHITE_HOT = '#fffbe8';
const easeOut = (progress: number) => 1 - (1 - progress) ** 2;

/** Directions spread evenly over an arc and then jostled, each with a share of the full speed. */
const scatter = (count: number, heading: number, arc: number) =>
  Array.from({ length: count }, (_, index) => ({
    angle: heading + ((index + Math.random()) / count - 0.5) * arc,
    speed: 0.45 + Math.random() * 0.55,
  }));

/** Specks thrown out from a point and pulled down. */
export function spray(
  at: Point,
  colour: string,
  count: number,
  reach: number,
  width: number,
  heading = 0,
  arc = TAU,
): Effect {
  const specks = scatter(count, heading, arc);
  return (pad, progress) => {
    for (const { angle, speed } of specks) {
      const when = (moment: number) => {
        const { x, y } = polar(at, angle, easeOut(moment) * reach * speed);
        return { x, y: y + moment ** 2 * reach * 0.35 };
      };
      pad.streak(when(Math.max(0, progress - 0.25)), when(progress), width * (1 - progress * 0.75), colour);
    }
  };
}

export function burst(at: Point, colour: string, radius: number): Effect {
  const turn = Math.random() * TAU;
  return (pad, progress) => {
    pad.light(at, radius * 2.6, colour, 0.8 * (1 - progress));
    const size = radius * Math.max(0, 1 - progress * 1.5);
    pad.star(at, size, 6, turn, colour);
    pad.star(at, size * 0.6, 6, turn, WHITE_HOT);
  };
}

export const together =
  (...effects: Effect[]): Effect =>
  (pad, progress) => {
    for (const effect of effects) effect(pad, progress);
  };

/** Plays an effect within part of the time. */
export const during =
  (start: number, end: number, effect: Effect): Effect =>
  (pad, progress) => {
    if (progress >= start && progress < end) effect(pad, (progress - start) / (end - start));
  };

export const shockwave =
  (at: Point, colour: string, radius: number): Effect =>
  (pad, progress) =>
    pad.ring(at, radius * (0.3 + 0.7 * easeOut(progress)), 4 * (1 - progress), colour, 1 - progress ** 2);

function slash(at: Point, angle: number, colour: string): Effect {
  return (pad, progress) => {
    const along = (share: number) => polar(at, angle, (share - 0.5) * 64);
    const [tail, head] = [along(progress ** 2), along(Math.min(1, 0.35 + progress * 2.5))];
    pad.streak(tail, head, 7 * (1 - progress), colour);
    pad.streak(tail, head, 3 * (1 - progress), WHITE_HOT);
  };
}

function dust(at: Point): Effect {
  const puffs = scatter(11, 0, TAU);
  return (pad, progress) => {
    for (const { angle, speed } of puffs) {
      const reach = 10 + easeOut(progress) * 34 * speed;
      const centre = { x: at.x + Math.cos(angle) * reach, y: at.y + (Math.sin(angle) * reach) / 2 - progress * 10 };
      const radius = (5 + easeOut(progress) * 8) * speed;
      pad.disc(centre, radius, '#8d8474', 0.6 * (1 - progress));
      pad.disc({ x: centre.x + 1, y: centre.y - 2 }, radius * 0.7, '#c4b79c', 0.5 * (1 - progress));
    }
  };
}

const UPWARDS = -Math.PI / 2;

export const IMPACTS: Record<ImpactKind, (at: Point) => Effect> = {
  saved: (at) =>
    together(burst(at, '#9fdcff', 20), shockwave(at, '#d6f2ff', 28), spray(at, '#ffe9a8', 8, 50, 3.4, UPWARDS, 2.6)),
  wound: (at) =>
    together(spray(at, '#7d0c12', 9, 34, 7), burst(at, '#ff3428', 20), spray(at, '#e8222a', 12, 46, 4.5, UPWARDS, 4.6)),
  clash: (at) =>
    together(
      slash(at, 0.8, '#bfe6ff'),
      slash(at, 2.35, '#ffd98a'),
      burst(at, '#ffd257', 17),
      spray(at, '#ffdf80', 12, 48, 3.2),
    ),
  dust,
};
