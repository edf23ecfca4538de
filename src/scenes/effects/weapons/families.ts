// How each family of weapon looks: its own flash, tracer and impact, and what it leaves behind.
import type { Point } from '../../../art/projection';
import type { SoundName } from '../../../audio/sounds';
import type { WeaponFamily } from '../../../content/items';
import { during, type Effect, fading, jostled, several, together, UPWARDS } from '../effect';
import { flareUp } from '../fire';
import { burst, crescent, fireball, forks, orb, shockwave, smoke, spray } from '../particles';
import { cobweb } from '../shapes';
import { backblast, coils, crack, fan, furnace, glint, type Muzzle, roar, stutter, vented, wheeze } from './muzzles';
import { NATURAL } from './natural';
import { arc, beam, cable, globe, hook, jet, net, round, type Tracer, trail, volley, wake } from './tracers';

export interface Family {
  colour: string;
  muzzle?: Muzzle;
  tracers: Tracer[];
  /** `heading` is the way that the shot or the blow was going. */
  impact: (at: Point, heading: number, colour: string) => Effect;
  /** For the recoil, the knock and the camera's shake; 1 suits a rifle. */
  force: number;
  /** Rounds to a pull of the trigger. */
  rounds?: number;
  casing?: 'brass' | 'shell';
  /** What a miss leaves on the floor. */
  scar?: 'pock' | 'scorch';
  /** Without one, it has the sound that is named after it. */
  sound?: SoundName;
}

const sparks = (at: Point, heading: number, colour: string, count: number, reach: number) =>
  spray(at, colour, { count, reach, width: 3.4, heading: heading + Math.PI, arc: 3 });
const sideOf = (heading: number) => (Math.cos(heading) < 0 ? -1 : 1);
const pepper = (at: Point, colour: string, count: number, spread: number, gap: number, size: number) =>
  several(count, (index) => during(index * gap, 0.6 + index * gap, burst(jostled(at, spread), colour, size)));

/** A hand weapon from another pack may be thrown. */
const IN_HAND = { tracers: [round(4, 40)], scar: 'pock' } satisfies Partial<Family>;

/** Its payload brings a burst of its own, in `bursts.ts`. */
const EXPLOSIVE = {
  colour: '#ffb84a',
  impact: (at, _, colour) => burst(at, colour, 30, 8),
  scar: 'scorch',
} satisfies Partial<Family>;

/** A natural weapon is a family of its own. */
export type FamilyName = WeaponFamily | keyof typeof NATURAL;

