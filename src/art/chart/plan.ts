// The board from above: the ground at full width, each upper storey at half, and a legend.
import { fightersWhere, isOnBoard } from '../../battle/queries/fighters';
import { cellsOfCloud } from '../../battle/queries/gases';
import type { Setup } from '../../battle/setup';
import type { World } from '../../battle/world';
import { columnName } from '../../board/cellNames';
import { type Cell, canStand, floorAt, pieceAt, SIDES, shifted, storeyOf, xOf, yOf } from '../../board/terrain';
import { FLOORS } from '../../board/tiles';
import { clamp, steps } from '../numbers';
import { alpha, type Brush, line, newBrush, PALETTE, path, rect, scoped } from '../paint';
import type { Point } from '../projection';
import { showsPrize } from '../props/onBoard';
import { hasFloor } from '../terrain/layout/shapes';
import { INKS, letter, paintToken, USUAL_WIDTH, widthOf } from './lettering';
import { FLOOR_PLANS, legendOf, OVERLAYS, paintPiece, SQUARE } from './planCells';
import { paintGroundsOf, propPlansOf, scenarioLegendOf } from './planProps';
import { paintTags } from './tags';

const CELL_PX = 60;
const WIDTH = { least: 1400, most: 3200 };
/** A cell narrower than this has no room for its name, and is read off the rulers. */
const NAMED_PX = 26;

interface Panel extends Point {
  storey: number;
  cell: number;
}

function inSquare(brush: Brush, { x, y }: Point, size: number, paint: (brush: Brush) => void) {
  scoped(brush, () => {
    brush.translate(x, y);
    brush.scale(size / 10, size / 10);
    paint(brush);
  });
}

function paintStorey(brush: Brush, setup: Setup, world: World, panel: Panel, unit: number) {
  const { terrain } = world;
  const { width, height } = terrain;
  const { storey, cell: size } = panel;
  const cells = steps(storey * width * height, (storey + 1) * width * height);
  const at = (cell: Cell, inset = 0) => ({
    x: panel.x + (xOf(terrain, cell) + inset) * size,
    y: panel.y + (yOf(terrain, cell) + inset) * size,
  });
  const smoky = world.clouds.flatMap((cloud) => cellsOfCloud(world, cloud));

  for (const cell of cells) {
    const below = shifted(terrain, cell, 0, 0, -1);
    inSquare(brush, at(cell), size, () => {
      FLOOR_PLANS[floorAt(terrain, cell).id](brush);
      if (pieceAt(terrain, below).climbs) line(brush, 'M3,1V9M7,1V9M3,3H7M3,5H7M3,7H7', PALETTE.hazard, 0.7);
      if (showsPrize(setup) && world.prize.includes(cell)) OVERLAYS.prize(brush);
      paintGroundsOf(brush, setup, world, cell);
      paintPiece(brush, pieceAt(terrain, cell));
      line(brush, SQUARE, hasFloor(terrain, cell) ? alpha(PALETTE.ink, 0.55) : '#22353e', 0.25);
    });
  }
  const overhead = cells.flatMap((cell) => {
    const above = shifted(terrain, cell, 0, 0, 1);
    const { x, y } = at(cell, 0.5);
    const edges = hasFloor(terrain, above)
      ? SIDES.filter(([dx, dy]) => !hasFloor(terrain, shifted(terrain, above, dx, dy)))
      : [];
    return edges.map(
      ([dx, dy]) => `M${x + ((dx - dy) * size) / 2},${y + ((dy - dx) * size) / 2}l${dy * size},${dx * size}`,
    );
  });
  scoped(brush, () => {
    brush.setLineDash([size / 6]);
    line(brush, overhead.join(''), PALETTE.walk, Math.max(1, size / 24));
  });
  const props = propPlansOf(world);
  for (const cell of cells) {
    const prop = props.find((each) => each.cell === cell);
    if (smoky.includes(cell)) inSquare(brush, at(cell), size, OVERLAYS.smoke);
    if ([...world.charges, ...world.traps].some((charge) => charge.at === cell))
      inSquare(brush, at(cell), size, OVERLAYS.charge);
    else if (prop) inSquare(brush, at(cell), size, prop.paint);
    else if (size >= NAMED_PX && canStand(terrain, cell))
      letter(brush, `${columnName(xOf(terrain, cell))}${yOf(terrain, cell) + 1}`, at(cell, 0.5), {
        size: Math.max(15, size * 0.38),
        within: size * 0.88,
        colour: storey ? INKS.bright : INKS.soft,
      });
  }

  const ruler = { size: Math.min(size * 0.8, 26 * unit), within: size * 0.92, colour: INKS.amber };
  const gap = ruler.size * 0.75;
  for (const x of steps(0, width))
    for (const y of [panel.y - gap, panel.y + height * size + gap])
      letter(brush, columnName(x), { x: panel.x + (x + 0.5) * size, y }, ruler);
  for (const y of steps(0, height))
    for (const x of [panel.x - gap, panel.x + width * size + gap])
      letter(brush, String(y + 1), { x, y: panel.y + (y + 0.5) * size }, ruler);
  const title = storey ? `LEVEL ${storey}: ADD ^${storey} TO A CELL’S NAME` : 'GROUND';
  letter(brush, title, { x: panel.x, y: panel.y - 54 * unit }, { size: 28 * unit, align: 'left' });

  const here = fightersWhere(world, (id) => isOnBoard(world, id) && storeyOf(terrain, world.position[id]) === storey);
  const radius = Math.max(size * 0.44, 9 * unit);
  return here.map((id) => {
    const { x, y } = at(world.position[id], 0.5);
    paintToken(brush, setup, world, id, { x, y }, radius);
    return { id, figure: { left: x - radius, right: x + radius, top: y - radius, bottom: y + radius } };
  });
}

