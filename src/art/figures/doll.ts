// Assembles a posed fighter from parts, back to front.

import { lerp } from '../numbers';
import { type Brush, quad } from '../paint';
import type { Appearance } from './appearance';
import { BACKS } from './backs';
import { coloursOf } from './colours';
import { CUTS } from './cuts';
import { headOf } from './heads';
import { arm, fist, leg, type Tailoring } from './limbs';
import type { Loadout } from './loadout';
import { outfitOf } from './outfits';
import { at, cel, group, NOTHING, type Part } from './parts';
import { angleBetween, fallenOf, HEAD_SCALE, type Pose, SHOULDER_HEIGHT, skeletonOf } from './skeleton';
import type { Item } from './weapons/catalogue';

const NECK = cel('M-8,-68H13L15,-50H-11Z', 'skinShade', 3);
const BELT = group(cel(quad(-20, -6, 41, 9), 'leather', 2), cel(quad(-2, -8, 11, 12), 'brass', 2));
const POUCH = cel('M-26,-4h12v15l-6,2l-6,-2Z', 'hide', 3);
const HOLSTER = group(cel('M-24,-3l-6,-10l7,-3l8,12Z', 'metal', 2), cel('M-27,-4h14l-3,26l-8,2Z', 'hide', 3));

/** A fallen body is seen more from the side, so it is thinner. */
export const girthOf = ({ look, armour }: Appearance, pose: Pose) =>
  lerp(Math.min(1.42, look.bulk * outfitOf(armour).girth), 0.74, fallenOf(pose) * 0.7);

function tailoringOf(appearance: Appearance, pose: Pose): Tailoring {
  const outfit = outfitOf(appearance.armour);
  const sleeve = appearance.look.back === 'coat' && !outfit.forearm ? 'main' : outfit.sleeve;
  return {
    cut: CUTS[appearance.livery.style] ?? CUTS.viper,
    outfit: { ...outfit, sleeve },
    girth: girthOf(appearance, pose),
  };
}

/** Hung muzzle up behind the near shoulder, short enough to stay below the top of the head. */
function slungOnBack({ part, carry, tip }: Item) {
  if (carry === 'shield') return at(-30, -30, -12, part, 0.9);
  const size = Math.min(0.92, 102 / tip.x);
  return at(-10, -22, -134, part, size, -size);
}

/** Cloth hangs plumb and trails in motion, bunches in a crouch, and lies along a fallen body. */
function draped(pose: Pose, girth: number, part: Part = NOTHING) {
  const { lean, sway } = pose;
  const [x, y] = pose.hips;
  const fallen = fallenOf(pose);
  const hang = lerp(Math.min(1, -y / 66), 0.8, fallen);
  return at(x, y, lerp(lean * 0.6, lean, fallen) + sway * 16, part, girth * lerp(1, 0.55, fallen), hang);
}

/** Draws in figure units, with (0, 0) between the feet. */
export function drawDoll(brush: Brush, appearance: Appearance, loadout: Loadout, pose: Pose) {
  const tailoring = tailoringOf(appearance, pose);
  const { cut, outfit, girth } = tailoring;
  const { hips, head, arms, legs } = skeletonOf(pose, loadout, girth);
  const back = BACKS[appearance.look.back] ?? {};
  const onTorso = (part: Part, width = girth) => at(hips.x, hips.y, pose.lean, part, width, 1);
  const upright = fallenOf(pose) < 0.5;
  const isBionic = (side: number) => cut.bionic && side === 0 && !outfit.forearm;

  const pauldron = (side: number) => {
    const size = outfit.shoulders[side] * (0.4 + appearance.look.bulk * 0.6) * (upright ? 1 : 0.8);
    const mantle = side === 0 && !outfit.forearm && back.mantle;
    if (!size && !mantle) return NOTHING;
    const part = mantle || at(0, 0, side ? 0 : -8, cut.pauldron(outfit.pauldron), side ? -size : size);
    return onTorso(at((side ? 27 : -29) * girth, -SHOULDER_HEIGHT - 3, 0, part), 1);
  };
  const inHand = (side: number, part: Part = NOTHING) =>
    at(arms[side].end.x, arms[side].end.y, pose.hands[side][2], part);
  const weapon = (side: number) => inHand(side, loadout.hands[side]?.part);
  const hand = (side: number) => {
    if (loadout.hands[side]?.carry === 'shield') return NOTHING;
    const { joint, end } = arms[side];
    const glove = isBionic(side) ? 'metal' : outfit.forearm ? 'gun' : 'skin';
    return group(
      at(end.x, end.y, 0, fist(glove), (1 + girth) / 2),
      at(end.x, end.y, angleBetween(joint, end), loadout.wrists[side]?.part ?? NOTHING),
    );
  };
  const nearArm = group(arm(tailoring, arms[0], isBionic(0)), pauldron(0));

  group(
    draped(pose, girth, back.drape),
    onTorso(group(back.load?.(cut) ?? NOTHING, outfit.backpack ?? NOTHING)),
    onTorso(at(-12, -60, pose.sway * 14 - 8 - pose.lean * 0.7, cut.streamer), 1),
    loadout.slung && upright ? onTorso(at(12 - 22 * girth, 0, 0, slungOnBack(loadout.slung)), 1) : NOTHING,
    leg(tailoring, legs[1], pose.feet[1][2], true),
    leg(tailoring, legs[0], pose.feet[0][2], false),
    arm(tailoring, arms[1], false),
    pauldron(1),
    onTorso(group(NECK, outfit.torso(cut))),
    draped(pose, girth, back.skirts ?? cut.loincloth),
    onTorso(group(BELT, loadout.holstered ? HOLSTER : POUCH, outfit.forearm && cut.bionic ? NOTHING : cut.collar)),
    at(head.x, head.y, pose.nod, headOf(appearance.look), HEAD_SCALE),
    // A stock goes under the arm; anything else is held in front of it.
    loadout.twoHanded ? group(weapon(0), hand(1), nearArm) : group(weapon(1), hand(1), nearArm, weapon(0)),
    hand(0),
  )(brush, coloursOf(appearance.livery, brush.getTransform().a, appearance.look));
}
