import type { Bounds } from '../art/geometry';
import { isOnBoard } from '../battle/queries/fighters';
import type { FighterId, World } from '../battle/world';
import type { Cell } from '../board/terrain';
import type { Hover, Overlay } from '../present/guide/guidance';
import type { Scenery } from './acts/moment';
import type { TerrainLayer } from './terrain/TerrainLayer';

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
    const { attack, deed, troupe, view, effects } = this.scenery;
    const involved = attack && world.activation ? [attack.fighter, attack.target] : [];
    const subjects = [actor, aim?.target, hover.fighter, deed?.fighter, ...involved].filter(
      (id): id is FighterId => id !== undefined && isOnBoard(world, id),
    );
    const hides = (cell: Cell) => terrainLayer.hides(cell) || effects.lingering.veils(cell);
    troupe.keepInSight(world, hides, topStorey, subjects, aim?.target ?? hover.fighter, sight);
    const cells = [
      ...subjects.map((id) => world.position[id]),
      ...(cursor && cursor.kind !== 'refused' ? [cursor.cell] : []),
    ];
    const seenThrough = [view.quarter, ...cells].join();
    if (seenThrough !== this.seenThrough) terrainLayer.seeThrough(cells);
    this.seenThrough = seenThrough;
  }
}
