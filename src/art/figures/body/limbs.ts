// Limbs, in bone space: a bone runs from its upper joint at (0, 0) down the y axis.
import { oval, quad } from '../../paint';
import type { Point } from '../../projection';
import type { Cut } from '../cuts/cut';
import type { Paint } from '../drawing/colours';
import { at, cel, cord, flat, group, lens, NOTHING, type Part, stroke } from '../drawing/parts';
import { ARM_BONE, angleBetween, distance, LEG_BONE, type Limb } from '../posing/skeleton';
import type { Outfit } from './outfits';

export interface Tailoring {
  cut: Cut;
  outfit: Outfit;
  girth: number;
  /** The ids of the gear that shows. */
  gear: readonly string[];
}

/** A tapered stretch of limb, with a bulge a third of the way along. */
function taper(top: number, bottom: number, upper: number, lower: number) {
  const bulge = top + (bottom - top) * 0.35;
  return `M${upper},${top}Q${upper * 1.3},${bulge} ${lower},${bottom}Q0,${bottom + lower * 1.2} ${-lower},${bottom}Q${-upper * 1.3},${bulge} ${-upper},${top}Q0,${top - upper * 1.2} ${upper},${top}Z`;
}

const onBone = (from: Point, to: Point, length: number, girth: number, part: Part) =>
  at(from.x, from.y, angleBetween(from, to) - 90, part, girth, distance(from, to) / length);

const hinge = (radius: number) => group(cel(oval(0, 0, radius), 'gun', 2), lens(0, 0, radius * 0.38));

const BIONIC_UPPER_ARM = group(
  cord('M-7,4Q-15,18 -5,30', 'blood', 2.6),
  cel(quad(-4.5, 8, 9, 24), 'rubber', 1, stroke('M-5,18h10m-10,4h10m-10,4h10', 'gun')),
  cel(taper(0, 12, 9.5, 8), 'metal', 4),
);
const BIONIC_FOREARM = group(
  cord('M-4,14V32M4,14V32', 'metal', 2.6),
  cel('M-8,3H8L9,14L6,22H-6L-9,14Z', 'metal', 4, stroke('M-9,15h18', 'main', 4)),
  hinge(7),
);
const BIONIC_SHIN = group(cord('M-5,4L-4,36M4,4V36', 'metal', 3.4), cel('M-8,2H9L8,17L2,23L-7,17Z', 'metal', 4));

const GREAVE = 'M-11,9L2,5L12,9L10,24L11,36H-10L-9,24Z';
const FOLDS = flat('M-11,22L5,25L-11,26ZM-10,29L1,31L-10,33Z', 'ink');

const boot = (paint: Paint) =>
  group(
    cel('M-10,-3H9L12,2Q22,3 23,13H-12Z', paint, 3),
    cel('M11,2Q22,3 23,12H10Z', 'metal', 2),
    flat(quad(-13, 11, 37, 4), 'ink'),
  );

function shinOf({ cut, outfit, gear }: Tailoring, far: boolean) {
  if (far && gear.includes('bionic-leg')) return BIONIC_SHIN;
  const trouser = cel(taper(0, LEG_BONE, 10, 8), 'cloth');
  if (outfit.shin) return group(trouser, cel(GREAVE, outfit.shin, 5, stroke('M-11,25L2,28L12,25', 'ink', 1.4)));
  return group(trouser, cut.shin);
}

export function leg(tailoring: Tailoring, { root, joint, end }: Limb, footAngle: number, far: boolean) {
  const { cut, outfit, girth } = tailoring;
  const thigh = group(
    cel(taper(0, LEG_BONE, 13, 10), 'cloth', 7),
    outfit.thigh ? cel('M-11,9L0,6L11,9L10,25L0,29L-10,25Z', outfit.thigh, 4) : FOLDS,
  );
  return group(
    onBone(joint, end, LEG_BONE, girth, shinOf(tailoring, far)),
    onBone(root, joint, LEG_BONE, girth, thigh),
    at(end.x, end.y, footAngle, boot(outfit.forearm ?? cut.boot ?? 'leather'), (1 + girth) / 2, 1),
    far || outfit.shin
      ? at(
          joint.x + 2,
          joint.y,
          angleBetween(joint, end) - 90,
          cut.kneePad,
          girth,
          Math.min(girth, distance(joint, end) / 26),
        )
      : NOTHING,
  );
}

export function arm({ cut, outfit, girth }: Tailoring, { root, joint, end }: Limb, bionic: boolean) {
  const { sleeve } = outfit;
  const upper = cel(taper(0, ARM_BONE, 10, 7.5), sleeve, 5, outfit.sleevePattern);
  const lower = group(
    cel(taper(0, ARM_BONE, 8, 6), sleeve === 'mail' ? 'skin' : sleeve, 4),
    outfit.forearm ? cel(taper(7, 23, 8.6, 7.4), outfit.forearm, 4) : cel(taper(17, 24, 7.4, 6.8), cut.cuff, 3),
  );
  return group(
    onBone(root, joint, ARM_BONE, girth, bionic ? BIONIC_UPPER_ARM : upper),
    onBone(joint, end, ARM_BONE, girth, bionic ? BIONIC_FOREARM : lower),
  );
}

export const fist = (paint: Paint) =>
  group(cel('M-7,-5l9,-2l6,4l-1,9l-11,2l-4,-5Z', paint, 3), stroke('M1,-1h6m-6,4h6', 'ink', 1.1));
