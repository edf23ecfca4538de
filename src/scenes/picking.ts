import { type Point, project, STOREY_PX } from '../art/projection';
import { occupantOf, teamOf } from '../battle/queries/fighters';
import type { FighterId, World } from '../battle/world';
import { type Cell, floorAt, storeyOf } from '../board/terrain';
import type { Hover, Overlay } from '../present/guide/guidance';
import type { Troupe } from './figures/Troupe';
import type { Viewpoint } from './Viewpoint';

/** What there is to point at. */
export interface Pickable {
  world: World;
  view: Viewpoint;
  troupe: Pick<Troupe, 'fightersAt'>;
  topStorey: number;
}

/** Highest first. */
function floorsAt({ view, topStorey }: Pickable, point: Point): Cell[] {
  return Array.from({ length: topStorey + 1 }, (_, down) => view.cellUnder(point, topStorey - down)).filter(
    (cell) => floorAt(view.terrain, cell).id !== 'air',
  );
}

/** In storeys, of the figure or the floor that is seen at a point. */
export function heightAt(scene: Pickable, point: Point) {
  const { world, view, troupe, topStorey } = scene;
  const [fighter] = troupe.fightersAt(point, world, topStorey);
  if (fighter === undefined) return storeyOf(view.terrain, floorsAt(scene, point)[0] ?? 0);
  const spot = view.spotOf(world.position[fighter]);
  return spot.storey + (project(spot).y - point.y) / STOREY_PX;
}

/** About the size of a strongbox or a crate, around the middle of its cell. */
const THING_PX = { aside: 24, above: 44, below: 10 };

/** The foremost of the things that can be used whose body is at a point. */
function thingAt({ view, topStorey }: Pickable, { handles = [], areas = [] }: Partial<Overlay>, { x, y }: Point) {
  return [...handles, ...areas.flatMap(({ kind, cells }) => (kind === 'use' ? cells : []))]
    .filter((cell) => storeyOf(view.terrain, cell) <= topStorey)
    .map((cell) => ({ cell, foot: view.pointIn(cell) }))
    .filter(
      ({ foot }) => Math.abs(x - foot.x) < THING_PX.aside && y > foot.y - THING_PX.above && y < foot.y + THING_PX.below,
    )
    .sort((a, b) => b.foot.y - a.foot.y)
    .at(0)?.cell;
}

/**
 * What the pointer means where things overlap: an enemy's figure, then a friend's, then a thing that can be used, then
 * the highest cell that the player could use, then the highest floor.
 */
export function pick(scene: Pickable, overlay: Overlay, point: Point): Hover {
  const { preferred, actor } = overlay;
  const { world, troupe, topStorey } = scene;
  const floors = floorsAt(scene, point);
  const usable = floors.find((cell) => preferred.has(cell));
  const figures = troupe.fightersAt(point, world, topStorey);
  const isRival = (id: FighterId) => actor !== undefined && teamOf(world, id) !== teamOf(world, actor);
  const fighter = figures.find(isRival) ?? figures[0];
  if (fighter !== undefined) return { fighter, cell: world.position[fighter] };
  const cell = thingAt(scene, overlay, point) ?? usable ?? floors[0];
  return cell === undefined ? {} : { cell, fighter: occupantOf(world, cell) };
}
