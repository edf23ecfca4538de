// The daemon gift of stepping straight through a wall.
import type { Ability, Use } from '../../../battle/abilities/ability';
import { whyNotStop } from '../../../battle/commands/moving';
import { occupantOf, standingEnemiesOf } from '../../../battle/queries/fighters';
import { sightOf } from '../../../battle/queries/sight';
import { reveal } from '../../../battle/stealth/alarm';
import type { FighterId, World } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import { walkingCosts } from '../../../board/paths';
import { type Cell, canStand, floorAt, pieceAt, SIDES, shifted } from '../../../board/terrain';

export const THICKEST_WALL = 2;
export const WALL_WALK = 6;
/** The computer's price for coming out in sight of an enemy, and for a short cut towards one. */
const WORTH = { sight: 0.25, shortCut: 0.1 };

/** Each is a straight line, from the fighter's own cell to the first past a wall. */
function passagesOf({ terrain, position, carrier }: World, fighter: FighterId): Cell[][] {
  if (carrier[fighter] !== null) return [];
  return SIDES.flatMap(([dx, dy]) => {
    const line = Array.from({ length: WALL_WALK + 1 }, (_, step) =>
      shifted(terrain, position[fighter], dx * step, dy * step),
    );
    const wall = line.findIndex((cell) => !canStand(terrain, cell));
    const exit = line.findIndex((cell, step) => step > wall && canStand(terrain, cell));
    const isSolid = (cell: Cell) => floorAt(terrain, cell).id !== 'air' && pieceAt(terrain, cell).passage === 'none';
    const passes = wall >= 0 && exit >= 0 && exit - wall <= THICKEST_WALL && line.slice(wall, exit).every(isSolid);
    return passes ? [line.slice(0, exit + 1)] : [];
  });
}

const passageOf = (world: World, { fighter, at }: Use) =>
  passagesOf(world, fighter).find((path) => path.at(-1) === at) as Cell[];

export const WALL_WALKING: Ability = {
  takes: 'move',
  quiet: true,
  aims: ({ world }, fighter) => passagesOf(world, fighter).map((path) => ({ at: path[path.length - 1] })),
  check: ({ world }, { fighter, at }) => whyNotStop(world, fighter, at),
  words: ({ world }, { at }) => ({
    title: `Through the wall to ${cellName(world.terrain, at)}`,
    text: 'fades, and walks through the wall',
  }),
  forecast: ({ world }, use) => ({ chances: [], cells: passageOf(world, use) }),
  worth(table, { fighter, at }) {
    const { terrain, position } = table.world;
    const enemies = standingEnemiesOf(table.world, fighter).map((enemy) => position[enemy]);
    const sees = (from: Cell) => enemies.some((cell) => sightOf(table, fighter)(from, cell));
    const gapFrom = (from: Cell) => Math.min(...enemies.map((cell) => walkingCosts(terrain, from)[cell]));
    if (sees(position[fighter])) return 0;
    if (sees(at)) return WORTH.sight;
    return gapFrom(position[fighter]) - gapFrom(at) > WALL_WALK ? WORTH.shortCut : 0;
  },
  run(turn, use) {
    const lurker = occupantOf(turn.world, use.at);
    if (lurker !== undefined) reveal(turn, lurker);
    else turn.emit({ type: 'moved', fighter: use.fighter, path: passageOf(turn.world, use), gait: 'walk', cost: 0 });
  },
};
