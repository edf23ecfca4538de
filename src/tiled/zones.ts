// Deployment zones and the prize ground, as rectangles in Tiled.
import { cellName, cellsNamed } from '../board/cellNames';
import { walkingCosts } from '../board/paths';
import { type Cell, canStand, cellAt, NOWHERE, storeyOf, type Terrain, xOf, yOf } from '../board/terrain';
import { InputError, within } from '../content/inputError';
import { MAX_STOREYS, MAX_TEAMS } from '../content/level';
import { numeric, parse } from '../content/parse';
import { z } from '../content/zod';
import type { Box, ObjectLayer, TiledMap } from './map';

export const PRIZE_ZONE = 'prize';
const MOST_CELLS_GIVEN = 80;

const storey = numeric(
  z
    .int()
    .min(0)
    .max(MAX_STOREYS - 1),
);
export const storeysSchema = z.object({ storey: storey.default(0), topStorey: storey.optional() });
const teamSchema = z.object({
  zone: numeric(z.int(`expected a team's number or "${PRIZE_ZONE}"`).min(1).max(MAX_TEAMS)),
});

export function rectangleOf(terrain: Terrain, area: string) {
  const cells = cellsNamed(terrain, area);
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [x, y] = [xOf(terrain, first), yOf(terrain, first)];
  const [storey, topStorey] = [storeyOf(terrain, first), storeyOf(terrain, last)];
  const storeys: Record<string, number> = topStorey > storey ? { storey, topStorey } : { storey };
  return { x, y, width: xOf(terrain, last) - x + 1, height: yOf(terrain, last) - y + 1, storeys };
}

function namesSameCells(terrain: Terrain, name: string, area: string) {
  try {
    return cellsNamed(terrain, name).join() === cellsNamed(terrain, area).join();
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The first and last cell along one side. A point takes the cell that it is in. */
function span(start: number, length: number) {
  const [first, last] = [Math.round(start), Math.round(start + length) - 1];
  return last < first ? [Math.floor(start), Math.floor(start)] : [first, last];
}

function areasOf(terrain: Terrain, keep: Box, layer: ObjectLayer) {
  return layer.objects.map(({ name, x, y, width, height, properties }) => {
    const { storey, topStorey = storey } = parse(storeysSchema, { ...layer.properties, ...properties });
    const [[left, right], [top, bottom]] = [span(x - keep.x, width), span(y - keep.y, height)];
    const corners = [cellAt(terrain, left, top, storey), cellAt(terrain, right, bottom, topStorey)];
    if (corners.includes(NOWHERE))
      throw new InputError(`the rectangle at ${Math.round(x)}, ${Math.round(y)} is off the board`);
    const area = [...new Set(corners)].map((cell) => cellName(terrain, cell)).join(':');
    // A rectangle that has not moved keeps the spelling that its level file gave it.
    return namesSameCells(terrain, name, area) ? name : area;
  });
}

/** Two zones, at opposite corners of the largest stretch of connected ground. */
function oppositeEnds(terrain: Terrain) {
  const ground = Array.from({ length: terrain.width * terrain.height }, (_, cell) => cell);
  let unseen = ground.filter((cell) => canStand(terrain, cell));
  let largest: Cell[] = [];
  while (unseen.length > largest.length) {
    const costs = walkingCosts(terrain, unseen[0]);
    const joined = unseen.filter((cell) => Number.isFinite(costs[cell]));
    unseen = unseen.filter((cell) => !Number.isFinite(costs[cell]));
    if (joined.length > largest.length) largest = joined;
  }
  if (largest.length < 2) throw new InputError('the map has no open ground for two gangs to start on');
  const along = (cell: Cell) => xOf(terrain, cell) + yOf(terrain, cell);
  const names = largest.sort((a, b) => along(a) - along(b)).map((cell) => cellName(terrain, cell));
  const size = Math.min(Math.ceil(names.length / 4), MOST_CELLS_GIVEN);
  return [names.slice(0, size), names.slice(-size)];
}

export function zonesOf({ objectLayers }: TiledMap, terrain: Terrain, keep: Box) {
  const teams: string[][] = Array.from({ length: MAX_TEAMS }, () => []);
  let prize: string[] = [];
  for (const layer of objectLayers)
    within(`layer "${layer.name}"`, () => {
      if (layer.properties.zone === PRIZE_ZONE) prize = prize.concat(areasOf(terrain, keep, layer));
      else if ('zone' in layer.properties) {
        const team = parse(teamSchema, layer.properties).zone - 1;
        teams[team] = teams[team].concat(areasOf(terrain, keep, layer));
      }
    });
  const drawn = teams.filter((areas) => areas.length);
  return { deployment: drawn.length ? drawn : oppositeEnds(terrain), prize };
}
