// Gear and bionics that show on a figure. Bionic limbs are in `limbs.ts`, eyes in `scars.ts`, and the books' gear in `worn/`.
import { oval, quad } from '../../paint';
import type { Back } from '../backs/back';
import { CAMO_CLOAK } from '../backs/garments';
import type { Paint } from '../drawing/colours';
import { at, cel, cord, flat, group, lens, type Part, repeat, shine, stroke } from '../drawing/parts';
import { MASKS, type Mask } from '../heads/masks';

export interface Worn {
  mask?: Mask;
  /** In head space, over any mask or hair. */
  implant?: Part;
  /** About the middle of a fist. */
  hand?: Part;
  /** Behind the body, in torso space. */
  load?: Part;
  /** Hangs from (0, 0). */
  belt?: Part;
  cloak?: Back;
}

const chip = (light: Paint) => group(cel('M-6,-2.5L4,-5.5L6,2.5L-4,5.5Z', 'metal', 2), flat(oval(0, 0, 2), light));

const THRUSTER = group(
  cel('M-5,12H5L3,24L0,28L-3,24Z', 'plasma', 1),
  cel('M-8,-10Q0,-20 8,-10V10L5,14H-5L-8,10Z', 'metal', 3, stroke('M-8,-4H8', 'main', 5)),
  shine(0, 18, 16, 'plasma'),
);

/** Where two share a part of the face, the later one shows. */
export const WORN: Record<string, Worn> = {
  'lobo-chip': { implant: at(-4, -17, 0, chip('laser')) },
  'skull-chip': { implant: at(-12, -9, 0, chip('plasma')) },
  'misc-bionic-implant': {
    implant: group(
      cord('M-10,11Q-24,16 -17,29', 'rubber', 3.4),
      cel('M-14,6L-5,9L-3,18L-12,16Z', 'metal', 2),
      lens(-9, 12, 2, 'heat'),
    ),
  },
  'bionic-finger': { hand: group(cord('M3,-4L13,-5', 'metal', 3), flat(oval(4, -4, 1.6), 'laser')) },
  'concealed-blade': { hand: group(cel('M-9,6L9,9L-9,12Z', 'edge', 1), cel(quad(-14, 4, 7, 9), 'gun', 1)) },
  respirator: { mask: MASKS.respirator },
  'infra-goggles': {
    mask: { eyes: group(cel('M-15,-7H17V1H-15Z', 'rubber', 1), lens(1, -3, 5.2, 'laser'), lens(14, -3, 4.4, 'laser')) },
  },
  'photo-visor': {
    mask: {
      eyes: group(
        cel('M-15,-7H-4V0H-15Z', 'gun', 1),
        cel('M-7,-9H20V1L11,3L8,0L5,3L-7,1Z', 'heat', 2),
        stroke('M-2,-1l4,-6M13,-1l4,-6', 'white', 1.8),
      ),
    },
  },
  'camo-cloak': { cloak: CAMO_CLOAK },
  'grav-chute': {
    load: group(
      cord('M-48,-64L-20,-52H20L42,-64', 'gun', 5),
      at(-52, -62, 14, THRUSTER),
      at(45, -64, -14, THRUSTER, 0.9),
    ),
  },
  'vox-caster': {
    load: group(
      cord('M-42,-60L-48,-110', 'metal', 1.2),
      flat(oval(-48, -110, 2.6), 'laser', 1.4),
      cel(quad(-52, -66, 32, 44), 'olive', 5, stroke('M-49,-46h10m-10,4h10m-10,4h10')),
      lens(-44, -57, 3.4, 'heat'),
    ),
  },
  'medi-pack': {
    belt: group(cel(quad(-9, 0, 18, 16), 'white', 3), flat(quad(-2, 2.5, 4, 11) + quad(-5.5, 6, 11, 4), 'salve')),
  },
  'clip-harness': { belt: repeat(2, (coil) => cord(oval(coil * 3 - 1, 11, 6, 10), 'bone', 2)) },
  'bio-scanner': { belt: group(cel(quad(-6, 0, 12, 17), 'gun', 2), lens(0, 6, 3.6, 'toxic')) },
  ...Object.assign({}, ...Object.values(import.meta.glob('./worn/*.ts', { eager: true, import: 'WORN' }))),
};

/** Whatever some gear adds to one place on the body. */
export const wornAt = <Place extends keyof Worn>(gear: readonly string[], place: Place) =>
  Object.entries(WORN).flatMap(([id, worn]) => {
    const part = worn[place];
    return part && gear.includes(id) ? [part] : [];
  });
