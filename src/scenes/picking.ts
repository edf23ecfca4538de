import { type Point, unproject } from '../art/projection';
import { occupantOf, teamOf } from '../battle/queries/fighters';
import type { FighterId, World } from '../battle/world';
import { type Cell, cellAt, floorAt } from '../board/terrain';
import type { Hover, Overlay } from '../present/guide/guidance';
import type { Troupe } from './Troupe';

/**
 * What the pointer means where things overlap: an enemy's figure, then a friend's, then the highest cell that the player
 * could use, then the highest floor.
 */
export function pick(
  world: World,
  troupe: Troupe,
  { preferred, actor }: Overlay,
  topStorey: number,
  point: Point,
): Hover {
  const { terrain } = world;
  const floors: Cell[] = [];
  for (let storey = topStorey; storey >= 0; storey--) {
    const { x, y } = unproject(point, storey);
    const cell = cellAt(terrain, Math.floor(x), Math.floor(y), storey);
    if (floorAt(terrain, cell).id !== 'air') floors.push(cell);
  }
  const usable = floors.find((cell) => preferred.has(cell));
  const figures = troupe.fightersAt(point, world, topStorey);
  const isRival = (id: FighterId) => actor !== undefined && teamOf(world, id) !== teamOf(world, actor);
  const fighter = figures.find(isRival) ?? figures[0];
  if (fighter !== undefined) return { fighter, cell: world.position[fighter] };
  const cell = usable ?? floors[0];
  return cell === undefined ? {} : { cell, fighter: occupantOf(world, cell) };
}
