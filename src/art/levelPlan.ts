import type { Level } from '../board/level';
import { type Cell, floorAt, pieceAt, shifted, storeyOf, type Terrain } from '../board/terrain';
import type { PropKind } from '../content/props';
import { steps } from './numbers';
import { type Brush, glow, mix, newBrush, PALETTE, rect, tone } from './paint';
import type { Drawing } from './props/drawing';
import { pinFor } from './props/pins';
import { findBeds, liquidIn } from './terrain/layout/beds';
import { bulkOf, doorFrameOf, hasFloor, isDoor, isWall, sideOf, slabOf } from './terrain/layout/shapes';
import { type Box, centredBox, cornerOf, moved, STOREY, toScreen, type Vector } from './terrain/space';
import { PRIZE_GOLD, STYLES } from './terrain/themes';

/** Storeys are drawn lower than in battle, so that they hide less of the plan. */
const SQUASH = 0.62;
const BASE = 1.2;
const WALL = 0.25;
const WALL_HEIGHT = STOREY * 1.5;
const MARGIN = 0.94;
/** The picture's width, in the units that a pin is drawn in. */
const PIN_UNITS = 440;
const [ALONG_X, ALONG_Y, DOWN] = (
  [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, -SQUASH],
  ] as const
).map(toScreen);

const place = ([x, y, z]: Vector) => toScreen([x, y, z * SQUASH]);

/** Paints flat-shaded boxes and pools of light, scaled so that the whole terrain fits the brush's canvas. */
function modeller(brush: Brush, terrain: Terrain) {
  const { width, height } = brush.canvas;
  const left = place([0, terrain.height, 0]).x;
  const right = place([terrain.width, 0, 0]).x;
  const bottom = place([terrain.width, terrain.height, -BASE]).y;
  const top = steps(0, terrain.floors.length)
    .filter((cell) => hasFloor(terrain, cell))
    .reduce(
      (highest, cell) => Math.min(highest, place(cornerOf(terrain, cell)).y - STOREY * DOWN.y),
      -WALL_HEIGHT * DOWN.y,
    );
  const scale = Math.min(width / (right - left), height / (bottom - top)) * MARGIN;
  const shades = new Map<string, string[]>();

  const face = (corner: Vector, first: typeof DOWN, second: typeof DOWN) => {
    const origin = place(corner);
    const originX = width / 2 + (origin.x - (left + right) / 2) * scale;
    const originY = height / 2 + (origin.y - (top + bottom) / 2) * scale;
    brush.setTransform(first.x * scale, first.y * scale, second.x * scale, second.y * scale, originX, originY);
  };
  const shine = (at: Vector, radius: number, colour: string, opacity: number) => {
    face(at, ALONG_X, ALONG_Y);
    glow(brush, 0, 0, radius, colour, opacity);
  };
  const paintBox = ([x, y, z, across, along, rise]: Box, colour: string, lid = colour) => {
    if (rise) {
      const sides = shades.get(colour) ?? [tone(colour, -0.32), tone(colour, -0.58)];
      shades.set(colour, sides);
      face([x, y + along, z + rise], ALONG_X, DOWN);
      rect(brush, 0, 0, across, rise, sides[0]);
      face([x + across, y, z + rise], ALONG_Y, DOWN);
      rect(brush, 0, 0, along, rise, sides[1]);
    }
    face([x, y, z + rise], ALONG_X, ALONG_Y);
    rect(brush, 0, 0, across, along, lid);
  };
  /** Upright, and the same size on any map. */
  const pin = (at: Vector, { paint }: Drawing) => {
    face(at, ALONG_X, ALONG_Y);
    const { e, f } = brush.getTransform();
    brush.setTransform(width / PIN_UNITS, 0, 0, width / PIN_UNITS, e, f);
    paint(brush);
  };
  return { paintBox, shine, pin };
}

/** A level, with whatever a scenario sets out on it. */
export interface Plan extends Level {
  pins?: readonly { kind: PropKind; cell: Cell; number: number }[];
  /** Ways out that are no team's zone. */
  exits?: readonly Cell[];
}

