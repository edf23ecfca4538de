// What creatures and vehicles attack with: teeth, claws, spit and their own weight.
import { beside, headingOf, polar } from '../../../art/geometry';
import { easeOut } from '../../../art/numbers';
import { PALETTE } from '../../../art/paint';
import type { Point } from '../../../art/projection';
import { during, type Effect, fading, several, together, UPWARDS, WHITE_HOT } from '../effect';
import { burst, dust, forks, shockwave, smoke, spray } from '../particles';
import { cobweb } from '../shapes';
import type { Family } from './families';
import { lobbed } from './flights';
import { ARRIVAL, arc, beam, cable, net, type Tracer, volley } from './tracers';

const TOOTH = '#f4ecd6';
const VENOM = '#b8f03c';
const WARP = '#c47cff';
export const SHRILL = '#e6c8ff';

/** Side by side, down through a point. `size` is half their length. */
const rakes = (at: Point, heading: number, colour: string, size: number, count = 3): Effect => {
  const slant = Math.PI / 2 - (Math.cos(heading) < 0 ? -0.6 : 0.6);
  return several(count, (index) => {
    const middle = polar(at, slant + Math.PI / 2, (index - (count - 1) / 2) * size * 0.38);
    return during(index * 0.03, 0.8, (pad, progress) => {
      const [tail, head] = [progress ** 3, Math.min(1, 0.35 + progress * 4)];
      const point = (share: number, swell: number) =>
        polar(
          polar(middle, slant, (share * 2 - 1) * size),
          slant - Math.PI / 2,
          Math.sin(share * Math.PI) * size * 0.16 + swell,
        );
      const gash = (width: number) => [
        point(tail, 0),
        point((tail + head) / 2, width),
        point(head, 0),
        point((tail + head) / 2, -width),
      ];
      pad.polygon(gash(size * 0.15 * (1 - progress)), colour, 0.95);
      pad.polygon(gash(size * 0.06 * (1 - progress)), WHITE_HOT);
    });
  });
};

/** Two rows of teeth snap shut. Each tooth is `[across, length]`. */
const snap = (at: Point, teeth: readonly (readonly number[])[]): Effect =>
  during(0, 0.8, (pad, progress) => {
    const [gape, opacity] = [30 * (1 - Math.min(1, progress * 3.2) ** 2), fading(progress, 0.4)];
    for (const jaw of [-1, 1]) {
      for (const [across, length] of teeth) {
        const root = beside(at, across + jaw * 2.6, jaw * (gape + 14 - Math.abs(across) ** 2 / 90));
        const tooth = (edge: number) => [
          beside(root, -5 - edge, jaw * edge),
          beside(root, 5 + edge, jaw * edge),
          beside(root, 0, -jaw * (length + edge * 2)),
        ];
        pad.polygon(tooth(1.6), PALETTE.ink, opacity);
        pad.polygon(tooth(0), TOOTH, opacity);
      }
    }
  });

const JAWS = [-22, -11, 0, 11, 22].map((across) => [across, Math.abs(across) > 20 ? 19 : 14]);
const FANGS = [-11, 11].map((across) => [across, 25]);

const gobbet =
  (size: number): Tracer =>
  (from, to, colour) => {
    const course = lobbed(from, to, 20);
    return during(0, ARRIVAL, (pad, progress) => {
      pad.light(course(progress), size * 5, colour, 0.7);
      pad.streak(course(Math.max(0, progress - 0.22)), course(progress), size * 1.5, colour);
      pad.disc(course(progress), size, colour);
      pad.disc(beside(course(progress), -1, -2), size * 0.4, '#f4ffd0');
    });
  };

/** The air behind something that hurls itself. */
const rush: Tracer = (from, to, colour) =>
  several(3, (index) =>
    during(0, 0.5, (pad, progress) => {
      const head = beside(polar(to, headingOf(from, to), progress * 30 - 44), 0, (index - 1) * 17);
      pad.streak(polar(head, headingOf(from, to), -54), head, 4, colour, 0.8 * (1 - progress));
    }),
  );

/** Leathery wings close round a head. */
const enfold =
  (at: Point): Effect =>
  (pad, progress) => {
    const spread = 1 - easeOut(Math.min(1, progress * 2.2)) * 0.6;
    for (const side of [-1, 1]) {
      const wing = [
        [0, -30],
        [28, -48],
        [62, -30],
        [46, -22],
        [52, -2],
        [32, -8],
        [28, 12],
        [14, -2],
        [0, 6],
      ].map(([x, y]) => beside(at, side * x * spread, y - 6));
      pad.polygon(wing, '#6a4a72', fading(progress, 0.35));
      pad.line([...wing, wing[0]], 2, PALETTE.ink, fading(progress, 0.35));
    }
  };

