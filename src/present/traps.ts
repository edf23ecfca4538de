import type { Trap, World } from '../battle/world';
import { cellName } from '../board/cellNames';
import { weaponName } from './weaponName';

export const trapName = (world: World, { fighter, slot }: Trap) => weaponName(world, fighter, slot);

/** As in "frag mine at F12". */
export const trapText = (world: World, trap: Trap) => `${trapName(world, trap)} at ${cellName(world.terrain, trap.at)}`;
