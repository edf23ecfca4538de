// What a fighter would see, and be exposed to, in a cell.

import { STURDINESS } from '../../battle/hazards/breaking';
import { templateOf } from '../../battle/queries/bursts';
import { exposuresTo } from '../../battle/queries/exposures';
import { enemiesOf, isEngaged, isStanding, strideOf } from '../../battle/queries/fighters';
import { gasesAt } from '../../battle/queries/gases';
import { armAt, gunsOf, isInReach, stanceOf, templatesOf } from '../../battle/queries/guns';
import { shotSituation } from '../../battle/queries/shots';
import { lineBetween } from '../../battle/queries/sight';
import { supposing } from '../../battle/queries/supposing';
import { ambushesOn, watchersOf } from '../../battle/queries/watches';
import type { FighterId, Gun, Table, Trap, World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import type { Route } from '../../board/paths';
import type { Template } from '../../board/templates';
import { covers } from '../../board/templates';
import { type Cell, distance, floorAt, pieceAt } from '../../board/terrain';
import type { Cover } from '../../board/tiles';
import { attackOdds, fatesOf } from '../../rules/attack/attackOdds';
import { targetsHalf } from '../../rules/attack/halves';
import type { ShotSituation } from '../../rules/attack/planShot';
import { sum } from '../../rules/dice';
import { TARGET } from '../../rules/sequence/sequence';
import { cloudName } from '../clouds';
import { trapName, trapText } from '../traps';
import { weaponName } from '../weaponName';
import { featuresAt } from './features';
import { headlineOf, hurtChance } from './odds/sheets';
import { struckBy } from './odds/struck';

export interface Sighting {
  enemy: FighterId;
  /** The chance to hurt the enemy with the best gun; undefined where there is no shot. */
  hurt: number | undefined;
  /** Nobody shoots into or out of a melee. */
  engaged: boolean;
  theirCover: Cover;
}

/** The target, or a rider that the shot falls on. */
export const chanceToHurt = (table: Table, shooter: FighterId, target: FighterId, situation: ShotSituation) =>
  sum(
    struckBy(table, shooter, target, situation).map(({ attack, chance }) => {
      const half = targetsHalf(attack);
      return chance * headlineOf(half, attackOdds(half).endings).hurt;
    }),
  );

function bestChance(table: Table, shooter: FighterId, target: FighterId, moved: boolean, ran = false) {
  const { world } = table;
  const at = world.position[target];
  const free = isStanding(world, shooter) && !isEngaged(world, shooter) && !isEngaged(world, target);
  if (!free || world.nerve[shooter].broken || strideOf(table, shooter).unable || !lineBetween(table, shooter, target))
    return;
  const usable = (slot: number) => {
    const { stationary, firesOnTheRun, needsRunUp } = stanceOf(table, shooter, slot);
    return (
      armAt(world, shooter, slot).strength &&
      !(moved ? stationary : needsRunUp) &&
      (firesOnTheRun || !ran) &&
      isInReach(table, shooter, slot, at)
    );
  };
  const chances = [
    ...gunsOf(world, shooter)
      .filter(({ slot }) => usable(slot))
      .map((gun) =>
        chanceToHurt(table, shooter, target, { ...shotSituation(table, shooter, target, gun), moved, ran }),
      ),
    ...templatesOf(world, shooter)
      .filter((slot) => usable(slot) && !armAt(world, shooter, slot).fuse)
      .flatMap((slot) => exposuresTo(table, { fighter: shooter, slot, at }, target))
      .map(({ endings }) => hurtChance(fatesOf(endings, TARGET, world.body[target]))),
  ];
  return chances.length ? Math.max(...chances) : undefined;
}

/** `walking` means that the shot would follow the move in this activation, rather than wait for the next. */
export function sightingsFrom(table: Table, id: FighterId, cell: Cell, walking: boolean, running = false): Sighting[] {
  const there = supposing(table, id, { at: cell });
  const { world } = there;
  const range = (enemy: FighterId) => distance(world.terrain, cell, world.position[enemy]);
  return enemiesOf(world, id)
    .sort((a, b) => range(a) - range(b))
    .flatMap((enemy) => {
      const line = lineBetween(there, id, enemy);
      const hurt = line && bestChance(there, id, enemy, walking, walking && running);
      return line ? { enemy, hurt, engaged: isEngaged(world, enemy), theirCover: line.cover } : [];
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
    const situation = shotSituation(there, watcher, id, table.world.watch[watcher] as Gun, 'watch');
    return { watcher, cell, hurt: chanceToHurt(there, watcher, id, situation) };
  });
}

const blasts = (world: World, trap: Trap, cell: Cell) =>
  covers(world.terrain, templateOf(world, trap) as Template, trap.at, trap.towards ?? trap.at, cell);

export function describeCell({ world }: Table, cell: Cell) {
  const { terrain, prize, clouds, charges } = world;
  const [floor, piece] = [floorAt(terrain, cell), pieceAt(terrain, cell)];
  const facts = [
    piece.name || floor.name,
    ...featuresAt(world, cell),
    piece.id in STURDINESS && `Strength ${STURDINESS[piece.id]} breaks it`,
    (floor.difficult || piece.difficult) && 'difficult',
    !world.scenario && prize.includes(cell) && 'prize ground',
    clouds.some(({ at, radius, gas }) => !gas && distance(terrain, at, cell) <= radius) && 'smoke',
    ...new Set(gasesAt(world, cell).map(cloudName)),
    ...world.traps.flatMap((trap) =>
      trap.at === cell
        ? `${trap.hidden ? 'hidden ' : ''}${trapName(world, trap)}`
        : trap.cells.includes(cell)
          ? `sets off the ${trapText(world, trap)}`
          : blasts(world, trap, cell) && `in the blast of the ${trapText(world, trap)}`,
    ),
    ...charges
      .filter((charge) => covers(terrain, templateOf(world, charge) as Template, charge.at, charge.at, cell))
      .map(({ fighter, slot, round }) => `${weaponName(world, fighter, slot)} goes off in round ${round}`),
  ];
  return { name: cellName(terrain, cell), ground: facts.filter(Boolean).join(' · ') };
}
