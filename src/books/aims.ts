// What the books' abilities are commonly done to.

import type { Ability } from '../battle/abilities/ability';
import { natureOf } from '../battle/queries/fighters';
import type { FighterId, World } from '../battle/world';

export const onSelf: Ability['aims'] = ({ world }, id) => [{ at: world.position[id] }];

export const onEach = ({ position }: World, ids: readonly FighterId[]) => ids.map((id) => ({ at: position[id] }));

/** It is on its own feet, and free to spend a move. */
export const canClimb = (world: World, id: FighterId) =>
  !natureOf(world, id).moves && world.carrier[id] === null && Boolean(world.activation?.stride.run);
