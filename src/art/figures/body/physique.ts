import type { Look } from '../../../content/look';
import { lerp } from '../../numbers';
import type { Appearance } from '../appearance';
import { fallenOf, HEAD_HEIGHT, type Physique, type Pose } from '../posing/skeleton';
import { strainOf } from '../strains/catalogue';
import { outfitOf } from './outfits';
import { scarsAt } from './scars';

/** `size` scales the whole figure, and `girth` is the least that `bulk` can make it. */
const PHYSIQUES: Record<Look['build'], Physique & { size: number }> = {
  human: { size: 1, girth: 0.8, legs: 1, trunk: 1, arms: 1, stoop: 0, head: { x: 5, y: -HEAD_HEIGHT } },
  squat: { size: 1, girth: 1.22, legs: 0.52, trunk: 0.88, arms: 1, stoop: 0, head: { x: 5, y: -72 } },
  ork: { size: 1.12, girth: 1.2, legs: 0.8, trunk: 1.08, arms: 1.16, stoop: 9, head: { x: 12, y: -76 } },
};

export const buildOf = (look: Look) => strainOf(look)?.physique ?? PHYSIQUES[look.build];

const BROADEST = 1.42;

/** A fallen body is seen more from the side, so it is thinner; nor does it stoop. */
export function physiqueOf({ look, armour, traits }: Appearance, pose: Pose): Physique {
  const physique = buildOf(look);
  const fallen = fallenOf(pose);
  const girth = Math.min(
    Math.max(BROADEST, physique.girth),
    Math.max(physique.girth, look.bulk) * outfitOf(armour).girth,
  );
  const stoop = Math.max(physique.stoop, ...scarsAt(traits, 'stoop'));
  return { ...physique, girth: lerp(girth, 0.74, fallen * 0.7), stoop: stoop * (1 - fallen) };
}
