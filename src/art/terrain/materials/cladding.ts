// The skin of a wall, one cell wide and one storey high, painted with its top left corner at (0, 0).
import type { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { alpha, type Brush, inkedLine, line, mix, PALETTE, path, quad, ramp, rect, tone } from '../../paint';
import { STOREY_PX } from '../../projection';
import { TEXELS } from '../space';
import type { Style } from '../themes';
import { plate, rivet, rivetedPlate } from './metal';
import { crack, drips } from './stains';

const { ink, iron, rust, steel } = PALETTE;
type Cladding = (brush: Brush, luck: Luck, colour: string) => void;

/** Courses of brick, which lap evenly from one cell to the next. */
export function bricks(brush: Brush, luck: Luck, width: number, height: number, colour: string) {
  rect(brush, -1, 0, width + 2, height, tone(colour, -0.6));
  for (const [course, y] of steps(0, height, 10).entries()) {
    for (const x of steps(course % 2 ? -10 : 0, width, 20)) {
      const [from, to] = [Math.max(-1, x + 0.6), Math.min(width + 1, x + 19.4)];
      rect(brush, from, y + 0.6, to - from, Math.min(8.6, height - y), tone(colour, luck.between(-0.3, 0.08)));
    }
  }
}

const panels: Cladding = (brush, luck, colour) => {
  const shade = () => tone(mix(colour, luck.pick([steel, steel, iron, rust]), luck.between(0.1, 0.35)), -0.1);
  rivetedPlate(brush, 0, 8, TEXELS, 62, shade());
  const skirt = tone(shade(), -0.14);
  plate(brush, 0, 70, TEXELS, 42, skirt);
  for (const x of steps(7, 55, 9)) rect(brush, x, 75, 2.4, 27, tone(skirt, -0.3));
};

const concrete: Cladding = (brush, luck, colour) => {
  const render = tone(colour, luck.between(-0.16, -0.06));
  rect(brush, -1, 0, TEXELS + 2, STOREY_PX, render);
  rect(brush, -1, 78, TEXELS + 2, 34, tone(mix(colour, '#30485a', 0.5), -0.15));
  rect(brush, -1, 76, TEXELS + 2, 2.5, tone(colour, 0.25));
  rect(brush, -0.5, 0, 1, STOREY_PX, alpha(ink, 0.35));
  if (luck.chance(0.4)) {
    const [x, y] = [luck.between(6, 26), luck.between(16, 56)];
    path(brush, `M${x},${y}l12,-4l14,5l2,12l-9,7l-15,-2l-5,-9Z`, '#7a4a38', alpha(ink, 0.6));
    line(brush, `M${x},${y + 5}h26M${x + 1},${y + 12}h26M${x + 9},${y - 2}v7m8,0v7m-7,0v6`, alpha(ink, 0.5));
  }
  if (luck.chance(0.5)) line(brush, crack(luck, luck.between(20, 40), 10, 36, 1.57), alpha(ink, 0.55));
};

const brick: Cladding = (brush, luck, colour) => {
  bricks(brush, luck, TEXELS, STOREY_PX, colour);
  rect(brush, -1, 0, TEXELS + 2, 60, ramp(brush, 0, 0, 0, 60, [alpha(ink, 0.5), alpha(ink, 0)]));
  plate(brush, 0, 90, TEXELS, 22, iron);
  for (const x of steps(7.5, TEXELS, 15)) rivet(brush, x, 96);
};

/** Odd sheets of corrugated iron, nailed over one another. */
const scrap: Cladding = (brush, luck, colour) => {
  const [seam, lap] = [luck.between(20, 40), luck.between(44, 72)];
  for (const [x, y, width, height] of [
    [0, lap - 4, TEXELS, STOREY_PX - lap],
    [0, 8, seam, lap + luck.between(-8, 14)],
    [seam, 8, TEXELS - seam, lap + luck.between(-8, 14)],
  ]) {
    const sheet = tone(
      mix(colour, luck.pick([rust, steel, PALETTE.teal, PALETTE.oxide]), luck.between(0.1, 0.6)),
      -0.08,
    );
    path(brush, quad(x, y, width, height), sheet, ink, 1.4);
    for (const rib of steps(x + 3, x + width - 3, 6)) rect(brush, rib, y + 1, 2.2, height - 2, tone(sheet, -0.3));
    for (const nail of [x + 5, x + width - 5]) rivet(brush, nail, y + height - 6);
  }
  if (luck.chance(0.25)) inkedLine(brush, `M7,${luck.between(30, 50)}L53,${luck.between(60, 90)}`, PALETTE.girder, 5);
};

const CLADDINGS: Record<Style['cladding'], Cladding> = { panels, concrete, brick, scrap };

export function clad(brush: Brush, luck: Luck, style: Style, colour: string) {
  rect(brush, -1, -1, TEXELS + 2, STOREY_PX + 2, tone(colour, -0.6));
  CLADDINGS[style.cladding](brush, luck, colour);
  drips(brush, luck, 0, 10, TEXELS - 6, 3, style.cladding === 'panels' ? '#3a1c0c' : '#14121c');
  plate(brush, 0, 0, TEXELS, 10, style.cladding === 'concrete' ? tone(colour, 0.15) : steel);
  rect(brush, -1, 10, TEXELS + 2, 4, alpha(ink, 0.35));
  path(brush, quad(-1, STOREY_PX - 6, TEXELS + 2, 7), tone(iron, -0.35));
}
