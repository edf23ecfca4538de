// What is seen at the gun.
import { polar } from '../../../art/geometry';
import { easeOut } from '../../../art/numbers';
import type { Point } from '../../../art/projection';
import { during, type Effect, several, together, WHITE_HOT } from '../effect';
import { burst, orb, shockwave, smoke } from '../particles';

export type Muzzle = (at: Point, heading: number, colour: string) => Effect;
type Tongue = [turn: number, length: number];

/** Tongues of flame, each mirrored about the barrel. */
function flame(at: Point, heading: number, colour: string, tongues: Tongue[]): Effect {
  const mirrored = tongues.flatMap(([turn, length]) => (turn ? [turn, -turn] : [0]).map((way) => [way, length]));
  return (pad, progress) => {
    pad.light(at, tongues[0][1] * 2.4, colour, 1 - progress);
    for (const paint of [colour, WHITE_HOT]) {
      for (const [turn, length] of mirrored) {
        const size = length * (1 - progress ** 2) * (paint === colour ? 1 : 0.6);
        pad.streak(polar(at, heading + turn, size), polar(at, heading + turn, size * 0.25), size * 0.32, paint);
      }
    }
  };
}

const powder =
  (smokeRadius: number, ...tongues: Tongue[]): Muzzle =>
  (at, heading, colour) =>
    together(smoke(at, '#b9b4a8', smokeRadius, heading, 1.4), during(0, 0.24, flame(at, heading, colour, tongues)));

export const crack = powder(11, [0, 30], [0.9, 14]);
export const fan = powder(22, [0, 46], [0.3, 42], [0.62, 30]);
export const vented = powder(12, [0, 30], [Math.PI / 2, 24]);
export const roar = powder(28, [0, 68], [1.1, 34], [2.2, 26]);

export const stutter: Muzzle = (at, heading, colour) =>
  several(3, (index) =>
    during(
      index * 0.11,
      index * 0.11 + 0.085,
      flame(at, heading, colour, [
        [0, 34],
        [0.6 + index * 0.2, 18],
      ]),
    ),
  );

export const glint: Muzzle = (at, _, colour) => burst(at, colour, 20, 4, 0);

export const coils: Muzzle = (at, heading, colour) =>
  several(3, (index) =>
    during(index * 0.04, 0.45 + index * 0.04, (pad, progress) => {
      const centre = polar(at, heading, index * 12 + easeOut(progress) * 12);
      pad.light(centre, 30, colour, 0.5 * (1 - progress));
      pad.ring(centre, (14 - index * 3) * (0.6 + progress), 3.5 * (1 - progress), colour);
    }),
  );

/** A cough of gas, with no flame. */
export const wheeze: Muzzle = (at, heading, colour) =>
  together(smoke(at, '#dfe6e2', 13, heading, 1), shockwave(at, colour, 13));

export const backblast: Muzzle = (at, heading, colour) =>
  together(
    powder(24, [0, 36], [0.8, 22])(at, heading, colour),
    smoke(polar(at, heading, -56), '#b9b4a8', 26, heading + Math.PI, 1),
  );

export const furnace: Muzzle = (at, _, colour) => during(0, 0.7, orb(at, colour, 13));
