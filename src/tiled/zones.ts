// Deployment zones, the prize ground and objectives, as rectangles in Tiled.
import { cellName, cellsNamed } from '../board/cellNames';
import { walkingCosts } from '../board/paths';
import { type Cell, canStand, cellAt, NOWHERE, storeyOf, type Terrain, xOf, yOf } from '../board/terrain';
import { InputError, overLimit, within } from '../content/inputError';
import { MAX_STOREYS, MAX_TEAMS, OBJECTIVES } from '../content/level';
import { numeric, parse } from '../content/parse';
import { z } from '../content/zod';
import type { Box, ObjectLayer, TiledMap } from './map';

export const PRIZE_ZONE = 'prize';
const NAMED_ZONES: readonly string[] = [PRIZE_ZONE, ...OBJECTIVES];
const MOST_CELLS_GIVEN = 80;
const MAX_ZONE_OBJECTS = 2500;

const storey = numeric(
  z
    .int()
    .min(0)
    .max(MAX_STOREYS - 1),
);
export const storeysSchema = z.object({ storey: storey.default(0), topStorey: storey.optional() });
const teamSchema = z.object({
  zone: numeric(
    z
      .int(`expected a team's number or one of ${NAMED_ZONES.join(', ')}`)
      .min(1)
      .max(MAX_TEAMS),
  ),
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
    return name === area || cellsNamed(terrain, name).join() === cellsNamed(terrain, area).join();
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

/** What lies outside the part that is kept is cut off. */
function areasOf(terrain: Terrain, { bounds }: TiledMap, keep: Box, layer: ObjectLayer) {
  const isCropped = keep.width < bounds.width || keep.height < bounds.height;
  const kept = ([first, last]: number[], size: number) =>
    isCropped ? [Math.max(0, first), Math.min(size - 1, last)] : [first, last];
  return layer.objects.flatMap(({ name, x, y, width, height, properties }) => {
    const { storey, topStorey = storey } = parse(storeysSchema, { ...layer.properties, ...properties });
    const [left, right] = kept(span(x - keep.x, width), keep.width);
    const [top, bottom] = kept(span(y - keep.y, height), keep.height);
    if (right < left || bottom < top) return [];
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

export function zonesOf(map: TiledMap, terrain: Terrain, keep: Box) {
  const found = new Map<unknown, string[]>();
  const areas = (zone: unknown) => found.get(zone) ?? [];
  const layers = map.objectLayers.filter(({ properties }) => 'zone' in properties);
  if (layers.flatMap(({ objects }) => objects).length > MAX_ZONE_OBJECTS)
    throw overLimit('the map', MAX_ZONE_OBJECTS, 'objects on its zones’ layers');
  for (const layer of layers)
    within(`layer "${layer.name}"`, () => {
      const zone =
        NAMED_ZONES.find((name) => name === layer.properties.zone) ?? parse(teamSchema, layer.properties).zone;
      found.set(zone, areas(zone).concat(areasOf(terrain, map, keep, layer)));
    });
  const drawn = Array.from({ length: MAX_TEAMS }, (_, team) => areas(team + 1)).filter(({ length }) => length);
  const [first, second = [], ...others] = drawn.length ? drawn : oppositeEnds(terrain);
  const objectives = OBJECTIVES.filter((kind) => areas(kind).length).map((kind) => [kind, areas(kind)]);
  return {
    deployment: [first, second, ...others],
    prize: areas(PRIZE_ZONE),
    ...(objectives.length && { objectives: Object.fromEntries(objectives) }),
  };
}
