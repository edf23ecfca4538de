import type { Weapon } from '../../../content/items';
import { at, cel, cord, group, NOTHING, type Part } from '../../figures/drawing/parts';
import type { Gesture } from '../../figures/posing/gesture';
import { itemOf } from '../../figures/weapons/catalogue';
import { isNatural } from '../../figures/weapons/natural';
import { offset } from '../../geometry';
import { oval } from '../../paint';
import type { Point } from '../../projection';

/** A gun on a swivel at (0, 0). */
export interface Gun {
  /** Its place in the fighter's weapons. */
  index: number;
  part: Part;
  muzzle: Point;
}

const MOST_GUNS = 2;
const SIZE = 0.85;
const PIVOT = { x: 24, y: -2 };
const TWIN_GAP = 19;
const SHIELD = group(cel('M16,-44L27,-38L29,4L18,10Z', 'main', 4), cel(oval(0, 0, 7), 'brass', 2));

const isGun = (weapon: Weapon) => !isNatural(weapon) && !['melee', 'explosive', 'thrown'].includes(weapon.kind);

export function gunsOf(weapons: readonly Weapon[], { elevation, slump, thrust }: Gesture, facing: number): Gun[] {
  const degrees = (elevation - 6 + slump * 30) * facing;
  const recoil = Math.min(0, thrust) * 12;
  return [...weapons.entries()]
    .filter(([, weapon]) => isGun(weapon))
    .slice(0, MOST_GUNS)
    .map(([index, weapon]) => {
      const { part, tip } = itemOf(weapon, index);
      const barrel = (across: number, down: number) => at(recoil - PIVOT.x + across, down - PIVOT.y, 0, part);
      const twin = weapon.traits.includes('twin-linked') ? barrel(-5, -TWIN_GAP) : NOTHING;
      return {
        index,
        part: at(0, 0, degrees, group(twin, barrel(0, 0), SHIELD), SIZE * facing),
        muzzle: offset({ x: 0, y: 0 }, degrees, (tip.x - PIVOT.x) * SIZE * facing, (tip.y - PIVOT.y) * SIZE),
      };
    });
}

/** A gun on a post that reaches `height` below it. */
export const onPost = (gun: Gun | undefined, { x, y }: Point, height: number) =>
  gun
    ? at(x, y, 0, group(cord(`M0,0V${height}M-10,${height}L0,${height / 2}L10,${height}`, 'gun', 5), gun.part))
    : NOTHING;
