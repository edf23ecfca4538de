import { armAt } from '../battle/queries/guns';
import type { FighterId, World } from '../battle/world';

/** As it stands in the middle of a sentence. */
export const weaponName = (world: World, id: FighterId, slot: number) => armAt(world, id, slot).name.toLowerCase();
