// How each payload looks and sounds as it goes off. Fire fills only the cells that are covered, so walls are seen to shelter.
import { along, around, distance, raised } from '../../../art/geometry';
import { easeOut } from '../../../art/numbers';
import type { Point } from '../../../art/projection';
import type { SoundName } from '../../../audio/sounds';
import { during, type Effect, fading, jostled, several, together, UPWARDS, WHITE_HOT } from '../effect';
import { FIRE, fireBall, gout, type Heat, lick, PLASMA } from '../fire';
import { burst, forks, orb, shockwave, spray } from '../particles';
import { puff, RADIUS } from '../pictures';
import { inkedLine } from '../shapes';
import { SHRILL } from './natural';
import type { Payload } from './ordnance';

export interface Ground {
  /** Where it starts: in the air, or at a nozzle. */
  heart: Point;
  /** The floor beneath that. */
  foot: Point;
  /** The middle of each cell that is covered. */
  cells: readonly Point[];
  /** Across the screen, in pixels. */
  reach: number;
}

interface Burst {
  ms: number;
  sound: SoundName;
  /** Of the cells that it covers. */
  colour: string;
  /** For the knock and the camera's shake. */
  force: number;
  effect: (ground: Ground) => Effect;
}

const backToFront = (points: readonly Point[]) => points.toSorted((a, b) => a.y - b.y);

const glare =
  (at: Point, radius: number, colour: string): Effect =>
  (pad, progress) =>
    pad.light(at, radius, colour, 0.75 * (1 - progress) ** 2);

const wave = ({ foot, reach }: Ground, colour: string, end = 0.32): Effect =>
  during(0, end, (pad, progress) =>
    pad.hoop(foot, reach * (0.2 + easeOut(progress)), 9 * (1 - progress), colour, 1 - progress ** 2),
  );

/** A ball of fire thrown out over each cell. */
const swell = ({ heart, cells }: Ground, radius: number, heat: Heat, end: number) =>
  together(
    ...backToFront(cells).map((cell, index) => {
      const to = raised(jostled(along(heart, cell, 0.85), 10), 14);
      return during(
        0,
        end * (0.75 + Math.random() * 0.25),
        gout(heart, to, radius * (0.8 + Math.random() * 0.4), index, heat),
      );
    }),
  );

/** Dust or smoke that rolls out along the floor. */
const skirt = ({ heart, cells }: Ground, colour: string, start: number) =>
  together(
    ...backToFront(cells).map((cell, index) =>
      during(start, 1, (pad, progress) => {
        const flown = easeOut(progress);
        const at = along(heart, raised(cell, 14), 0.3 + flown * 0.8);
        pad.stamp(puff(colour, index), at, (16 + flown * 30) / RADIUS, 0.8 * fading(progress, 0.6));
      }),
    ),
  );

/** Balls of fire that climb one above another. */
const plume = (foot: Point, radius: number, height: number, count: number, heat = FIRE) =>
  several(count, (index) => {
    const top = jostled(raised(foot, (height * (count - index)) / count), radius * 0.35);
    return during(index * 0.015, 1 - index * 0.07, (pad, age) => {
      const size = radius * (1 - index / count / 3) * (0.45 + 0.55 * easeOut(Math.min(1, age * 4)) + age * 0.15);
      fireBall(pad, along(foot, top, 1 - (1 - age) ** 3), size, age ** 0.8, index, heat);
    });
  });

/** Flames left on the floor, which catch from the middle outwards. */
const blaze = ({ foot, cells }: Ground, start: number, spread: number, perCell: number) => {
  const spots = backToFront(cells.flatMap((cell) => Array.from({ length: perCell }, () => jostled(cell, 20))));
  const furthest = Math.max(1, ...spots.map((spot) => distance(foot, spot)));
  return several(spots.length, (index) =>
    during(
      start + (spread * distance(foot, spots[index])) / furthest,
      0.8 + Math.random() * 0.2,
      lick(spots[index], 38 + Math.random() * 28, index),
    ),
  );
};

