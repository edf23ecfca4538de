// What a fighter would see, and be exposed to, in a cell.
import { enemiesOf, isEngaged, isStanding } from '../../battle/queries/fighters';
import { gunsOf, isStationary, lineBetween, shotAt, shotSituation } from '../../battle/queries/shots';
import { supposing } from '../../battle/queries/supposing';
import { ambushesOn, watchersOf } from '../../battle/queries/watches';
import type { FighterId, Gun, Table } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import type { Route } from '../../board/paths';
import { type Cell, distance, floorAt, pieceAt } from '../../board/terrain';
import type { Cover } from '../../board/tiles';
import { attackOdds, fatesOf } from '../../rules/attack/attackOdds';
import type { ShotSituation } from '../../rules/attack/planShot';
import { TARGET } from '../../rules/sequence/sequence';
import { hurtChance } from './sheets';

export interface Sighting {
  enemy: FighterId;
  /** The chance to hurt the enemy with the best gun, and its chance in return; undefined where there is no shot. */
  hurt: number | undefined;
  threat: number | undefined;
  /** Nobody shoots into or out of a melee. */
  engaged: boolean;
  theirCover: Cover;
}

export function chanceToHurt(table: Table, shooter: FighterId, target: FighterId, situation: ShotSituation) {
  return hurtChance(
    fatesOf(attackOdds(shotAt(table, shooter, target, situation)).endings, TARGET, table.world.body[target]),
  );
}

function bestChance(table: Table, shooter: FighterId, target: FighterId, guns: readonly Gun[], moved: boolean) {
  const { world } = table;
  if (!guns.length || !isStanding(world, shooter) || isEngaged(world, shooter) || isEngaged(world, target)) return;
  return Math.max(
    ...guns.map((gun) =>
      chanceToHurt(table, shooter, target, { ...shotSituation(world, shooter, target, gun), moved }),
    ),
  );
}

/** `walking` means that the shot would follow the move in this activation, rather than wait for the next. */
export function sightingsFrom(table: Table, id: FighterId, cell: Cell, walking: boolean): Sighting[] {
  const there = supposing(table, id, { at: cell });
  const { world } = there;
  const guns = gunsOf(world, id).filter(({ slot }) => !(walking && isStationary(there, id, slot)));
  const range = (enemy: FighterId) => distance(world.terrain, cell, world.position[enemy]);
  return enemiesOf(world, id)
    .sort((a, b) => range(a) - range(b))
    .flatMap((enemy) => {
      const [out, back] = [lineBetween(world, id, enemy), lineBetween(world, enemy, id)];
      if (!out || !back) return [];
      const threat = bestChance(there, enemy, id, world.nerve[enemy].broken ? [] : gunsOf(world, enemy), false);
      return [
        {
          enemy,
          hurt: bestChance(there, id, enemy, guns, walking),
          threat,
          engaged: isEngaged(world, enemy),
          theirCover: out.cover,
        },
      ];
    });
}

export interface Hazard {
  watcher: FighterId;
  cell: Cell;
  hurt: number;
}

/** The watchers who would fire on a route. */
export function hazardsOn(table: Table, id: FighterId, route: Route, charging = false): Hazard[] {
  return ambushesOn(table.world, watchersOf(table, id), id, route, charging).map(({ watcher, step: { cell } }) => {
    const there = supposing(table, id, { at: cell });
    const situation = shotSituation(there.world, watcher, id, table.world.watch[watcher] as Gun, 'watch');
    return { watcher, cell, hurt: chanceToHurt(there, watcher, id, situation) };
  });
}

export function describeCell({ world: { terrain, prize } }: Table, cell: Cell) {
  const [floor, piece] = [floorAt(terrain, cell), pieceAt(terrain, cell)];
  const facts = [
    piece.name || floor.name,
    (floor.difficult || piece.difficult) && 'difficult',
    prize.includes(cell) && 'prize ground',
  ];
  return { name: cellName(terrain, cell), ground: facts.filter(Boolean).join(' · ') };
}
