import type { Bounds } from '../art/geometry';
import { isWithin } from '../art/geometry';
import { cellOf, type Point, project, STOREY_PX } from '../art/projection';
import { bearerOf, isOnBoard } from '../battle/queries/fighters';
import type { FighterId, World } from '../battle/world';
import type { Cell } from '../board/terrain';
import { floorAt, NOWHERE } from '../board/terrain';
import type { Hover, Overlay } from '../present/guide/guidance';
import type { Scenery } from './acts/moment';
import { REACH_PX } from './figures/Puppet';
import type { TerrainLayer } from './terrain/TerrainLayer';

const FIGURE_PX = { width: 56, height: 100 };
const ECLIPSE_PX = { width: 24, height: 30 };

/** Keeps the fighters and the cell that the player's eye is on from being hidden by scenery. */
export class Lookout {
  hover: Hover = {};
  private seenThrough = '';

  constructor(
    private readonly scenery: Scenery,
    private readonly terrainLayer: TerrainLayer,
  ) {}

  update(world: World, { actor, aim, cursor }: Overlay, topStorey: number, sight: Bounds) {
    const { terrainLayer, hover } = this;
    const { attack, deed, view } = this.scenery;
    const involved = attack && world.activation ? [attack.fighter, attack.target] : [];
    const subjects = [actor, aim?.target, hover.fighter, deed?.fighter, ...involved].filter(
      (id): id is FighterId => id !== undefined && isOnBoard(world, id),
    );
    this.keepInSight(world, topStorey, subjects, aim?.target ?? hover.fighter, sight);
    const cells = [
      ...subjects.map((id) => world.position[id]),
      ...(cursor && cursor.kind !== 'refused' ? [cursor.cell] : []),
    ];
    const seenThrough = [view.quarter, ...cells].join();
    if (seenThrough !== this.seenThrough) terrainLayer.seeThrough(cells);
    this.seenThrough = seenThrough;
  }

  /**
   * A fighter behind scenery or smoke, or above the cutaway, shows as a silhouette, so none is ever lost from view. One
   * who is `watched` is drawn whole instead, in front of the scenery. Whoever stands in front of either still does,
   * unless that fighter is in the `spotlight`.
   */
  private keepInSight(
    world: World,
    topStorey: number,
    watched: readonly FighterId[],
    spotlight: FighterId | undefined,
    sight: Bounds,
  ) {
    const { troupe, view } = this.scenery;
    const { figures } = troupe;
    const subjects = watched.map((id) => bearerOf(world, id));
    const spotlit = spotlight === undefined ? undefined : bearerOf(world, spotlight);
    const lifted: FighterId[] = [];
    const depths = figures.map((_, id) => troupe.depthOf(id));
    const points = figures.map(({ spot }) => project(spot));
    const overlap = (a: FighterId, b: FighterId, within: typeof FIGURE_PX) =>
      Math.abs(points[a].x - points[b].x) < within.width && Math.abs(points[a].y - points[b].y) < within.height;
    const backToFront = [...figures.keys()]
      .filter((id) => isWithin(sight, points[id], REACH_PX))
      .sort((a, b) => depths[a] - depths[b]);
    for (const id of backToFront.filter((id) => world.carrier[id] === null)) {
      const figure = figures[id];
      const storey = Math.round(figure.spot.storey);
      const cell = cellOf(world.terrain, { ...view.toBoard(figure.spot), storey });
      const cutAway = storey > topStorey;
      const hidden = cutAway || (cell !== NOWHERE && this.hides(cell));
      // Two storeys can put fighters on the very same pixels, and then the subject wins.
      const eclipses = (other: FighterId) =>
        subjects.includes(other) && !subjects.includes(id) && overlap(id, other, ECLIPSE_PX);
      const inFront = lifted.some((other) => overlap(id, other, FIGURE_PX)) && !lifted.some(eclipses);
      const whole = hidden ? subjects.includes(id) : inFront || this.towers(id, topStorey);
      figure.setVisible(!cutAway || isOnBoard(world, id));
      const prominence = id === spotlit ? 'spotlit' : whole ? 'foremost' : hidden ? 'silhouette' : 'plain';
      figure.setProminence(isOnBoard(world, id) ? prominence : 'plain');
      if ((hidden || whole) && isOnBoard(world, id)) lifted.push(id);
    }
    for (const id of backToFront) if (world.carrier[id] !== null) figures[id].showLike(figures[bearerOf(world, id)]);
  }

  /** An upper floor is drawn over all of the storey below, so it would behead a tall figure that stands in front of it. */
  private towers(id: FighterId, topStorey: number) {
    const { troupe, view } = this.scenery;
    const { spot, appearance, outline } = troupe.figures[id];
    const above = Math.round(spot.storey) + 1;
    if (!appearance.look.species || above > topStorey) return false;
    const { x, y } = outline.summit;
    const ceiling = project(spot).y - STOREY_PX;
    const isFloor = (point: Point) => floorAt(view.terrain, view.cellUnder(point, above)).id !== 'air';
    return (
      y < ceiling &&
      [-1, 0, 1].some((side) => [y, (y + ceiling) / 2].some((y) => isFloor({ x: x + (side * FIGURE_PX.width) / 2, y })))
    );
  }

  private hides(cell: Cell) {
    return this.terrainLayer.hides(cell) || this.scenery.effects.lingering.veils(cell);
  }
}
