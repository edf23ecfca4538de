import { lineFrom } from '../../board/lineOfFire';
import { walkingCosts } from '../../board/paths';
import { type Cell, distance, perTerrain, storeyOf, type Terrain } from '../../board/terrain';
import { sum } from '../../rules/dice';
import { dressBoard } from '../hazards/conditions';
import { fightersWhere, hasSetting, isOnBoard, membersOf, natureOf, occupantOf, teamOf } from '../queries/fighters';
import { mountUp } from '../riding/seating';
import { setOutProps, startEngines } from '../scenario/props';
import { HUMAN } from '../setup';
import { stealIn } from '../stealth/alarm';
import type { Turn } from '../turn';
import type { FighterId, World } from '../world';
import { rollInitiative } from './initiative';

const SHELTER_PER_COVER = 0.3;
const PULL_PER_CELL = 0.04;
const CROWDING = { radius: 2, cost: 0.2 };
/** A mount's figure overhangs its cell. */
const MOUNT_CROWDING = { radius: 2.9, cost: 1 };
const STRANDED = 100;

/** A mount must not start where it can never get out of. */
const isStranded = (world: World, id: FighterId, cell: Cell, goal: Cell) =>
  Boolean(natureOf(world, id).grounded) &&
  (storeyOf(world.terrain, cell) > 0 || !Number.isFinite(walkingCosts(world.terrain, goal, true)[cell]));

/** Higher for a cell that the enemy's zones can hardly see, and that is near the fight. */
function appealOf(terrain: Terrain, hostile: readonly Cell[], cell: Cell) {
  const threats = hostile.map((from) => {
    const line = lineFrom(terrain, from, cell);
    return line ? 1 - SHELTER_PER_COVER * line.cover : 0;
  });
  const costs = walkingCosts(terrain, cell);
  return -(sum(threats) + PULL_PER_CELL * sum(hostile.map((to) => costs[to]))) / hostile.length;
}

const appealsOn = perTerrain(() => new Map<string, number[]>());

function appealsIn(terrain: Terrain, zone: readonly Cell[], hostile: readonly Cell[]) {
  const [kept, key] = [appealsOn(terrain), `${zone} ${hostile}`];
  const appeals = kept.get(key) ?? zone.map((cell) => appealOf(terrain, hostile, cell));
  kept.set(key, appeals);
  return appeals;
}

/** Everything that is on the board before anyone has a choice. */
export function setTheScene(turn: Turn) {
  const { world } = turn;
  mountUp(turn, Boolean(world.scenario?.roles[0].goals.some(({ kind }) => kind === 'race' || kind === 'strike')));
  // Before anyone is placed, so that no view ever holds where the unspotted began.
  if (hasSetting(turn, 'stealth')) stealIn(turn, () => true);
  setOutProps(turn);
  placeEveryone(turn);
  startEngines(turn);
  dressBoard(turn);
}

function placeEveryone({ world, emit }: Turn) {
  const teams = [...new Set(world.sides.map((side) => side.team))];
  for (const team of teams) {
    const hostile = teams.flatMap((other) => (other === team ? [] : world.zones[other]));
    const appeals = appealsIn(world.terrain, world.zones[team], hostile);
    const spots = world.zones[team].map((cell, place) => ({ cell, appeal: appeals[place] }));
    const [goal] = world.props.length ? [world.props[0].cell] : world.zones[Number(!team)];
    const waiting = fightersWhere(
      world,
      (id) => teamOf(world, id) === team && world.carrier[id] === null && !isOnBoard(world, id),
    );
    const seatsOf = (id: FighterId) => natureOf(world, id).seats ?? 0;
    for (const fighter of waiting.sort((a, b) => seatsOf(b) - seatsOf(a))) {
      const { cell } = spots
        .filter((spot) => occupantOf(world, spot.cell) === undefined)
        .map((spot) => ({
          cell: spot.cell,
          appeal: spot.appeal - STRANDED * Number(isStranded(world, fighter, spot.cell, goal)),
        }))
        .reduce((best, spot) => (spot.appeal > best.appeal ? spot : best));
      emit({ type: 'placed', fighter, cell });
      const { radius, cost } = seatsOf(fighter) ? MOUNT_CROWDING : CROWDING;
      for (const spot of spots) if (distance(world.terrain, cell, spot.cell) < radius) spot.appeal -= cost;
    }
  }
}

/** Hands deployment to the next side that a person controls, or starts the battle if there is none. */
export function deployFrom(turn: Turn, firstSide: number) {
  const { world } = turn;
  const side = world.sides.findIndex(
    (_, index) => index >= firstSide && membersOf(world, index).some((id) => world.controller[id] === HUMAN),
  );
  if (side < 0) rollInitiative(turn);
  else turn.emit({ type: 'deploymentBegan', side });
}
