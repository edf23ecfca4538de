// One tile to a cell, so that the floor is the movement grid. Each is painted with its corner at (0, 0).
import type { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { alpha, type Brush, inkedLine, line, mix, oval, PALETTE, path, quad, rect, tone } from '../../paint';
import { TEXELS } from '../space';
import type { Style } from '../themes';
import { plate, rivetedPlate, vent } from './metal';
import { crack } from './stains';

const { ink, rust, steel } = PALETTE;
type Tile = (brush: Brush, luck: Luck, colour: string) => void;

function tread(brush: Brush, colour: string) {
  for (let row = 0; row < 5; row++) {
    for (let column = 0; column < 5; column++) {
      const [width, height] = (row + column) % 2 ? [5.4, 1.7] : [1.7, 5.4];
      rect(brush, 14 + column * 8 - width / 2, 14 + row * 8 - height / 2, width, height, colour);
    }
  }
}

function manhole(brush: Brush, colour: string) {
  path(brush, oval(30, 30, 21), tone(colour, -0.25), ink, 2);
  path(brush, oval(30, 30, 14), colour, tone(colour, -0.5), 1.5);
  line(brush, 'M22,26h16M22,34h16', ink, 2.5);
}

const plates: Tile = (brush, luck, colour) => {
  rivetedPlate(brush, 0, 0, TEXELS, TEXELS, colour);
  const kind = luck.next();
  if (kind < 0.05) vent(brush, 8, 8, 44, 44);
  else if (kind < 0.3) tread(brush, tone(colour, 0.2));
  else if (kind < 0.38) rivetedPlate(brush, luck.between(4, 20), luck.between(4, 24), 34, 28, mix(colour, rust, 0.3));
  else if (kind < 0.4) manhole(brush, colour);
};

const slabs: Tile = (brush, luck, colour) => {
  plate(brush, 0, 0, TEXELS, TEXELS, colour);
  const kind = luck.next();
  if (kind < 0.22) {
    rect(brush, 3, 3, 54, 54, tone(colour, -0.3));
    for (const y of steps(3.5, 56, 13.5)) {
      for (const x of steps(3.5, 56, 18)) rect(brush, x, y, 16.6, 12, tone(colour, luck.between(-0.14, 0.1)));
    }
  } else if (kind < 0.6) line(brush, 'M30,3V57M3,30H57', tone(colour, -0.2), 1.1);
  else if (kind < 0.63) manhole(brush, mix(colour, rust, 0.3));
  else if (kind < 0.66) vent(brush, 16, 10, 28, 40);
  if (luck.chance(0.35)) line(brush, crack(luck, 30, 30, 27) + crack(luck, 30, 30, 25), alpha(ink, 0.6), 1.2);
};

const treads: Tile = (brush, luck, colour) => {
  rivetedPlate(brush, 0, 0, TEXELS, TEXELS, colour);
  const kind = luck.next();
  if (kind < 0.3) {
    for (const y of steps(12, 50, 7)) {
      rect(brush, 11, y, 38, 2.2, tone(colour, 0.2));
      rect(brush, 11, y + 2.2, 38, 1.6, tone(colour, -0.4));
    }
  } else if (kind < 0.5) tread(brush, tone(colour, 0.24));
  else if (kind < 0.62)
    path(brush, 'M20,10h20l10,10v20l-10,10h-20l-10,-10v-20Z', tone(colour, -0.12), tone(colour, -0.5), 1.4);
  else if (kind < 0.67) vent(brush, 8, 8, 44, 44, tone(rust, -0.2));
};

function bones(brush: Brush, x: number, y: number) {
  const ribs = steps(0, 20, 5).map((along) => `M${x + along + 3},${y - 8}q-6,8 0,16`);
  inkedLine(brush, `M${x - 4},${y}h26${ribs.join('')}`, PALETTE.bone, 1.8);
  path(brush, oval(x - 8, y, 6, 5), PALETTE.bone, ink, 1.2);
  path(brush, oval(x - 9, y - 2, 1.4) + oval(x - 9, y + 2, 1.4), ink);
}

function fungus(brush: Brush, luck: Luck) {
  for (let cap = 0; cap < 6; cap++) {
    const [x, y, radius] = [luck.between(12, 40), luck.between(12, 40), luck.between(2.5, 6)];
    path(brush, oval(x, y, radius), '#58d8c8', ink, 1.2);
    path(brush, oval(x - 1, y - 1, radius * 0.4), '#e0fff4');
  }
}

/** Baked ash, whose widest cracks run between the cells. */
const ash: Tile = (brush, luck, colour) => {
  rect(brush, -0.5, -0.5, TEXELS + 1, TEXELS + 1, tone(colour, -0.45));
  const crust = [2, 1, 20, 1, 40, 1, 58, 2, 59, 20, 59, 40, 58, 58, 40, 59, 20, 59, 2, 58, 1, 40, 1, 20];
  path(brush, `M${crust.map((at) => at + luck.between(-1.3, 1.3)).join(' ')}Z`, colour);
  for (let grain = 0; grain < 14; grain++)
    rect(brush, luck.between(4, 54), luck.between(4, 54), 2, 1.6, tone(colour, luck.between(-0.4, 0.3)));
  const kind = luck.next();
  if (kind < 0.35) {
    const ripples = steps(12, 52, 11).map((y) => `M${luck.between(5, 14)},${y}q10,-6 20,0t20,0`);
    line(brush, ripples.join(''), tone(colour, 0.13), 2.2);
  } else if (kind < 0.7) {
    const [x, y] = [luck.between(24, 36), luck.between(24, 36)];
    line(brush, [0, 2.1, 4.2].map((turn) => crack(luck, x, y, 24, turn + kind * 9)).join(''), tone(colour, -0.42), 1.2);
  } else if (kind < 0.76) {
    rivetedPlate(brush, 8, 8, 42, 34, mix(steel, rust, 0.5));
    path(brush, 'M5,22Q24,20 32,32T54,36V48H5Z', colour);
  } else if (kind < 0.785) bones(brush, 26, luck.between(18, 42));
  else if (kind < 0.82) fungus(brush, luck);
};

const TILES: Record<Style['paving'], Tile> = { plates, slabs, treads, ash };

export function pave(brush: Brush, luck: Luck, style: Style) {
  const colour = tone(mix(style.floor, luck.pick(style.floorTints), luck.between(0, 0.3)), luck.between(-0.3, -0.06));
  TILES[style.paving](brush, luck, colour);
  if (luck.chance(0.4)) line(brush, crack(luck, luck.between(18, 42), luck.between(18, 42), 14), '#ffffff28');
  if (luck.chance(0.5)) {
    const size = luck.between(1.5, 4);
    const scrap = `M${luck.between(6, 46)},${luck.between(6, 46)}l${size * 2},${-size / 2}l${-size / 2},${size * 1.5}Z`;
    path(brush, scrap, luck.pick([steel, rust, PALETTE.bone, PALETTE.brass]), '#00000080');
  }
}

/** It has real holes: whatever is below shows through. */
export function grate(brush: Brush, luck: Luck) {
  rect(brush, 0, 0, TEXELS, TEXELS, '#05080a78');
  for (const x of steps(8.3, 55, 10)) rect(brush, x, 0, 3.4, TEXELS, steel);
  for (const y of [19, 39]) rect(brush, 0, y, TEXELS, 2.6, tone(steel, -0.15));
  if (luck.chance(0.04)) rivetedPlate(brush, 3, 3, 54, 54, mix(steel, rust, 0.3));
  line(brush, quad(0, 0, TEXELS, TEXELS), ink, 2);
  line(brush, quad(2.8, 2.8, 54.4, 54.4), tone(steel, 0.12), 4);
}
