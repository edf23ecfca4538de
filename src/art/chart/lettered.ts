// Writes cell names and fighters' names over an isometric photograph.
import { fightersWhere, isOnBoard } from '../../battle/queries/fighters';
import type { Setup } from '../../battle/setup';
import type { World } from '../../battle/world';
import { cellName, columnName } from '../../board/cellNames';
import { type Cell, pieceAt, shifted, type Terrain, xOf, yOf } from '../../board/terrain';
import { overlap } from '../geometry';
import { steps } from '../numbers';
import { alpha, type Brush, line } from '../paint';
import { centreOf, type Point, type Spot, TILE_WIDTH } from '../projection';
import { CROWD, INKS, letter, USUAL_WIDTH } from './lettering';
import { paintTags } from './tags';

/** A photograph, and where things are in it. */
export interface Plate {
  brush: Brush;
  zoom: number;
  at(spot: Spot): Point;
  /** By fighter. */
  heads: readonly Point[];
  /** The cells whose floors are in view. */
  open: readonly Cell[];
}

/** Half a figure's width, and how far its base shows below its feet, in pixels of the projection. */
const FIGURE = { aside: 28, below: 12 };

function paintRulers({ brush, at, zoom }: Plate, { terrain }: World) {
  const { width, height } = terrain;
  const lettering = { size: Math.min(44, TILE_WIDTH * zoom * 0.42), colour: INKS.amber, edged: true };
  const nearer = (...spots: Point[]) => spots.map((spot) => at({ ...spot, storey: 0 })).sort((a, b) => b.y - a.y)[0];
  for (const x of steps(0, width))
    letter(brush, columnName(x), nearer({ x: x + 0.5, y: -0.6 }, { x: x + 0.5, y: height + 0.6 }), lettering);
  for (const y of steps(0, height))
    letter(brush, String(y + 1), nearer({ x: -0.6, y: y + 0.5 }, { x: width + 0.6, y: y + 0.5 }), lettering);
}

/** A wall is a storey high, which hides the two cells behind it. */
function isBehindWall({ at }: Plate, terrain: Terrain, cell: Cell) {
  const origin = at({ x: 0, y: 0, storey: 0 }).y;
  const [dx, dy] = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ].map((way) => Math.sign(at({ ...way, storey: 0 }).y - origin));
  return [1, 2].some((step) => pieceAt(terrain, shifted(terrain, cell, dx * step, dy * step)).blocksSight);
}

export function lettered(plate: Plate, setup: Setup, world: World) {
  const { brush, zoom, at, heads } = plate;
  const { terrain } = world;
  const open = plate.open.filter((cell) => !isBehindWall(plate, terrain, cell));
  const corner = ({ x, y, storey }: Spot, dx: number, dy: number) =>
    Object.values(at({ x: x + dx, y: y + dy, storey }));
  const outlines = open
    .map((cell) => centreOf(terrain, cell))
    .map(
      (spot) =>
        `M${corner(spot, -0.5, -0.5)}L${corner(spot, 0.5, -0.5)}L${corner(spot, 0.5, 0.5)}L${corner(spot, -0.5, 0.5)}Z`,
    );
  line(brush, outlines.join(''), alpha(INKS.bright, 0.16));
  paintRulers(plate, world);

  const fighters = fightersWhere(world, (id) => isOnBoard(world, id)).map((id) => {
    const { x, y } = at(centreOf(terrain, world.position[id]));
    const aside = FIGURE.aside * zoom;
    return { id, figure: { left: x - aside, right: x + aside, top: heads[id].y, bottom: y + FIGURE.below * zoom } };
  });
  const taken = paintTags(
    brush,
    setup,
    world,
    fighters,
    fighters.length > CROWD ? 26 : (23 * brush.canvas.width) / USUAL_WIDTH,
  );
  const size = Math.min(30, TILE_WIDTH * zoom * 0.31);
  // Every other row and column is enough to count from, and leaves the scenery in view.
  for (const cell of open.filter((each) => xOf(terrain, each) % 2 && yOf(terrain, each) % 2)) {
    const { x, y } = at(centreOf(terrain, cell));
    const room = { left: x - size, right: x + size, top: y - size / 2, bottom: y + size / 2 };
    if (taken.some((other) => overlap(room, other))) continue;
    taken.push(room);
    letter(brush, cellName(terrain, cell), { x, y }, { size, edged: true, colour: '#e4eeee' });
  }
  return brush.canvas;
}
