// The wastes' own pieces: whatever settlers can make from planks, rope, tyres and tin.
import type { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { type Brush, inkedLine, line, onPaint, oval, PALETTE, path, quad, rect, text, tone } from '../../paint';
import { sludgeOf } from '../layout/beds';
import type { Easel, Painting } from '../light/Easel';
import { drum, nearArc, pipe, plate, rivet, roundShade } from '../materials/metal';
import { drips } from '../materials/stains';
import { type Box, centredBox, moved, type Vector } from '../space';
import { paintFlame } from './glows';
import type { PiecePainter } from './lowCover';

const { ink, iron, steel, rust, bone, oxide, teal } = PALETTE;
const WOOD = '#c09a68';
const ROPE = '#e4d0a0';
const RUBBER = '#44464e';

const planks =
  (luck: Luck): Painting =>
  (brush, width, height) => {
    const rows = Math.max(1, Math.round(height / 11));
    for (const row of steps(0, rows))
      plate(brush, 0, (row * height) / rows, width, height / rows, tone(WOOD, luck.between(-0.3, 0.08)));
    for (const x of [1, width - 7]) plate(brush, x, 0, 6, height, tone(WOOD, -0.3));
  };

/** Lashed down under a tarpaulin. */
const crates: PiecePainter = (easel, { bulk, luck }) => {
  const canvas = luck.pick(['#5f9a92', '#b8583e', '#8a9458']);
  const lashed = (brush: Brush, width: number, height: number) =>
    inkedLine(brush, `M${width * 0.3},0V${height}M${width * 0.7},0V${height}`, ROPE, 1.5);
  const side: Painting = (brush, width, height) => {
    planks(luck)(brush, width, height);
    const hem = steps(0, 6).map((tuck) => `${width - (tuck * width) / 5},${luck.between(7, 13) + (tuck % 2) * 7}`);
    path(brush, `M0,0H${width}L${hem.join('L')}Z`, tone(canvas, -0.08), ink, 1.1);
    lashed(brush, width, height);
  };
  easel.cuboid(bulk, side, (brush, width, height) => {
    rect(brush, 0, 0, width, height, canvas);
    line(brush, `M3,8q16,8 ${width - 8},2M4,${height - 9}q20,-10 ${width - 9},-3`, tone(canvas, -0.3), 1.6);
    lashed(brush, width, height);
    inkedLine(brush, `M0,${height * 0.3}H${width}M0,${height * 0.7}H${width}`, ROPE, 1.5);
  });
};

function keg(easel: Easel, foot: Vector, height: number, colour: string) {
  easel.figure(foot, 19, height + 10, (brush) => {
    path(
      brush,
      `${nearArc(12, 0)}q7,${-height / 2} 0,${-height}h-24q-7,${height / 2} 0,${height}Z`,
      roundShade(brush, 16, colour),
      ink,
      1.4,
    );
    for (const x of [-8, -2.6, 2.6, 8])
      line(brush, `M${x},5q${x * 0.5},${-height / 2} 0,${-height}`, tone(colour, -0.5), 0.9);
    for (const share of [0.24, 0.76]) inkedLine(brush, nearArc(14.4, -height * share), steel, 1.5);
    path(brush, oval(0, -height, 12, 6), tone(colour, 0.2), ink, 1.4);
    path(brush, oval(3, -height, 2.4, 1.3), ink);
  });
}

const barrels: PiecePainter = (easel, { corner, luck }) => {
  keg(easel, moved(corner, 0.3, 0.3), 33, tone(WOOD, -0.2));
  keg(easel, moved(corner, 0.74, 0.38), 31, luck.pick([WOOD, '#a86a48']));
  keg(easel, moved(corner, 0.42, 0.76), 27, luck.pick([WOOD, '#7aa0a0']));
};

/** Tin sheets, nailed to a core of old timber. */
const lowWall: PiecePainter = (easel, { bulk, luck }) => {
  const tin: Painting = (brush, width, height) => {
    planks(luck)(brush, width, height);
    for (const x of width > 30 ? [0, 19, 39] : []) {
      const [colour, top] = [luck.pick([steel, '#b0764a', tone(teal, 0.25), '#c0b090']), luck.between(0, 7)];
      path(brush, `M${x},${top}l21,${luck.between(-2, 3)}V${height}h-21Z`, colour, ink, 1.2);
      for (const rib of [4, 9.5, 15]) rect(brush, x + rib, top + 2, 2, height - top - 2, tone(colour, -0.35));
      rivet(brush, x + 12, top + 6, 1.8);
    }
  };
  easel.cuboid(bulk, tin, planks(luck), tin);
};

function tyres(brush: Brush, radius: number, count: number) {
  for (const _ of steps(0, count)) {
    drum(brush, radius, 9, RUBBER);
    const tread = steps(0.3, 3, 0.32).map(
      (turn) => `M${Math.cos(turn) * radius},${(Math.sin(turn) * radius) / 2 - 2}v-5`,
    );
    line(brush, tread.join(''), ink, 1.2);
    brush.translate(0, -9);
  }
}

/** A fire in a wheel's rim, on a stack of tyres. */
const brazier: PiecePainter = (easel, { corner }) => {
  const foot = moved(corner, 0.5, 0.5);
  easel.figure(foot, 22, 46, (brush) => {
    tyres(brush, 18, 2);
    drum(brush, 14, 14, rust, [0.5]);
  });
  easel.unlit('upright', foot, (brush) => {
    brush.translate(0, -30);
    brush.scale(1, 0.75);
    paintFlame(brush);
  });
};

/** A water butt of staves, under a tin hat. */
const tank: PiecePainter = (easel, { corner, luck }) => {
  const roof = luck.pick([oxide, steel, tone(teal, 0.15)]);
  const foot = moved(corner, 0.5, 0.5);
  easel.finish = { fill: 0.9, grime: 0.5, small: true };
  easel.figure(foot, 46, 120, (brush) => {
    drum(brush, 37, 10, easel.site.style.stone);
    brush.translate(0, -10);
    drum(brush, 33, 68, WOOD);
    const staves = steps(0.25, 3, 0.27).map((turn) => `M${Math.cos(turn) * 33},${Math.sin(turn) * 16.5}v-68`);
    line(brush, staves.join(''), tone(WOOD, -0.55), 1.1);
    for (const y of [-9, -27, -56]) inkedLine(brush, nearArc(33, y), iron, 2.2);
    onPaint(brush, () => drips(brush, luck, -28, -48, 52, 6));
    text(brush, luck.pick(['H2O', 'OURS', 'DRY']), -3, -25, 14, bone);
    pipe(brush, 'M16,-4h9q6,0 6,6v6', 4, PALETTE.brass);
    path(brush, `${nearArc(39, -68)}L0,-104Z`, roundShade(brush, 39, roof), ink, 1.4);
    const seams = steps(0.45, 3, 0.45).map((turn) => `M0,-104L${Math.cos(turn) * 39},${Math.sin(turn) * 19.5 - 68}`);
    line(brush, seams.join(''), tone(roof, -0.5), 1.1);
  });
  easel.unlit('upright', foot, (brush) => path(brush, oval(31, 4, 1.4, 2.6), sludgeOf(easel.site.style).bright));
};

/** A nodding pump on a boarded engine house. */
const machine: PiecePainter = (easel, { corner, luck }) => {
  const colour = luck.pick([PALETTE.hazard, '#d8643c']);
  const house: Box = centredBox(corner, 0.88, 0.88, 0.5);
  easel.cuboid(house, planks(luck), planks(luck), (brush, width, height) => {
    planks(luck)(brush, width, height);
    inkedLine(brush, `${oval(width / 2, 15, 12)}M${width / 2 - 12},15h24M${width / 2},3v24`, steel, 2.2);
  });
  easel.figure(moved(corner, 0.5, 0.5, 0.5), 44, 62, (brush) => {
    brush.scale(luck.pick([1, -1]), 1);
    inkedLine(brush, 'M-34,-24V2', steel, 1.4);
    inkedLine(brush, 'M-10,6L0,-38L12,4M-6,-10H8M26,-46L24,-12', iron, 3);
    path(brush, oval(24, -9, 10), tone(oxide, 0.1), ink, 1.4);
    path(brush, oval(24, -11, 2.6), steel, ink);
    inkedLine(brush, 'M-26,-34L30,-47', colour, 6);
    path(brush, 'M-23,-29L-27,-44L-35,-48Q-41,-32 -32,-17Z', colour, ink, 1.4);
    path(brush, oval(0, -40, 3) + quad(8, -44, 2, 2), steel, ink);
  });
};

export const FRONTIER = { crates, barrels, lowWall, brazier, tank, machine };