/** A small isometric picture of a level, with its first `zoneColours.length` deployment zones. */
export function paintLevelPlan(level: Plan, width: number, height: number, zoneColours: readonly string[]) {
  const { terrain, deployment, prize, file, pins = [], exits = [] } = level;
  const style = STYLES[file.theme];
  const brush = newBrush(width, height);
  const { paintBox, shine, pin } = modeller(brush, terrain);
  const beds = findBeds(terrain);
  const floors = steps(0, terrain.storeys).map((storey) => tone(style.planFloor, storey ? 0.12 + storey * 0.17 : 0));
  const shadow = tone(style.planFloor, -0.5);
  const marks = new Map<Cell, string>(prize.map((cell) => [cell, PRIZE_GOLD]));
  for (const cell of exits) marks.set(cell, PALETTE.bone);
  for (const [team, colour] of zoneColours.entries()) {
    const tint = mix(colour, style.planFloor, 0.2);
    for (const cell of deployment[team] ?? []) marks.set(cell, tint);
  }

  const backWall = tone(style.planFloor, -0.08);
  paintBox([-WALL, -WALL, -BASE, terrain.width + WALL, WALL, BASE + WALL_HEIGHT], backWall, style.girder);
  paintBox([-WALL, 0, -BASE, WALL, terrain.height, BASE + WALL_HEIGHT], backWall, style.girder);

  const paintFloor = (cell: Cell) => {
    const [x, y, z] = cornerOf(terrain, cell);
    const { id } = floorAt(terrain, cell);
    const liquid = liquidIn(id === 'sludge' ? id : beds[cell], style);
    const shaded = hasFloor(terrain, shifted(terrain, cell, 0, 0, 1));
    const colour =
      marks.get(cell) ?? (shaded ? shadow : id === 'grating' ? PALETTE.steel : floors[storeyOf(terrain, cell)]);
    if (liquid && id !== 'grating') {
      const spills = z === 0 && (x === terrain.width - 1 || y === terrain.height - 1) ? BASE : 0;
      paintBox([x, y, z - spills, 1.05, 1.05, spills], liquid.body, marks.get(cell));
    } else if (id === 'air') return;
    else if (z > 0) paintBox(slabOf(terrain, cell), style.girder, colour);
    else {
      const exposed =
        !hasFloor(terrain, shifted(terrain, cell, 1, 0)) || !hasFloor(terrain, shifted(terrain, cell, 0, 1));
      paintBox([x, y, exposed ? -BASE : 0, 1, 1, exposed ? BASE : 0], style.planFloor, colour);
    }
  };

  const paintPiece = (cell: Cell) => {
    const { id, cover, climbs } = pieceAt(terrain, cell);
    if (id === 'none') return;
    const corner = cornerOf(terrain, cell);
    const bulk = bulkOf(terrain, cell) ?? centredBox(corner, 0.6, 0.6, cover * cover * 0.2);
    if (climbs) paintBox(centredLadder(corner, ...climbs), PALETTE.hazard);
    else if (isWall(terrain, cell)) paintBox(bulk, style.buildings[0]);
    else if (isDoor(pieceAt(terrain, cell))) paintBox(doorOnPlan(terrain, cell), PALETTE.hazard);
    else paintBox(bulk, isAlight(terrain, cell) ? PALETTE.lamp : cover === 2 ? tone(style.stone, 0.15) : '#b0905c');
  };

  // Cells are numbered back to front within a storey, which is a painter's order already.
  const perStorey = terrain.width * terrain.height;
  for (const first of steps(0, terrain.floors.length, perStorey)) {
    const cells = steps(first, first + perStorey);
    cells.forEach(paintFloor);
    cells.forEach(paintPiece);
  }
  brush.globalCompositeOperation = 'source-atop';
  // A sample of the cells is enough for a glow, and keeps a large board quick.
  const stride = 1 + 2 * Math.ceil(perStorey / 600);
  for (const cell of steps(0, perStorey)) {
    const liquid = cell % stride === 0 && liquidIn(beds[cell], style);
    const fire = isAlight(terrain, cell);
    if (liquid || fire)
      shine(moved(cornerOf(terrain, cell), 0.5, 0.5), 3, liquid ? liquid.bright : PALETTE.lamp, liquid ? 0.22 : 0.6);
  }
  brush.globalCompositeOperation = 'source-over';
  const standing = pins.map((each) => ({ ...each, at: moved(cornerOf(terrain, each.cell), 0.5, 0.5) }));
  for (const { at, kind, number } of standing.sort((a, b) => place(a.at).y - place(b.at).y))
    pin(at, pinFor(kind, number));
  return brush.canvas;
}

const isAlight = (terrain: Terrain, cell: Cell) => ['brazier', 'flames'].includes(pieceAt(terrain, cell).id);

/** An open door shows only its sill. */
function doorOnPlan(terrain: Terrain, cell: Cell): Box {
  const [x, y, z, across, along, rise] = doorFrameOf(terrain, cell);
  return [x, y, z, across, along, pieceAt(terrain, cell).blocksSight ? rise : 0];
}

function centredLadder(corner: Vector, dx: number, dy: number): Box {
  const [x, y, z, across, along, rise] = sideOf(corner, dx, dy, STOREY + 0.3);
  return [x + across * 0.35, y + along * 0.35, z, across * 0.3, along * 0.3, rise];
}
