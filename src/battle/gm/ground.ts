// Rulings on the board itself.
import { cellName } from '../../board/cellNames';
import { dropThrough } from '../../board/drops';
import { terrainFault } from '../../board/level';
import { canStand, floorAt, NOWHERE, pieceAt, retiled, type Terrain } from '../../board/terrain';
import { FLOORS, PIECES } from '../../board/tiles';
import { planFall } from '../../rules/attack/planFall';
import { isLaden } from '../deeds/carrying';
import { dressBoard } from '../hazards/conditions';
import { combatantOf, contextOf, fightersWhere, isOnBoard, isStanding, nameOf, occupantOf } from '../queries/fighters';
import { flamesIn } from '../queries/movement';
import { raiseAlarm, reveal, stealIn } from '../stealth/alarm';
import { spottingAt } from '../stealth/spotting';
import { fallOver, resolve } from '../systems/resolve';
import type { World } from '../world';
import { announce } from './announce';
import type { Ruler, RulingOf } from './ruling';

const MOST_NAMED = 6;

const unfooted = (world: World, terrain: Terrain) =>
  fightersWhere(
    world,
    (id) => isOnBoard(world, id) && world.carrier[id] === null && !canStand(terrain, world.position[id]),
  );

/** Nothing stands on air. */
const changeOf = ({ cells, floor, piece }: RulingOf<'setTerrain'>) => ({
  cells,
  floor,
  piece: floor === ' ' ? ' ' : piece,
});

export const setTerrain: Ruler<'setTerrain'> = {
  check({ world }, ruling) {
    const { cells, floor, piece } = ruling;
    if (!cells.length || cells.some((cell) => cell >= world.terrain.floors.length)) return 'Pick cells on the board.';
    if (
      (floor !== undefined && !Object.hasOwn(FLOORS, floor)) ||
      (piece !== undefined && !Object.hasOwn(PIECES, piece))
    )
      return 'There is no such terrain.';
    const terrain = retiled(world.terrain, changeOf(ruling));
    if (terrain.floors === world.terrain.floors && terrain.pieces === world.terrain.pieces)
      return 'That is what is there already.';
    const fault = terrainFault(terrain);
    if (fault) return `At ${fault}.`;
    const landings = new Set([NOWHERE]);
    for (const id of unfooted(world, terrain)) {
      const [name, cell] = [nameOf(world, id), world.position[id]];
      if (floorAt(terrain, cell).id !== 'air') return `${name} is at ${cellName(terrain, cell)}. Move them first.`;
      const { landing } = dropThrough(terrain, cell);
      const blocked = !canStand(terrain, landing) || occupantOf(world, landing) !== undefined || landings.has(landing);
      if (world.deploying !== null || (landing !== NOWHERE && blocked))
        return `${name} would fall with nowhere to land. Move them first.`;
      landings.add(landing);
    }
  },
  run(turn, ruling) {
    const { world, emit } = turn;
    const { cells, floor, piece } = ruling;
    emit({ type: 'terrainSet', ...changeOf(ruling) });
    const places =
      cells.length > MOST_NAMED
        ? `${cells.length} cells from ${cellName(world.terrain, cells[0])} to ${cellName(world.terrain, cells[cells.length - 1])}`
        : cells.map((cell) => cellName(world.terrain, cell)).join(', ');
    const made = [
      floor !== undefined && floorAt(world.terrain, cells[0]).name,
      piece !== undefined && floor !== ' ' && (pieceAt(world.terrain, cells[0]).name || 'Cleared'),
    ];
    announce(turn, `Terrain at ${places}: ${made.filter(Boolean).join(', ').toLowerCase()}`);
    for (const id of unfooted(world, world.terrain)) {
      const drop = dropThrough(world.terrain, world.position[id]);
      fallOver(turn, id, drop);
      const depth = drop.landing === NOWHERE ? 'pit' : drop.storeys;
      resolve(turn, planFall(contextOf(turn), combatantOf(world, id), depth), [id, id]);
    }
  },
};

export const setCondition: Ruler<'setCondition'> = {
  check({ world, ruleset }, { condition, on }) {
    if (!ruleset.conditions.includes(condition)) return 'There is no such condition.';
    if (world.terms.conditions.includes(condition) === on) return 'That is so already.';
  },
  run(turn, { condition, on }) {
    const others = turn.world.terms.conditions.filter((id) => id !== condition);
    announce(turn, `${turn.ruleset.traits[condition].name} ${on ? 'begins' : 'ends'}`);
    turn.emit({ type: 'conditionsSet', conditions: on ? [...others, condition] : others });
    const { world } = turn;
    const { setting } = turn.ruleset.traits[condition];
    if (on) dressBoard(turn);
    if (!on && setting === 'flames' && flamesIn(world.terrain).length)
      turn.emit({ type: 'terrainSet', cells: flamesIn(world.terrain), piece: ' ', cause: 'fire' });
    if (setting !== 'stealth') return;
    if (on)
      return stealIn(
        turn,
        (id) => isStanding(world, id) && !isLaden(world, id) && !spottingAt(turn, id, world.position[id]),
      );
    for (const id of world.hidden) reveal(turn, id);
    raiseAlarm(turn, 'The GM');
  },
};
