import type { Appearance } from '../../art/figures/appearance';
import { paintWeaponIcon } from '../../art/figures/pictures/weaponIcon';
import type { Weapon } from '../../content/items';
import type { Livery } from '../../content/look';
import { remember } from '../../present/remember';
import { nextFrame } from './nextFrame';

export const ICON_PX = { width: 140, height: 56 };

const icons = new WeakMap<Livery, Map<string, OffscreenCanvas>>();
const iconsIn = (livery: Livery) => remember(icons, livery, () => new Map());

export const weaponIconOf = (weapon: Weapon, livery: Livery) =>
  remember(iconsIn(livery), weapon.id, () => paintWeaponIcon(weapon, livery, ICON_PX.width, ICON_PX.height));

/** One a frame, so that pointing at a fighter need paint none. */
export async function paintIconsAhead(appearances: readonly Appearance[], ended: AbortSignal) {
  for (const { weapons, livery } of appearances)
    for (const weapon of weapons) {
      if (iconsIn(livery).has(weapon.id)) continue;
      await nextFrame();
      if (ended.aborted) return;
      weaponIconOf(weapon, livery);
    }
}