export const FAMILIES: Record<FamilyName, Family> = {
  ...NATURAL,
  stub: {
    colour: '#ffe2a0',
    muzzle: crack,
    tracers: [trail(2), round(4.5, 90)],
    impact: (at, heading, colour) => together(burst(at, colour, 19), sparks(at, heading, colour, 6, 38)),
    force: 1,
    casing: 'brass',
    scar: 'pock',
  },
  auto: {
    colour: '#ffc24a',
    muzzle: stutter,
    tracers: [volley(3, 10, (index) => round(3.8, 50, index * 0.11))],
    impact: (at, heading, colour) => together(pepper(at, colour, 3, 14, 0.16, 16), sparks(at, heading, colour, 6, 40)),
    force: 0.8,
    rounds: 3,
    casing: 'brass',
    scar: 'pock',
  },
  shotgun: {
    colour: '#ffb050',
    muzzle: fan,
    tracers: [volley(9, 38, (index) => round(2.8, 26, index * 0.007)), volley(4, 34, () => trail(1.5))],
    impact: (at, _, colour) => pepper(at, colour, 9, 28, 0.025, 10),
    force: 1.6,
    casing: 'shell',
    scar: 'pock',
  },
  las: {
    colour: '#ff3b30',
    muzzle: glint,
    tracers: [beam(4.5, 4.5)],
    impact: (at, _, colour) =>
      together(smoke(at, '#9a9aa0', 12, UPWARDS, 0.6), orb(at, colour, 6), burst(at, colour, 30, 4, 0)),
    force: 0.5,
    scar: 'scorch',
  },
  bolt: {
    colour: '#ff8a2a',
    muzzle: vented,
    tracers: [wake('#b9b4a8', 3, 1.6), round(7, 44)],
    impact: (at, _, colour) =>
      together(fireball(at, colour, 20), spray(at, '#ffd27a', { count: 9, reach: 54, width: 3 })),
    force: 1.4,
    casing: 'brass',
    scar: 'scorch',
  },
  plasma: {
    colour: '#4fd8ff',
    muzzle: coils,
    tracers: [wake('#8feaff', 5, -0.9), round(13, 70), globe],
    impact: (at, _, colour) => together(forks(at, colour, 46), shockwave(at, colour, 44), orb(at, colour, 20)),
    force: 1.3,
    scar: 'scorch',
  },
  melta: {
    colour: '#ff7a1e',
    muzzle: furnace,
    tracers: [wake('#ffc060', 6, 1.2), beam(17, 5)],
    impact: (at, _, colour) =>
      together(
        orb(at, colour, 22),
        spray(at, '#ffc060', { count: 12, reach: 44, width: 7, heading: UPWARDS, arc: 3.6, weight: 1.5 }),
      ),
    force: 1.2,
    scar: 'scorch',
  },
  cannon: {
    colour: '#ffb84a',
    muzzle: roar,
    tracers: [trail(7), round(9, 170)],
    impact: (at, heading, colour) =>
      together(
        smoke(at, '#55524e', 34),
        shockwave(at, '#ffe9c0', 62),
        burst(at, colour, 46, 8),
        sparks(at, heading, colour, 12, 80),
      ),
    force: 2.4,
    casing: 'brass',
    scar: 'scorch',
  },
  flame: {
    colour: '#ff8a2a',
    muzzle: furnace,
    tracers: [jet],
    impact: (at) => flareUp(at),
    force: 0.6,
    scar: 'scorch',
  },
  needle: {
    colour: '#9cf02e',
    muzzle: wheeze,
    tracers: [trail(1.5), round(2.4, 34)],
    impact: (at, _, colour) =>
      together(smoke(at, colour, 13, UPWARDS, 1.4), shockwave(at, colour, 20), burst(at, colour, 14, 4)),
    force: 0.3,
    scar: 'pock',
  },
  web: {
    colour: '#eef6e6',
    muzzle: wheeze,
    tracers: [cable(1.5, 16), net],
    impact: (at, heading, colour) =>
      together(spray(at, colour, { count: 9, reach: 46, width: 4.5, heading, arc: 4, weight: 0.9 }), (pad, progress) =>
        cobweb(pad, at, 44 - 18 * progress ** 2, 2, colour, fading(progress, 0.4)),
      ),
    force: 0.6,
  },
  launcher: { ...EXPLOSIVE, muzzle: backblast, tracers: [wake('#b9b4a8', 5, 1.8), round(8, 40)], force: 1.9 },
  grenade: { ...EXPLOSIVE, tracers: [round(6, 14)], force: 1.7 },
  grapnel: {
    colour: '#cfd8da',
    muzzle: wheeze,
    tracers: [cable(2, 13), hook],
    impact: (at, heading, colour) => together(burst(at, colour, 22, 4), sparks(at, heading, '#ffe2a0', 7, 42)),
    force: 1.1,
    scar: 'pock',
  },
  power: {
    ...IN_HAND,
    colour: '#6fa8ff',
    impact: (at, heading, colour) =>
      together(
        orb(at, colour, 12),
        forks(at, colour, 44),
        shockwave(at, '#cfe2ff', 50),
        crescent(at, sideOf(heading), colour),
      ),
    force: 1.9,
    scar: 'scorch',
  },
  blade: {
    ...IN_HAND,
    colour: '#bfe6ff',
    impact: (at, heading, colour) => crescent(at, sideOf(heading), colour),
    force: 1,
  },
  blunt: {
    ...IN_HAND,
    colour: '#f0e2c0',
    impact: (at, _, colour) => together(smoke(at, '#b5ab98', 20), shockwave(at, colour, 38), burst(at, colour, 28, 8)),
    force: 1.7,
  },
  chain: {
    ...IN_HAND,
    colour: '#ff9a3a',
    impact: (at, heading, colour) =>
      together(
        crescent(at, sideOf(heading), colour, true),
        several(3, (index) =>
          during(
            index * 0.14,
            0.7 + index * 0.14,
            spray(at, '#ffd27a', { count: 6, reach: 70, width: 3, heading: UPWARDS, arc: 1.6 }),
          ),
        ),
      ),
    force: 1.4,
  },
  shock: {
    colour: '#b9a6ff',
    muzzle: glint,
    tracers: [arc],
    impact: (at, _, colour) => together(forks(at, colour, 52), burst(at, colour, 18)),
    force: 1.2,
    scar: 'scorch',
  },
};

export const soundOf = (family: FamilyName) => FAMILIES[family].sound ?? (family as WeaponFamily);
