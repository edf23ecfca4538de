// The best attack that a fighter could make in its next activation, after walking or charging wherever it likes.
import { isEngaged, isStanding, strideOf } from '../battle/queries/fighters';
import { gunsOf, isStationary } from '../battle/queries/guns';
import { movesAmong, routesOf } from '../battle/queries/movement';
import { sightOf } from '../battle/queries/sight';
import { type FighterId, RUN, type Table, WALK } from '../battle/world';
import { POINT_BLANK } from '../board/lineOfFire';
import { walkingCosts } from '../board/paths';
import { type Cell, distance } from '../board/terrain';
import { brawlGain } from './appraisal';
import { gainByLine } from './sizeUp';

/** Nobody is charged from further than this, even after a run towards the charger. */
const NEAR = 2 * RUN + 1;

export const canAct = (table: Table, id: FighterId) =>
  isStanding(table.world, id) && !table.world.nerve[id].broken && !strideOf(table, id).unable;

/** Gives, for a target, what the actor would gain against it in any cell. */
export function repliesOf(table: Table, actor: FighterId) {
  const { world } = table;
  const here = world.position[actor];
  const guns = gunsOf(world, actor);
  const mobileGuns = guns.filter(({ slot }) => !isStationary(table, actor, slot));
  const stands = mobileGuns.length ? movesAmong(world, actor, routesOf(world, actor, WALK)) : [];
  const costs = walkingCosts(world.terrain, here);
  const look = sightOf(table, actor);
  return (target: FighterId) => {
    const aimed = gainByLine(table, actor, target, guns, { moved: false });
    const moving = gainByLine(table, actor, target, mobileGuns, { moved: true });
    const brawls = isStanding(world, target) && distance(world.terrain, here, world.position[target]) <= NEAR;
    const charge = brawls ? brawlGain(table, actor, target) : 0;
    const sheltered = isEngaged(world, target);
    return (cell: Cell) => {
      let gain = Math.max(0, costs[cell] <= RUN + 1 ? charge : 0);
      if (sheltered) return gain;
      gain = Math.max(gain, aimed(look(here, cell)));
      for (const stand of stands) {
        const line = look(stand.cell, cell);
        if (line) gain = Math.max(gain, moving(line));
        if (line === POINT_BLANK) break;
      }
      return gain;
    };
  };
}
