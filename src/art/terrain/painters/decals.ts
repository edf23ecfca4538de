// Marks on the ground that may spread over several cells. Each belongs to the cell that it starts in,
// and is painted on the unturned board.
import { type Cell, floorAt, pieceAt, SIDES, shifted } from '../../../board/terrain';
import { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { alpha, type Brush, inkedLine, line, PALETTE, path, rect, text } from '../../paint';
import { liquidIn } from '../layout/beds';
import type { Ground } from '../layout/ground';
import { hazard } from '../materials/metal';
import { splat } from '../materials/stains';
import { cornerOf, TEXELS } from '../space';
import { alongSide } from './floor';

/** How many cells a decal can reach from its own. */
export const DECAL_REACH = 3;
const { bone, ink } = PALETTE;

/** Road markings, rails or tyre tracks, along every so many rows. */
function paintLane(brush: Brush, { style }: Ground) {
  if (style.paving === 'slabs') {
    for (const y of [24, 32]) rect(brush, 8, y, 44, 3.6, alpha(PALETTE.hazard, 0.5));
  } else if (style.paving === 'treads') {
    for (const x of [5, 25, 45]) path(brush, `M${x},10h9v40h-9Z`, '#3a2c2690', alpha(ink, 0.7));
    inkedLine(brush, 'M0,18h60M0,42h60', '#8e8a86', 2.6);
  } else if (style.paving === 'ash') {
    for (const x of steps(2, TEXELS, 7.5)) line(brush, `M${x},12l3,4l-3,4M${x},40l3,4l-3,4`, alpha(ink, 0.3), 2.6);
  }
}

export function paintStencils(brush: Brush, ground: Ground, cell: Cell) {
  const { terrain, style, seed } = ground;
  const [x, y] = cornerOf(terrain, cell);
  if (y % 14 === 5) paintLane(brush, ground);
  if (x % 14 === 5 && style.paving === 'slabs') alongSide(brush, [1, 0], () => paintLane(brush, ground));
  const { id } = pieceAt(terrain, cell);
  if (id === 'tank' || id === 'machine') {
    for (const side of SIDES) alongSide(brush, side, () => hazard(brush, 0, 0, TEXELS, 5));
  }
  const clear = (dx: number) => {
    const at = shifted(terrain, cell, dx, 0);
    return floorAt(terrain, at).id === 'plate' && pieceAt(terrain, at).id === 'none' && !ground.prize.has(at);
  };
  if (x % 3 !== 0 || y % 4 !== 3 || ![-1, 0, 1].every(clear)) return;
  const luck = new Luck(seed, 'stencil', cell);
  if (luck.chance(0.3)) text(brush, luck.pick(style.stencils), 30, 33, 68, alpha(bone, 0.36));
  else if (luck.chance(0.2)) path(brush, 'M-20,22h56v-14l34,22l-34,22v-14h-56Z', alpha(PALETTE.hazard, 0.36));
}

export function paintSpills(brush: Brush, { terrain, style, seed, beds }: Ground, cell: Cell) {
  const luck = new Luck(seed, 'spills', cell);
  const spill = (least: number, most: number, colour: string) =>
    splat(brush, luck, luck.between(0, TEXELS), luck.between(0, TEXELS), luck.between(least, most), colour);
  if (luck.chance(0.11)) spill(12, 30, luck.pick(['#0a0c1070', '#0a0c1070', '#4a200c60']));
  if (luck.chance(0.012)) spill(12, 20, '#70100cb0');
  if (style.paving === 'slabs' && luck.chance(0.05)) spill(20, 34, '#9cc4ff50');
  if (style.paving === 'ash' && luck.chance(0.16)) spill(26, 48, luck.pick(['#e8dcc030', '#3a2c2430']));
  if (pieceAt(terrain, cell).id === 'barrels') spill(22, 32, '#0a0c1080');
  const liquid = liquidIn(beds[cell], style);
  if (liquid && luck.chance(0.5)) spill(14, 26, alpha(liquid.body, 0.55));
  if (pieceAt(terrain, cell).id !== 'machine' && !luck.chance(0.008)) return;
  const bend = () => `${luck.between(-120, 170)},${luck.between(-120, 170)}`;
  const cable = `M30,30C${bend()} ${bend()} ${bend()}`;
  line(brush, cable, ink, 5);
  line(brush, cable, PALETTE.iron, 1.6);
}
