// What is drawn on the board: the plan, the markings that change with the map, and those that follow the hand.

import { steps } from '../../../art/numbers';
import { alpha, PALETTE } from '../../../art/paint';
import { columnName } from '../../../board/cellNames';
import { fanOf } from '../../../board/lineOfFire';
import { type Cell, canStand, floorAt, NOWHERE, shifted, type Terrain } from '../../../board/terrain';
import type { Workbench } from '../context';
import { MARK_PAINTS } from '../model/paints';
import { isSingly, MARKS, marked, type Sketch } from '../model/sketch';
import { MARK_LOOKS, SIGHT_COLOURS } from './markLooks';
import type { Pen } from './Pen';
import { planTile } from './planTiles';

type Layer = (penFor: (storey: number) => Pen, bench: Workbench) => void;

/** The least room for each name on a ruler, in screen pixels. */
const RULER_PX = 20;

/** Lower storeys show dimly through open air, and the floor overhead as an outline. */
export const drawPlan: Layer = (penFor, { drawing, hand }) => {
  const { terrain } = drawing.sketch.value;
  for (const storey of steps(0, hand.storey.value + 1)) {
    const pen = penFor(storey);
    pen.fill(pen.cells, alpha(PALETTE.void, 0.7));
    const laid = pen.cells.filter((cell) => (terrain.floors[cell] + terrain.pieces[cell]).trim());
    pen.stamp(laid, (cell) => planTile(terrain.floors[cell], terrain.pieces[cell]));
  }
  const pen = penFor(hand.storey.value);
  const roofed = pen.cells.filter((cell) => floorAt(terrain, shifted(terrain, cell, 0, 0, 1)).id !== 'air');
  pen.outline(roofed, alpha(PALETTE.walk, 0.6), 1);
};

function drawGrid(pen: Pen, { width, height }: Terrain) {
  const columns = steps(0, width + 1).map((x) => `M${x},0V${height}`);
  const rows = steps(0, height + 1).map((y) => `M0,${y}H${width}`);
  pen.lines([...columns, ...rows].join(''), '#cfe8f022', 1);
  pen.lines(`M0,0H${width}V${height}H0Z`, '#cfe8f066', 1);
  const [every, gap] = [Math.ceil(RULER_PX / pen.cellSize), 12 / pen.cellSize];
  for (const x of steps(0, width, every)) pen.write(columnName(x), { x: x + 0.5, y: height + gap }, '#b4c4c7', 12);
  for (const y of steps(0, height, every)) pen.write(String(y + 1), { x: width + gap, y: y + 0.5 }, '#b4c4c7', 12);
}

function drawMarks(pen: Pen, sketch: Sketch, opacity: number) {
  for (const mark of MARKS) {
    const [cells, { colour }] = [marked(sketch, mark), MARK_LOOKS[mark]];
    pen.area(cells, colour, opacity);
    if (!isSingly(mark)) pen.label(cells, MARK_PAINTS[mark].name.toUpperCase(), colour);
    else
      for (const [place, cell] of cells.entries()) pen.label([cell], mark === 'caches' ? 'C' : `${place + 1}`, colour);
  }
}

function drawSight(pen: Pen, terrain: Terrain, from: Cell) {
  const targets = pen.cells.filter((cell) => cell !== from && canStand(terrain, cell));
  const fan = fanOf(terrain, from);
  const withCover = (cover: number) => fan.inSight.filter((cell) => fan.out(cell)?.cover === cover);
  pen.fill(
    targets.filter((cell) => !fan.out(cell)),
    alpha(PALETTE.void, 0.6),
  );
  for (const [cover, colour] of SIGHT_COLOURS.entries()) pen.fill(withCover(cover), alpha(colour, 0.42));
}

export const drawMarkings: Layer = (penFor, { drawing, hand, camera }) => {
  const [sketch, top, probe] = [drawing.sketch.value, hand.storey.value, hand.probe.value];
  const pen = penFor(top);
  drawGrid(pen, sketch.terrain);
  if (probe !== NOWHERE) drawSight(pen, sketch.terrain, probe);
  // In a plan, another storey's cells would pass for this one's.
  const inSight = steps(0, camera.uncut.value ? sketch.terrain.storeys : top + 1);
  for (const storey of camera.view.value === 'game' ? inSight : [top])
    drawMarks(penFor(storey), sketch, probe === NOWHERE && storey === top ? 0.24 : 0);
  const faulty = drawing.faults.value.flatMap(({ cells }) => cells);
  pen.outline(faulty, PALETTE.ink, 5);
  pen.outline(faulty, PALETTE.danger, 2.5);
  pen.area(hand.spotlight.value?.cells ?? [], '#ffffff', 0.45);
  for (const storey of steps(0, sketch.terrain.storeys)) {
    penFor(storey).area([probe], '#ffffff', 0.9);
    penFor(storey).label([probe], 'EYE', '#ffffff');
  }
};

export const drawHand: Layer = (penFor, { hand }) => {
  const pen = penFor(hand.storey.value);
  const [cells, { floor, piece, mark }] = [hand.touched.value, hand.paint.value];
  if (hand.stroke.value?.erasing) pen.area(cells, PALETTE.danger, 0.4);
  else if (mark) pen.area(cells, MARK_LOOKS[mark].colour, 0.5);
  else {
    pen.fill(cells, alpha(PALETTE.void, 0.6));
    pen.stamp(cells, () => planTile(floor, piece));
    pen.outline(cells, PALETTE.run);
  }
  pen.outline([hand.cursor.value], PALETTE.ink, 4);
  pen.outline([hand.cursor.value], '#ffffff');
};
