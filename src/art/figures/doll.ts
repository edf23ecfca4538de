// Assembles a posed fighter from parts, back to front.
import { angleBetween, offset } from '../geometry';
import { lerp } from '../numbers';
import type { Appearance } from './appearance';
import type { Back } from './backs/back';
import { BACKS } from './backs/catalogue';
import { anatomyOf } from './body/anatomy';
import { beltOf } from './body/belt';
import { wornAt } from './body/gear';
import { arm, BANDAGED_HAND, fist, leg, type Tailoring } from './body/limbs';
import { outfitOf } from './body/outfits';
import { physiqueOf } from './body/physique';
import { eyesOf, scarsAt } from './body/scars';
import { CUTS } from './cuts/catalogue';
import { at, cel, group, NOTHING, type Part, repainted } from './drawing/parts';
import { headOf } from './heads/catalogue';
import type { Loadout } from './posing/loadout';
import { fallenOf, HEAD_SCALE, type Pose, SHOULDER_HEIGHT, type Skeleton, skeletonOf } from './posing/skeleton';
import { PINCER } from './strains/blighted';
import { strainOf } from './strains/catalogue';
import type { Item } from './weapons/catalogue';

const NECK = cel('M-8,-68H13L15,-50H-11Z', 'skinShade', 3);
const HUMP = cel('M-30,-46Q-26,-74 0,-74Q22,-72 28,-46Z', 'skin', 7);

function tailoringOf({ look, livery, armour, gear = [] }: Appearance, girth: number): Tailoring {
  const outfit = outfitOf(armour);
  const cut = { ...CUTS[livery.style], ...strainOf(look)?.cut };
  const clothed = outfit.sleeve === 'skin' ? (cut.sleeve ?? 'skin') : outfit.sleeve;
  const coated = BACKS[look.back].sleeved && !outfit.forearm;
  return {
    cut,
    outfit: coated ? { ...outfit, sleeve: 'main', sleevePattern: NOTHING } : { ...outfit, sleeve: clothed },
    girth,
    gear: [...gear.map(({ id }) => id), ...((!outfit.forearm && cut.grafts) || [])],
  };
}

/** Hung muzzle up behind the near shoulder, short enough to stay below the top of the head. */
function slungOnBack({ part, carry, tip }: Item) {
  if (carry === 'shield') return at(-30, -30, -12, part, 0.9);
  const size = Math.min(0.92, 102 / tip.x);
  return at(-10, -22, -134, part, size, -size);
}

/** Cloth hangs plumb and trails in motion, bunches in a crouch, and lies along a fallen body. */
function draped(pose: Pose, { hips: { x, y }, girth }: Skeleton, legs: number, part: Part = NOTHING) {
  const { lean, sway } = pose;
  const fallen = fallenOf(pose);
  const hang = lerp(Math.min(1, -y / 74), 0.8 * legs, fallen);
  return at(x, y, lerp(lean * 0.6, lean, fallen) + sway * 16, part, girth * lerp(1, 0.55, fallen), hang);
}

