// Puts a title above a picture of the board, and a key to the fighters below it.
import { membersOf, nameOf } from '../../battle/queries/fighters';
import type { Setup } from '../../battle/setup';
import type { FighterId, World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { absenceOf, healthOf } from '../../present/report/standing';
import { steps } from '../numbers';
import { type Brush, newBrush, PALETTE, rect } from '../paint';
import type { Point } from '../projection';
import { CROWD, INKS, letter, paintToken, shortened, sideColour, USUAL_WIDTH, widthOf } from './lettering';

/** In pixels of a picture of the usual width. */
const [HEAD, MARGIN, ROW] = [104, 36, 40];
const COLUMN = (USUAL_WIDTH - MARGIN) / 2;

function paintEntry(brush: Brush, setup: Setup, world: World, id: FighterId, { x, y }: Point) {
  const absence = absenceOf(world, id);
  const name = shortened(nameOf(world, id), 24).toUpperCase();
  const heavy = { size: 28, align: 'left', within: 250 } as const;
  const light = { size: 25, align: 'left', plain: true, within: COLUMN - MARGIN - 390 } as const;
  brush.globalAlpha = absence ? 0.7 : 1;
  paintToken(brush, setup, world, id, { x: x + 16, y }, 14);
  letter(brush, name, { x: x + 44, y }, heavy);
  if (absence) letter(brush, absence, { x: x + 304, y }, { ...light, colour: INKS.soft });
  else {
    letter(brush, cellName(world.terrain, world.position[id]), { x: x + 304, y }, { ...heavy, colour: INKS.amber });
    const colour = world.body[id].state === 'down' ? INKS.bad : INKS.soft;
    letter(brush, healthOf(world, id).join(', '), { x: x + 390, y }, { ...light, colour });
  }
  brush.globalAlpha = 1;
}

/** Each side's part of the key, in whichever column is shortest. A side that is longer than a column's share is split. */
function layOutKey(world: World, columns: number) {
  const share = Math.max(CROWD / 2, Math.ceil(world.fighter.length / columns));
  const ends: number[] = Array(columns).fill(MARGIN / 2);
  const parts = world.sides.flatMap((_, side) => {
    const all = membersOf(world, side);
    return steps(0, Math.ceil(all.length / share)).map((part) => {
      const members = all.slice(part * share, (part + 1) * share);
      const column = ends.indexOf(Math.min(...ends));
      const y = ends[column] + ROW / 2;
      ends[column] += (members.length + 1.5) * ROW;
      return { side, members, x: MARGIN + column * COLUMN, y };
    });
  });
  return { parts, height: Math.max(...ends) };
}

export function framed(board: OffscreenCanvas, setup: Setup, world: World, title: string, details: string) {
  const unit = board.width / USUAL_WIDTH;
  const columns = world.fighter.length > CROWD ? Math.max(2, Math.floor(unit * 2)) : 2;
  const keyUnit = board.width / (MARGIN + columns * COLUMN);
  const key = layOutKey(world, columns);
  const keyTop = HEAD * unit + board.height;

  const brush = newBrush(board.width, keyTop + key.height * keyUnit);
  rect(brush, 0, 0, brush.canvas.width, brush.canvas.height, INKS.panel);
  rect(brush, 0, HEAD * unit, board.width, board.height, PALETTE.void);
  brush.drawImage(board, 0, Math.round(HEAD * unit));
  brush.scale(unit, unit);
  rect(brush, 0, 0, USUAL_WIDTH, 5, INKS.amber);
  const line = { align: 'left', within: USUAL_WIDTH - MARGIN * 2 } as const;
  letter(brush, title.toUpperCase(), { x: MARGIN, y: 40 }, { ...line, size: 42 });
  letter(brush, details, { x: MARGIN, y: 80 }, { ...line, size: 26, plain: true, colour: INKS.amber });
  brush.setTransform(keyUnit, 0, 0, keyUnit, 0, keyTop);
  for (const { side, members, x, y } of key.parts) {
    const heading = { size: 30, align: 'left', within: COLUMN - MARGIN * 2, colour: sideColour(setup, side) } as const;
    const name = world.sides[side].name.toUpperCase();
    const taken = widthOf(brush, name, heading) + 14;
    letter(brush, name, { x, y }, heading);
    rect(brush, x + taken, y, COLUMN - MARGIN - taken, 2, heading.colour);
    for (const [row, id] of members.entries()) paintEntry(brush, setup, world, id, { x, y: y + (row + 1) * ROW });
  }
  return brush.canvas;
}