const meanOf = (points: readonly Point[]) => points.reduce((mean, point, index) => along(mean, point, 1 / (index + 1)));

/** The unbroken stream, before it billows. */
const nozzleJet =
  (from: Point, towards: Point): Effect =>
  (pad, progress) => {
    const strength = Math.min(1, progress * 6) * fading(progress, 0.2);
    pad.light(from, 60, FIRE[2], strength);
    for (const [layer, colour] of [FIRE[2], FIRE[1], WHITE_HOT].entries()) {
      const end = jostled(along(from, towards, (0.4 - layer * 0.09) * strength), 3);
      pad.streak(from, end, (19 - layer * 6) * strength, colour, 0.95, 5 - layer);
    }
  };

const debris = (at: Point, count: number, reach: number) =>
  during(
    0.05,
    0.6,
    spray(raised(at, 30), '#ffb050', { count, reach, width: 7, heading: UPWARDS, arc: 2.6, weight: 0.9 }),
  );

const sparks = (at: Point, colour: string, count: number, reach: number) =>
  during(0, 0.42, spray(at, colour, { count, reach, width: 4, heading: UPWARDS, arc: 4.2, weight: 0.25 }));

/** `size` is 1 for a grenade. */
const highExplosive = (size: number) => (ground: Ground) => {
  const { heart, reach } = ground;
  return together(
    glare(heart, reach * 2.6, FIRE[2]),
    skirt(ground, '#6d665e', 0.1),
    swell(ground, 36, FIRE, 0.66),
    plume(heart, 44 * size, 62 * size ** 1.6, Math.round(3 * size)),
    wave(ground, '#ffe9c0'),
    debris(heart, 10 * size, reach * 1.3),
    sparks(heart, '#ffd27a', 22, reach * 1.7),
    during(0, 0.26, burst(heart, FIRE[1], 78 * size, 8)),
  );
};