const clawing = (colour: string, size: number, force: number, count?: number): Family => ({
  colour,
  tracers: [],
  impact: (at, heading) => rakes(at, heading, colour, size, count),
  force,
  sound: 'blade',
});

const poisonBite: Family = {
  colour: VENOM,
  tracers: [],
  impact: (at, _, colour) =>
    together(
      snap(at, FANGS),
      during(
        0.22,
        1,
        together(smoke(at, colour, 18, UPWARDS, 2), spray(at, colour, { count: 8, reach: 34, width: 5, weight: 1.3 })),
      ),
    ),
  force: 0.8,
  sound: 'spit',
};

const acidSpit: Family = {
  colour: VENOM,
  tracers: [gobbet(8), volley(3, 22, () => gobbet(3))],
  impact: (at, heading, colour) =>
    together(
      smoke(at, '#d6e8a0', 24, UPWARDS, 1.6),
      spray(at, colour, { count: 14, reach: 52, width: 7, heading: heading + Math.PI, arc: 4.4, weight: 1.1 }),
    ),
  force: 0.8,
  scar: 'scorch',
  sound: 'spit',
};

/** By the weapon's id. */
export const NATURAL = {
  claws: clawing('#ff6a58', 30, 1),
  'enormous-claws': { ...clawing('#ff4436', 54, 2.3), sound: 'growl' },
  'bionic-claws': {
    ...clawing('#6fd8ff', 40, 1.8),
    impact: (at, heading, colour) => together(forks(at, colour, 38), rakes(at, heading, colour, 40, 4)),
    sound: 'power',
  },
  swoop: { ...clawing('#d8e4ff', 36, 1.1, 2), sound: 'wings' },
  jaws: { colour: TOOTH, tracers: [], impact: (at) => snap(at, JAWS), force: 1.4, sound: 'growl' },
  'poison-bite': poisonBite,
  'venomous-bite': poisonBite,
  fists: {
    colour: '#f0e2c0',
    tracers: [],
    impact: (at, _, colour) => together(smoke(at, '#b5ab98', 28), shockwave(at, colour, 58), burst(at, colour, 40, 8)),
    force: 2.2,
    sound: 'blunt',
  },
  'acid-spit': acidSpit,
  'acidic-bile': { ...acidSpit, colour: '#e8d83c' },
  'caustic-spit': acidSpit,
  'warp-lightning': {
    colour: WARP,
    tracers: [volley(2, 14, () => arc)],
    impact: (at, _, colour) => together(forks(at, colour, 58), burst(at, colour, 24)),
    force: 1.3,
    scar: 'scorch',
    sound: 'shock',
  },
  'mind-lash': {
    colour: WARP,
    tracers: [beam(2, 7)],
    impact: (at, _, colour) =>
      several(3, (ring) => during(ring * 0.15, 0.7 + ring * 0.15, shockwave(at, ring % 2 ? SHRILL : colour, 52))),
    force: 0.6,
    sound: 'screech',
  },
  'servo-drill': {
    colour: '#ffd27a',
    tracers: [],
    impact: (at, heading, colour) =>
      together(
        burst(at, colour, 24),
        spray(at, colour, { count: 14, reach: 64, width: 3, heading: heading + Math.PI, arc: 2.4 }),
      ),
    force: 1.5,
    sound: 'chain',
  },
  webs: {
    colour: '#eef6e6',
    tracers: [volley(3, 22, () => cable(1.2, 12)), net],
    impact: (at, _, colour) => (pad, progress) =>
      cobweb(pad, at, 54 - 26 * progress ** 2, 1, colour, fading(progress, 0.4)),
    force: 0.5,
    sound: 'web',
  },
  /** It draws breath. The screech itself is a burst, in `bursts.ts`. */
  screech: {
    colour: SHRILL,
    tracers: [],
    impact: (at, _, colour) => shockwave(at, colour, 40),
    force: 0.6,
    sound: 'growl',
  },
  envelop: { colour: '#c8b0d8', tracers: [rush], impact: enfold, force: 0.9, sound: 'wings' },
  ram: {
    colour: '#ffd27a',
    tracers: [rush],
    impact: (at, heading, colour) =>
      together(
        dust(beside(at, 0, 44), 64),
        shockwave(at, '#ffe9c0', 66),
        burst(at, colour, 44, 8),
        spray(at, '#bcc6c8', { count: 9, reach: 84, width: 7, heading, arc: 2.4, weight: 0.9 }),
      ),
    force: 2.6,
    sound: 'crash',
  },
} satisfies Record<string, Family>;