/** In figure units, with (0, 0) between the feet. A rider shows fewer legs. */
export function dollOf(appearance: Appearance, loadout: Loadout, pose: Pose, legsShown: number): Part {
  const { look, traits = [] } = appearance;
  const strain = strainOf(look);
  const physique = physiqueOf(appearance, pose);
  const skeleton = skeletonOf(pose, loadout, physique);
  const { hips, lean, head, arms, legs, girth } = skeleton;
  const tailoring = tailoringOf(appearance, girth);
  const { cut, outfit, gear } = tailoring;
  const armGirth = girth * physique.arms;
  const back: Back = Object.assign({}, strain?.back ?? BACKS[look.back], ...wornAt(gear, 'cloak'));
  const onTorso = (part: Part, width = girth) => at(hips.x, hips.y, lean, part, width, physique.trunk);
  const hanging = (part?: Part) => (legsShown === 2 ? draped(pose, skeleton, physique.legs, part) : NOTHING);
  const upright = fallenOf(pose) < 0.5;
  const anatomy = anatomyOf(traits, gear, loadout);
  const scars = (place: 'head' | 'torso' | 'growth' | 'shoulder') => group(...scarsAt(traits, place));
  const armOn = (side: number) => {
    const { root } = arms[side];
    const repair = anatomy.arms[side];
    // A stump hangs at the side, whatever the pose asks of its hand.
    const limb = repair === 'lost' ? { ...arms[side], joint: offset(root, lean, side ? 16 : -12, 30) } : arms[side];
    return arm({ ...tailoring, girth: armGirth }, limb, repair);
  };
  const legOn = (side: number) =>
    legsShown > side ? leg(tailoring, legs[side], pose.feet[side][2], side === 1, anatomy.legs[side]) : NOTHING;
  const mainHand = Number(anatomy.arms[0] === 'lost');

  const pauldron = (side: number) => {
    const plate = Math.max(outfit.shoulders[side], cut.shoulders?.[side] ?? 0);
    const size = plate * (0.4 + look.bulk * 0.6) * (upright ? 1 : 0.8);
    const mantle = side === 0 && !outfit.forearm && back.mantle;
    if (!size && !mantle) return NOTHING;
    const part = mantle || at(0, 0, side ? 0 : -8, cut.pauldron(outfit.pauldron), side ? -size : size);
    return onTorso(at((side ? 27 : -29) * girth, -SHOULDER_HEIGHT - 3, 0, part), 1);
  };
  const onWrist = (side: number, part: Part = NOTHING) => {
    const { joint, end } = arms[side];
    return at(end.x, end.y, angleBetween(joint, end), part);
  };
  const inHand = (side: number, part: Part = NOTHING) =>
    at(arms[side].end.x, arms[side].end.y, pose.hands[side][2], part);
  const weapon = (side: number) => {
    const item = loadout.hands[side];
    return item?.carry === 'gauntlet' ? onWrist(side, item.part) : inHand(side, item?.part);
  };
  const hand = (side: number) => {
    if (loadout.hands[side]?.coversHand || anatomy.arms[side] === 'lost') return NOTHING;
    const { end } = arms[side];
    if (strain?.talon && !loadout.hands[side] && !loadout.twoHanded) return onWrist(side, strain.talon[side]);
    if (side === mainHand && traits.includes('mutation-claw'))
      return onWrist(side, at(0, 0, 0, PINCER, loadout.hands[side] ? 0.66 : 0.9));
    const isSteel = anatomy.arms[side] === 'bionic' || anatomy.hands[side] === 'bionic';
    const glove = isSteel ? 'metal' : outfit.forearm ? 'gun' : (cut.glove ?? 'skin');
    const bare = anatomy.hands[side] === 'splinted' ? BANDAGED_HAND : fist(glove);
    const fitted = side === mainHand ? group(bare, ...wornAt(gear, 'hand')) : bare;
    return group(at(end.x, end.y, 0, fitted, (1 + armGirth) / 2), onWrist(side, loadout.wrists[side]?.part));
  };
  const nearArm = group(armOn(0), pauldron(0), at(arms[0].root.x, arms[0].root.y - 3, lean, scars('shoulder')));
  const face = group(
    headOf(look, wornAt(gear, 'mask')),
    scars('head'),
    eyesOf(anatomy.eyes),
    ...wornAt(gear, 'implant'),
  );

  const doll = group(
    strain?.growth ? onTorso(strain.growth) : NOTHING,
    hanging(back.drape),
    onTorso(group(back.load?.(cut) ?? NOTHING, ...wornAt(gear, 'load'), outfit.backpack ?? NOTHING)),
    onTorso(at(-12, -60, pose.sway * 14 - 8 - pose.lean * 0.7, cut.streamer ?? NOTHING), 1),
    loadout.slung && upright ? onTorso(at(12 - 22 * girth, 0, 0, slungOnBack(loadout.slung)), 1) : NOTHING,
    onTorso(scars('growth')),
    legOn(1),
    legOn(0),
    armOn(1),
    pauldron(1),
    onTorso(group(physique.stoop ? HUMP : NECK, outfit.torso(cut))),
    hanging(back.skirts ?? cut.loincloth),
    onTorso(group(beltOf(loadout, tailoring), outfit.forearm && cut.slight ? NOTHING : cut.collar, scars('torso'))),
    at(head.x, head.y, pose.nod, face, HEAD_SCALE),
    // A stock goes under the arm; anything else is held in front of it.
    loadout.twoHanded ? group(weapon(0), hand(1), nearArm) : group(weapon(1), hand(1), nearArm, weapon(0)),
    hand(0),
  );
  return repainted(() => Object.assign({}, strain?.paints, ...scarsAt(traits, 'paints')), doll);
}