export const BURSTS: Record<Payload, Burst> = {
  frag: { ms: 820, sound: 'explosion', colour: FIRE[2], force: 1.7, effect: highExplosive(1) },
  demolition: { ms: 1150, sound: 'demolition', colour: FIRE[2], force: 2.8, effect: highExplosive(1.6) },
  krak: {
    ms: 600,
    sound: 'explosion',
    colour: FIRE[1],
    force: 2,
    // It collapses inwards, and then punches out.
    effect: ({ heart }) =>
      together(
        glare(heart, 170, FIRE[1]),
        during(0, 0.2, (pad, progress) => pad.ring(heart, 64 * (1 - progress), 2 + progress * 6, WHITE_HOT)),
        plume(heart, 30, 30, 2),
        debris(heart, 6, 80),
        during(0.06, 0.7, together(shockwave(heart, '#ffe9c0', 66), burst(heart, '#ffe9a8', 84, 4, 0))),
        sparks(heart, WHITE_HOT, 14, 120),
      ),
  },
  fire: {
    ms: 1300,
    sound: 'flame',
    colour: FIRE[3],
    force: 0.8,
    effect: (ground) =>
      together(
        glare(ground.heart, ground.reach * 2.4, FIRE[3]),
        blaze(ground, 0.02, 0.16, 3),
        during(0, 0.5, plume(ground.heart, 32, 64, 2)),
        during(
          0,
          0.4,
          spray(ground.heart, FIRE[2], {
            count: 14,
            reach: ground.reach,
            width: 8,
            heading: UPWARDS,
            arc: 3.2,
            weight: 0.7,
          }),
        ),
      ),
  },
  flame: {
    ms: 1150,
    sound: 'flame',
    colour: FIRE[3],
    force: 0.6,
    effect(ground) {
      const { heart, cells } = ground;
      const GOUTS = 64;
      // The first to leave go furthest, so the front rolls out and the rest fills in behind it.
      const ends = cells.toSorted((a, b) => distance(heart, b) - distance(heart, a));
      return together(
        blaze(ground, 0.1, 0.25, 1),
        several(ends.length && GOUTS, (index) => {
          const end = raised(jostled(ends[index % ends.length], 14), 30);
          const start = (index / GOUTS) * 0.36;
          return during(start, start + 0.5, gout(heart, end, Math.min(42, 17 + distance(heart, end) * 0.09), index));
        }),
        during(0, 0.44, nozzleJet(heart, raised(meanOf(cells.length ? cells : [heart]), 30))),
      );
    },
  },
  plasma: {
    ms: 800,
    sound: 'plasma',
    colour: PLASMA[2],
    force: 1.6,
    effect: (ground) =>
      together(
        glare(ground.heart, ground.reach * 2.8, PLASMA[3]),
        swell(ground, 28, PLASMA, 0.8),
        wave(ground, PLASMA[1]),
        during(0, 0.5, orb(raised(ground.heart, 14), PLASMA[2], ground.reach * 0.48)),
        several(3, (index) =>
          during(index * 0.2, 0.35 + index * 0.2, forks(raised(ground.heart, 14), PLASMA[2], ground.reach * 1.1)),
        ),
      ),
  },
  melta: {
    ms: 950,
    sound: 'melta',
    colour: FIRE[1],
    force: 1.8,
    effect: ({ heart, foot }) =>
      together(
        glare(heart, 230, '#ff7a1e'),
        during(0.2, 1, plume(heart, 24, 110, 3)),
        during(0, 0.6, (pad, progress) => {
          const [top, width] = [raised(foot, 190 * Math.min(1, 0.3 + progress * 4)), 54 * (1 - progress ** 2)];
          for (const [layer, colour] of ['#ff7a1e', FIRE[1], WHITE_HOT].entries())
            pad.streak(top, raised(foot, 20), width * (1 - layer * 0.3), colour, 0.9);
        }),
        during(0, 0.7, orb(heart, '#ff7a1e', 30)),
        spray(heart, '#ffc060', { count: 20, reach: 110, width: 7, heading: UPWARDS, arc: 2.2, weight: 1.1 }),
      ),
  },
  smoke: {
    ms: 700,
    sound: 'smoke',
    colour: '#c5ccd0',
    force: 0,
    effect: (ground) => together(skirt(ground, '#c5ccd0', 0), during(0, 0.4, burst(ground.heart, '#ffe9c0', 22))),
  },
  screech: {
    ms: 900,
    sound: 'screech',
    colour: SHRILL,
    force: 0.9,
    effect: ({ foot, reach }) =>
      together(
        glare(raised(foot, 40), reach * 1.4, '#a868ff'),
        several(4, (index) =>
          during(index * 0.12, 0.62 + index * 0.12, (pad, progress) => {
            const radius = reach * (0.12 + 0.92 * easeOut(progress));
            const ring = Array.from({ length: 65 }, (_, step) => {
              const [turn, out] = [(step / 32) * Math.PI, radius + (step % 2 ? 5 : -5)];
              return raised(around(foot, turn, out), 44 * (1 - progress));
            });
            inkedLine(pad, ring, 4.5 - progress * 3, index % 2 ? '#b880ff' : SHRILL, fading(progress, 0.4));
          }),
        ),
      ),
  },
  flash: {
    ms: 620,
    sound: 'flash',
    colour: '#b8c8d4',
    force: 0.4,
    effect: (ground) =>
      together(
        glare(ground.heart, ground.reach * 2, '#eaf4ff'),
        wave(ground, '#ffffff', 0.6),
        (pad, progress) => {
          const size = (1 - progress) ** 2;
          pad.star(ground.heart, ground.reach * 0.85 * size, 12, 0.2, '#ffffff', 0.7 * pad.brightness);
          pad.star(ground.heart, 90 * size, 4, 0, '#ffffff');
        },
        spray(ground.heart, '#ffffff', { count: 16, reach: 120, width: 3, weight: 0.3 }),
      ),
  },
};