export function legendEntries(setup: Setup, world: World) {
  const { terrain, prize, clouds, charges, traps } = world;
  const ground = terrain.floors.slice(0, terrain.width * terrain.height);
  const dashes = (brush: Brush) => line(brush, 'M0,5H2M4,5H6M8,5H10', PALETTE.walk, 0.8);
  return [
    ...legendOf(terrain.pieces),
    ...['=', '~']
      .filter((symbol) => terrain.floors.includes(symbol))
      .map((symbol) => ({ name: FLOORS[symbol].name, paint: FLOOR_PLANS[FLOORS[symbol].id] })),
    ground.includes(' ') && { name: 'Pit', paint: (brush: Brush) => path(brush, SQUARE, PALETTE.void, INKS.soft, 0.3) },
    terrain.storeys > 1 && { name: 'Floor overhead', paint: dashes },
    ...scenarioLegendOf(setup, world),
    showsPrize(setup) && prize.length > 0 && { name: 'Prize ground', paint: OVERLAYS.prize },
    clouds.length > 0 && { name: clouds.some(({ gas }) => gas) ? 'Smoke or gas' : 'Smoke', paint: OVERLAYS.smoke },
    charges.length + traps.length > 0 && { name: traps.length ? 'Charge or trap' : 'Charge', paint: OVERLAYS.charge },
  ].filter((entry) => entry !== false);
}

export function paintPlan(setup: Setup, world: World) {
  const { width: columns, height: rows, storeys } = world.terrain;
  const width = clamp(Math.max(columns, rows) * CELL_PX + 160, WIDTH.least, WIDTH.most);
  const unit = width / USUAL_WIDTH;
  const [margin, header] = [50 * unit, 130 * unit];
  // A long, narrow board is kept from growing too tall.
  const cellWithin = (room: number) => Math.floor((room - margin * 2) / Math.max(columns, rows * 0.7));
  const [large, small] = [cellWithin(width), cellWithin(width / 2)];
  const panels = steps(0, storeys).map((storey): Panel => {
    const top = header - 40 * unit;
    if (!storey) return { storey, cell: large, x: Math.round((width - columns * large) / 2), y: Math.round(top) };
    const x = (((storey - 1) % 2) * width) / 2 + (width / 2 - columns * small) / 2;
    const y = top + rows * large + header + Math.floor((storey - 1) / 2) * (rows * small + header);
    return { storey, cell: small, x: Math.round(x), y: Math.round(y) };
  });

  const lettering = { size: 24 * unit, align: 'left', colour: INKS.soft, plain: true } as const;
  const icon = 34 * unit;
  const ruler = newBrush(1, 1);
  const last = panels[storeys - 1];
  let [x, y] = [margin, last.y + rows * last.cell + 60 * unit];
  const legend = legendEntries(setup, world).map((entry) => {
    const room = icon * 2 + widthOf(ruler, entry.name, lettering);
    if (x + room > width) [x, y] = [margin, y + icon * 1.3];
    x += room;
    return { ...entry, x: x - room, y };
  });

  const brush = newBrush(width, y + icon * 1.7);
  rect(brush, 0, 0, width, brush.canvas.height, PALETTE.void);
  const fighters = panels.flatMap((panel) => paintStorey(brush, setup, world, panel, unit));
  paintTags(brush, setup, world, fighters, 23 * unit, false);
  for (const entry of legend) {
    inSquare(brush, entry, icon, entry.paint);
    letter(brush, entry.name, { x: entry.x + icon * 1.25, y: entry.y + icon / 2 }, lettering);
  }
  return brush.canvas;
}
