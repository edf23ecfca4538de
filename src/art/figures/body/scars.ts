// What injuries and mutations add to a head or a torso. Limbs are in `limbs.ts`.
import { oval, quad } from '../../paint';
import { type Colours, skinOf } from '../drawing/colours';
import { fangs, horn, spots } from '../drawing/features';
import { blob } from '../drawing/outlines';
import {
  at,
  cel,
  flat,
  group,
  lens,
  NOTHING,
  type Part,
  repeat,
  rivets,
  scales,
  shine,
  stroke,
} from '../drawing/parts';
import type { Repair } from './anatomy';

interface Scar {
  /** In head space, over any mask or helmet. */
  head?: Part;
  /** In torso space: over the clothes, behind the body, and on the near shoulder. */
  torso?: Part;
  growth?: Part;
  shoulder?: Part;
  paints?: Partial<Colours>;
  /** Degrees added to every lean. */
  stoop?: number;
}

const stain = (x: number, y: number, size = 1) =>
  at(x, y, 0, flat(blob('-5,-2 -1,-5 5,-3 5,2 1,3 0,8! -2,3'), 'blood'), size);

const DRESSING = group(
  at(0, 0, 38, cel(quad(-11, -3.4, 22, 6.8), 'white', 2)),
  at(0, 0, -42, cel(quad(-11, -3.4, 22, 6.8), 'white', 2)),
  flat(oval(0, 0, 2.6), 'blood'),
);

const SLING: Scar = { torso: cel('M-14,-58L-6,-59L22,-22L16,-15Z', 'white', 2) };
const boil = (x: number, y: number, radius: number) => lens(x, y, radius, 'toxic');

/** By trait. Of two in one place, the later is on top. */
export const SCARS: Record<string, Scar> = {
  'mutation-scales': {
    paints: skinOf('#6fa56a'),
    head: group(
      repeat(3, (spine) => horn(-16 + spine * 1.5, 2 + spine * 7, -78 - spine * 20, 13 - spine * 2, 3.2, 'skinShade')),
      cel(blob('-11,4 -2,5 1,12 -3,17 -10,10'), 'skinShade', 2, scales(-12, 2, 16, 16, 5, 'skinLine')),
    ),
    shoulder: group(
      repeat(3, (spine) => horn(spine * 9 - 11, Math.abs(spine - 1) * 3 - 9, spine * 24 - 40, 15, 4, 'skinShade')),
      cel(oval(-2, 0, 15, 12), 'skin', 4, scales(-18, -14, 34, 28, 7, 'skinLine')),
    ),
  },
  'mutation-hump': {
    stoop: 13,
    growth: group(
      repeat(4, (knob) => horn([-14, -30, -44, -50][knob], [-84, -85, -75, -58][knob], 6 - knob * 32, 12, 4.4)),
      cel(
        blob('6,-60 -6,-82 -30,-87 -49,-68 -46,-40 -22,-20'),
        'skin',
        8,
        group(
          stroke('M-38,-70q8,-8 18,-6M-41,-58q6,-8 14,-8', 'skinLine'),
          spots('-14,-74,2.6 -36,-46,2', 'skinShade'),
        ),
      ),
    ),
  },
  'mutation-glow': {
    head: group(boil(-9, 9, 4.6), boil(-3, 15, 2.8), boil(-11, -12, 3.4)),
    torso: group(boil(16, -52, 4.4), boil(8, -46, 2.8), boil(-8, -16, 4)),
    shoulder: group(boil(-8, -8, 6.4), boil(3, -11, 4), boil(-13, 3, 3.4)),
  },
  'mutation-claw': {
    shoulder: group(
      horn(-9, -6, -40, 15, 4.4, 'gum'),
      cel(blob('-17,6! -12,-9 4,-12 13,0 8,9! -4,5'), 'gum', 4, spots('-6,-4,2.2 3,-5,1.8', 'bone')),
    ),
  },
  'chest-wound': {
    torso: group(
      cel('M17,-58L26,-53L-12,-22L-22,-29Z', 'white', 3),
      cel('M-25,-40L27,-42L25,-26L-22,-23Z', 'white', 4, stroke('M-24,-34L27,-37M-23,-28L26,-32', 'scrap', 1.2)),
      stain(10, -36, 1.3),
    ),
  },
  'left-arm-smashed': SLING,
  'right-arm-smashed': SLING,
  'old-battle-wound': { shoulder: at(-3, -2, 0, DRESSING, 1.25) },
  'horrible-scars': {
    head: group(
      cel(
        blob('-11,-15 -2,-19 3,-10 -5,-6 -5,3 4,5 12,11 9,20 -2,19 -11,9'),
        'gum',
        2,
        stroke('M-9,-11l5,-3M-9,-2l1,7M-6,12l3,4', 'maw', 1.4),
      ),
      flat('M-2,9L12,10L10,17L0,16Z', 'maw', 1.4),
      fangs(-1.5, 9.4, 4, 3.2, 5.6),
    ),
  },
  'impressive-scars': {
    head: group(
      stroke('M-5,-19L0,-7M2,3L5,15M13,4l2,8', 'maw', 4),
      stroke('M-5,-19L0,-7M2,3L5,15M13,4l2,8', 'blush', 2),
      stroke('M-7,-14l7,-3M-5,-9l7,-3M0,8l6,-2M1,12l6,-2', 'maw', 1.2),
    ),
  },
  'shell-shock': {
    head: group(
      flat(oval(1.5, -1.5, 6.4, 7) + oval(14, -1.5, 4.8, 6.4), 'skinLine'),
      flat(oval(1.5, -2.4, 4.4, 4.8) + oval(14, -2.4, 3.2, 4.4), 'white', 1.4),
      flat(oval(2, -2.4, 1.1) + oval(14.4, -2.4, 1), 'ink'),
    ),
    // A medic's label.
    torso: at(
      -4,
      -54,
      12,
      group(stroke('M0,-4V4', 'white'), cel('M-6,6L0,1L6,6V20H-6Z', 'flare', 2), stroke('M0,7v6m0,3v1', 'blood', 2.4)),
    ),
  },
  'head-wound': {
    head: group(
      cel('M-16,-13L-31,-8L-27,-3ZM-16,-12L-27,5L-20,5Z', 'white', 2),
      cel('M-19,-17Q0,-27 18,-20L20,-10Q0,-15 -18,-6Z', 'white', 3, stroke('M-18,-11Q0,-21 19,-15', 'scrap', 1.2)),
      stain(-3, -17),
    ),
  },
  // An ear trumpet.
  deafened: {
    head: group(
      cel('M-12,4Q-24,8 -33,-8L-22,-15Q-21,-2 -12,-1Z', 'gold', 3),
      at(-28, -12, -33, group(cel(oval(0, 0, 9, 3.8), 'gold', 1), flat(oval(0, 0, 6, 1.8), 'ink'))),
      cel(oval(-12, 1.5, 4, 4.6), 'white', 2),
    ),
  },
  'mutation-third-eye': {
    head: group(
      cel('M-2,-14Q7,-24 16,-14Q7,-6 -2,-14Z', 'white', 1),
      flat(oval(7.4, -14.4, 4), 'heat', 1.2),
      flat(oval(7.4, -14.4, 1.1, 3.2), 'ink'),
      shine(7, -14, 14, 'heat'),
    ),
  },
  'mutation-horns': { head: group(horn(15, -16, 38, 24, -5.4), horn(-7, -15, -34, 29, 6.4)) },
};

