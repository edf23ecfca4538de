// The belt and what hangs from it, in torso space.
import { quad } from '../../paint';
import { at, cel, group } from '../drawing/parts';
import type { Loadout } from '../posing/loadout';
import type { Item } from '../weapons/catalogue';
import { wornAt } from './gear';
import type { Tailoring } from './limbs';

const BELT = group(cel(quad(-20, -6, 41, 9), 'leather', 2), cel(quad(-2, -8, 11, 12), 'brass', 2));
const POUCH = cel('M-26,-4h12v15l-6,2l-6,-2Z', 'hide', 3);
const HOLSTER = group(cel('M-24,-3l-6,-10l7,-3l8,12Z', 'metal', 2), cel('M-27,-4h14l-3,26l-8,2Z', 'hide', 3));

/** Where things hang from the belt, best seen first. */
const BELT_HOOKS = [-11, 19, -31, 4];

/** Explosives first, since they matter most to an enemy. */
export function beltOf({ explosives, holstered }: Loadout, { gear, girth }: Tailoring) {
  const hung = [...explosives.slice(0, 2).map(hungOnBelt), ...wornAt(gear, 'belt')].slice(0, BELT_HOOKS.length);
  return group(
    BELT,
    holstered ? HOLSTER : POUCH,
    ...hung.map((part, hook) => at(BELT_HOOKS[hook], 0, 0, part, 1 / girth, 1)),
  );
}

/** A missile hangs nose up, and smaller. */
function hungOnBelt({ part, tip }: Item) {
  const long = tip.x > 30;
  return at(0, 11, long ? -90 : 0, part, long ? 0.42 : 0.56);
}
