// A map being drawn. Unlike a level it may be unfinished, and it is kept as a level file all the same.
import { cellName, cellsNamed } from '../../../board/cellNames';
import { readDrawing } from '../../../board/level';
import { type Cell, canStand, shifted, type Terrain } from '../../../board/terrain';
import { within } from '../../../content/inputError';
import { type LevelFile, levelFileSchema, OBJECTIVES } from '../../../content/level';
import { parse } from '../../../content/parse';

export const ZONES = ['zone1', 'zone2', 'zone3', 'zone4'] as const;
export const MARKS = [...ZONES, 'prize', ...OBJECTIVES] as const;
export type Mark = (typeof MARKS)[number];

export interface Sketch extends Pick<LevelFile, 'name' | 'blurb' | 'theme'> {
  terrain: Terrain;
  /** A mark stays under a piece that is put on it, and counts again once that is cleared. */
  marks: Record<Mark, Cell[]>;
}

export const byMark = <Value>(make: (mark: Mark) => Value) =>
  Object.fromEntries(MARKS.map((mark) => [mark, make(mark)])) as Record<Mark, Value>;

/** From 1, and 0 for a mark that is no zone. */
export const teamOf = (mark: Mark) => (ZONES as readonly Mark[]).indexOf(mark) + 1;

/** Each cell of these is a thing of its own, and they keep their order. */
export const isSingly = (mark: Mark) => mark === 'caches' || mark === 'checkpoints';

/** The cells of a mark that count. */
export const marked = ({ terrain, marks }: Sketch, mark: Mark) => marks[mark].filter((cell) => canStand(terrain, cell));

export function readSketch(data: unknown): Sketch {
  const { name, blurb, theme, storeys, deployment, prize, objectives } = parse(levelFileSchema, data);
  const terrain = readDrawing(storeys);
  const areas: Partial<Record<Mark, string[]>> = { ...objectives, prize };
  for (const [team, zone] of ZONES.entries()) areas[zone] = deployment[team];
  const cellsOf = (mark: Mark) => [...new Set(areas[mark]?.flatMap((area) => cellsNamed(terrain, area)))];
  return { name, blurb, theme, terrain, marks: byMark((mark) => within(mark, () => cellsOf(mark))) };
}

/** Covers the cells with few rectangles: each runs along its row, and then down as far as it can. */
function rectanglesOver(terrain: Terrain, cells: readonly Cell[]) {
  const left = new Set(cells.toSorted((a, b) => a - b));
  const rectangles: Cell[][] = [];
  for (const corner of left) {
    let row: Cell[] = [];
    for (let cell = corner; left.has(cell); cell = shifted(terrain, cell, 1, 0)) row.push(cell);
    const rectangle: Cell[] = [];
    for (; row.every((cell) => left.has(cell)); row = row.map((cell) => shifted(terrain, cell, 0, 1)))
      rectangle.push(...row);
    for (const cell of rectangle) left.delete(cell);
    rectangles.push(rectangle);
  }
  return rectangles;
}

export function areasOf({ terrain, marks }: Sketch, mark: Mark) {
  return (isSingly(mark) ? marks[mark].map((cell) => [cell]) : rectanglesOver(terrain, marks[mark]))
    .filter((cells) => cells.some((cell) => canStand(terrain, cell)))
    .map((cells) => [...new Set([cells[0], cells[cells.length - 1]])].map((cell) => cellName(terrain, cell)).join(':'));
}

function drawingOf({ width, height, storeys, floors, pieces }: Terrain) {
  const rowFrom = (first: Cell) => Array.from({ length: width }, (_, x) => floors[first + x] + pieces[first + x]);
  return Array.from({ length: storeys }, (_, storey) =>
    Array.from({ length: height }, (_, y) => rowFrom((storey * height + y) * width).join('')),
  );
}

export function fileOf(sketch: Sketch): LevelFile {
  const { name, blurb, theme, terrain } = sketch;
  const areas = byMark((mark) => areasOf(sketch, mark));
  const teams = Math.max(2, ZONES.findLastIndex((zone) => areas[zone].length) + 1);
  const objectives = OBJECTIVES.filter((kind) => areas[kind].length).map((kind) => [kind, areas[kind]]);
  return {
    format: 'hive-ulysses-level',
    version: 1,
    name,
    blurb,
    theme,
    deployment: ZONES.slice(0, teams).map((zone) => areas[zone]),
    prize: areas.prize,
    ...(objectives.length && { objectives: Object.fromEntries(objectives) }),
    storeys: drawingOf(terrain),
  };
}

const BLANK_SIDE = 20;

export const blankSketch = () =>
  readSketch({
    format: 'hive-ulysses-level',
    version: 1,
    name: 'New map',
    deployment: [['H18:M20'], ['H1:M3']],
    storeys: [Array(BLANK_SIDE).fill('. '.repeat(BLANK_SIDE))],
  });