/** Whatever some traits add to one place on the body. */
export const scarsAt = <Place extends keyof Scar>(traits: readonly string[] = [], place: Place) =>
  traits.length
    ? (Object.entries(SCARS).flatMap(([id, scar]) => (traits.includes(id) && scar[place]) || []) as NonNullable<
        Scar[Place]
      >[])
    : [];

const BLINDFOLD = group(
  cel('M-16,-8L19,-8L19,4L-15,3Z', 'white', 3, stroke('M-15,-2H19', 'scrap', 1.2)),
  stain(2, 0, 0.7),
  stain(14, 0, 0.55),
);
const EYES: Partial<Record<Repair, Part>>[] = [
  {
    lost: group(stroke('M-16,1L17,-15', 'ink', 2.6), cel('M-6,-7L7,-9L7,2Q0,8 -6,2Z', 'rubber', 2)),
    bionic: group(cel('M-10,-12L3,-13L8,-4L5,6L-8,5Z', 'metal', 2), rivets([-6, -9]), lens(0.5, -2.5, 4.4, 'laser')),
  },
  {
    lost: group(stroke('M-14,-15L18,-4', 'ink', 2.6), cel('M8,-9L19,-7L19,2Q14,8 8,2Z', 'rubber', 2)),
    bionic: group(cel('M9,-11L19,-12L21,-2L18,6L9,4Z', 'metal', 2), lens(15, -2.5, 3.8, 'laser')),
  },
];

/** Patches and lenses. */
export const eyesOf = (eyes: readonly Repair[]) =>
  eyes.every((eye) => eye === 'lost') ? BLINDFOLD : group(...eyes.map((eye, side) => EYES[side][eye] ?? NOTHING));
