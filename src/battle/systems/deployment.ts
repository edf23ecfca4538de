import { lineFrom } from '../../board/lineOfFire';
import { walkingCosts } from '../../board/paths';
import { type Cell, distance } from '../../board/terrain';
import { sum } from '../../rules/dice';
import { fightersWhere, membersOf, occupantOf, teamOf } from '../queries/fighters';
import { HUMAN } from '../setup';
import type { Turn } from '../turn';
import type { World } from '../world';
import { rollInitiative } from './initiative';

const SHELTER_PER_COVER = 0.3;
const PULL_PER_CELL = 0.04;
const CROWDING = 0.2;

/** Higher for a cell that the enemy's zones can hardly see, and that is near the fight. */
function appealOf({ terrain, zones, sides }: World, team: number, cell: Cell) {
  const hostile = [...new Set(sides.map((side) => side.team))].flatMap((other) => (other === team ? [] : zones[other]));
  const threats = hostile.map((from) => {
    const line = lineFrom(terrain, from, cell);
    return line ? 1 - SHELTER_PER_COVER * line.cover : 0;
  });
  const costs = walkingCosts(terrain, cell);
  return -(sum(threats) + PULL_PER_CELL * sum(hostile.map((to) => costs[to]))) / hostile.length;
}

export function placeEveryone({ world, emit }: Turn) {
  for (const team of new Set(world.sides.map((side) => side.team))) {
    const spots = world.zones[team].map((cell) => ({ cell, appeal: appealOf(world, team, cell) }));
    for (const fighter of fightersWhere(world, (id) => teamOf(world, id) === team)) {
      const { cell } = spots
        .filter((spot) => occupantOf(world, spot.cell) === undefined)
        .reduce((best, spot) => (spot.appeal > best.appeal ? spot : best));
      emit({ type: 'placed', fighter, cell });
      for (const spot of spots) if (distance(world.terrain, cell, spot.cell) < 2) spot.appeal -= CROWDING;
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
