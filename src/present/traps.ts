import { armAt } from '../battle/queries/guns';
import type { Trap, World } from '../battle/world';
import { cellName } from '../board/cellNames';

export const trapName = (world: World, { fighter, slot }: Trap) => armAt(world, fighter, slot).name.toLowerCase();

/** As in "frag mine at F12". */
export const trapText = (world: World, trap: Trap) => `${trapName(world, trap)} at ${cellName(world.terrain, trap.at)}`;
