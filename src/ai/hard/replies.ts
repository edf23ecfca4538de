// The best attack that a fighter could make in its next activation, after walking or charging wherever it likes.
import { isEngaged, isStanding, strideOf } from '../../battle/queries/fighters';
import { gunsOf, isStationary } from '../../battle/queries/guns';
import { sightOf } from '../../battle/queries/sight';
import { type FighterId, type Table, walkOf } from '../../battle/world';
import { cellsInContact } from '../../board/contact';
import { walkingCosts } from '../../board/paths';
import { type Cell, distance } from '../../board/terrain';
import { brawlGain } from '../scoring/appraisal';
import { AIMING, LineGains, WALKING } from '../scoring/LineGains';
import { menacesOf } from '../scoring/sizeUp';
import { bestAmong, vantagesOf } from './vantages';

/** No step that ends in contact costs more. */
const LAST_STEP = 3;

export const canAct = (table: Table, id: FighterId) =>
  isStanding(table.world, id) && !table.world.nerve[id].broken && !strideOf(table, id).unable;

/** What the actor would gain against one target, with each of the two in any cell. `gunfire` scales all but a charge. */
export type Reply = (from: Cell, cell: Cell, gunfire?: number) => number;

/** A `roving` actor is tried in many cells against a target that stays put. Otherwise it is the target that is. */
export function repliesOf(table: Table, actor: FighterId, roving = false) {
  const { world } = table;
  const { terrain } = world;
  const guns = gunsOf(world, actor);
  const mobileGuns = guns.filter(({ slot }) => !isStationary(table, actor, slot));
  const look = sightOf(table, actor);
  const vantages = vantagesOf(table, actor);
  const rush = 2 * walkOf(strideOf(table, actor));
  return (target: FighterId): Reply => {
    const aimed = new LineGains(table, actor, target, guns, AIMING);
    const moving = new LineGains(table, actor, target, mobileGuns, WALKING);
    const menaces = menacesOf(table, actor, target);
    const sheltered = isEngaged(world, target) && target !== world.activation?.fighter;
    const standing = isStanding(world, target);
    const costs = walkingCosts(terrain, world.position[roving ? target : actor]);
    const inReach = (cell: Cell) =>
      costs[cell] <= rush + LAST_STEP && cellsInContact(terrain, cell).some((near) => costs[near] <= rush);
    let charge: number | undefined;
    return (from, cell, gunfire = 1) => {
      let gain = 0;
      if (standing && inReach(roving ? from : cell)) {
        charge ??= Math.max(0, brawlGain(table, actor, target));
        gain = charge;
      }
      const lines = sheltered ? 0 : vantages(from, cell);
      if (!lines) return gain;
      let shot = Math.max(aimed.along(look(from, cell)), bestAmong(lines, moving));
      for (const { reach, harm } of menaces) if (distance(terrain, from, cell) <= reach) shot = Math.max(shot, harm);
      return Math.max(gain, gunfire * shot);
    };
  };
}
