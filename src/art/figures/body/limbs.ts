// Limbs, in bone space: a bone runs from its upper joint at (0, 0) down the y axis.
import { angleBetween, distance } from '../../geometry';
import { oval, quad } from '../../paint';
import type { Point } from '../../projection';
import type { Cut } from '../cuts/cut';
import type { Paint } from '../drawing/colours';
import { at, cel, cord, flat, group, lens, NOTHING, type Part, repeat, stroke } from '../drawing/parts';
import { ARM_BONE, LEG_BONE, type Limb } from '../posing/skeleton';
import type { Repair } from './anatomy';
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

const PEG = group(
  cel('M-5,12H5L3,46H-3Z', 'wood', 3),
  cel(quad(-4.6, 44, 9.2, 6), 'metal', 2),
  cel('M-11,0H11L8,14L4,18H-4L-8,14Z', 'leather', 4, stroke('M-11,8H11', 'gold', 2.4)),
);
/** Bandages and a slat over one bone. */
const splint = (width: number, length: number) =>
  group(
    cel(
      taper(3, length - 4, width, width * 0.85),
      'white',
      4,
      repeat(4, (turn) => stroke(`M-14,${4 + turn * 7}l28,4`, 'scrap', 1.2)),
    ),
    cel(quad(-3, -3, 5, length + 2), 'wood', 2),
    stroke(`M${-width},8H${width}M${-width * 0.9},${length - 9}H${width * 0.9}`, 'ink', 2.6),
  );
const LEG_SPLINT = splint(11.5, LEG_BONE);
const ARM_SPLINT = splint(9.5, ARM_BONE - 3);

const GREAVE = 'M-11,9L2,5L12,9L10,24L11,36H-10L-9,24Z';
const FOLDS = flat('M-11,22L5,25L-11,26ZM-10,29L1,31L-10,33Z', 'ink');

const boot = (paint: Paint) =>
  group(
    cel('M-10,-3H9L12,2Q22,3 23,13H-12Z', paint, 3),
    cel('M11,2Q22,3 23,12H10Z', 'metal', 2),
    flat(quad(-13, 11, 37, 4), 'ink'),
  );

const SHINS: Partial<Record<Repair, Part>> = { bionic: BIONIC_SHIN, lost: PEG, splinted: LEG_SPLINT };

function shinOf({ cut, outfit }: Tailoring) {
  const trouser = cel(taper(0, LEG_BONE, 10, 8), 'cloth');
  if (outfit.shin) return group(trouser, cel(GREAVE, outfit.shin, 5, stroke('M-11,25L2,28L12,25', 'ink', 1.4)));
  return group(trouser, cut.shin);
}

export function leg(tailoring: Tailoring, { root, joint, end }: Limb, footAngle: number, far: boolean, repair: Repair) {
  const { cut, outfit, girth } = tailoring;
  const thigh = group(
    cel(taper(0, LEG_BONE, 13, 10), 'cloth', 7),
    outfit.thigh ? cel('M-11,9L0,6L11,9L10,25L0,29L-10,25Z', outfit.thigh, 4) : FOLDS,
  );
  const shin = onBone(joint, end, LEG_BONE, girth, SHINS[repair] ?? shinOf(tailoring));
  if (repair === 'lost') return group(onBone(root, joint, LEG_BONE, girth, thigh), shin);
  return group(
    shin,
    onBone(root, joint, LEG_BONE, girth, thigh),
    at(end.x, end.y, footAngle, cut.foot ?? boot(outfit.forearm ?? cut.boot ?? 'leather'), (1 + girth) / 2, 1),
    (far || outfit.shin) && repair !== 'splinted'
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

/** A bare one is bandaged, and a sleeve is folded up and pinned. */
const stump = (sleeve: Paint) =>
  group(
    cel(taper(0, 20, 10, 8), sleeve, 5),
    sleeve === 'skin'
      ? cel(taper(17, 22, 9, 8), 'white', 3, flat(oval(1, 26, 4, 3), 'blood'))
      : group(cel('M-10,14L10,12L9,28L-9,29Z', sleeve, 3), cord('M-5,21L6,18', 'gold', 2)),
  );

export function arm({ cut, outfit, girth }: Tailoring, { root, joint, end }: Limb, repair: Repair) {
  const { sleeve } = outfit;
  if (repair === 'lost') return onBone(root, joint, ARM_BONE, girth, stump(sleeve));
  const bionic = repair === 'bionic';
  const upper = cel(taper(0, ARM_BONE, 10, 7.5), sleeve, 5, outfit.sleevePattern);
  const lower = group(
    cel(taper(0, ARM_BONE, 8, 6), sleeve === 'mail' ? 'skin' : sleeve, 4),
    outfit.forearm ? cel(taper(7, 23, 8.6, 7.4), outfit.forearm, 4) : cel(taper(17, 24, 7.4, 6.8), cut.cuff, 3),
  );
  return group(
    onBone(root, joint, ARM_BONE, girth, bionic ? BIONIC_UPPER_ARM : upper),
    onBone(joint, end, ARM_BONE, girth, bionic ? BIONIC_FOREARM : repair === 'splinted' ? ARM_SPLINT : lower),
  );
}

export const BANDAGED_HAND = cel(
  oval(1, 0, 10, 9),
  'white',
  3,
  group(stroke('M-6,-8l4,17M1,-9l4,17', 'scrap', 1.2), flat(oval(3, 1, 3), 'blood')),
);

export const fist = (paint: Paint) =>
  group(cel('M-7,-5l9,-2l6,4l-1,9l-11,2l-4,-5Z', paint, 3), stroke('M1,-1h6m-6,4h6', 'ink', 1.1));
