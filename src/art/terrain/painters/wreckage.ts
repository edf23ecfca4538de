// What fire leaves: a vehicle's hulk, and debris that is still alight.
import { alpha, type Brush, glow, line, mix, oval, PALETTE, path, quad, scoped, tone } from '../../paint';
import type { Luck } from '../Luck';
import { FIRES } from '../layout/glowParts';
import type { Easel, Painting } from '../light/Easel';
import { inkedLine, plate, rivetedPlate, vent } from '../materials/metal';
import { onPaint, splat } from '../materials/stains';
import { type Box, moved } from '../space';
import { paintFlame } from './glows';
import type { PiecePainter, Placing } from './lowCover';

const { ink, iron, rust, steel } = PALETTE;

function soot(easel: Easel, { corner, luck }: Placing) {
  easel.lit('top', corner, 1, 1, (brush) => splat(brush, luck, 30, 30, 23, alpha(ink, 0.7)));
}

function tyre(brush: Brush, x: number, y: number, radius: number) {
  path(brush, oval(x, y, radius), '#22242a', ink, 1.5);
  path(brush, oval(x, y, radius * 0.52), tone(rust, 0.2), ink, 1);
  path(brush, oval(x, y, radius * 0.18), steel);
}

function burnt(luck: Luck, colour: string, dress?: Painting): Painting {
  return (brush, width, height) => {
    rivetedPlate(brush, 0, 0, width, height, colour);
    dress?.(brush, width, height);
    onPaint(brush, () => splat(brush, luck, luck.between(0, width), luck.between(0, height / 2), 11, alpha(ink, 0.5)));
  };
}

/** A flatbed truck down on its axles, with its cab burnt out. */
export const wreck: PiecePainter = (easel, { bulk, luck }) => {
  const [x, y, z, width, length] = bulk;
  const alongX = width > length;
  const breadth = Math.min(width, length);
  const colour = mix(luck.pick(['#b0563a', '#5f8a90', '#b89a4a']), rust, 0.3);
  const section = (from: number, to: number, foot: number, top: number, inset = 0): Box =>
    alongX
      ? [x + from, y + inset, z + foot, to - from, breadth - inset * 2, top - foot]
      : [x + inset, y + from, z + foot, breadth - inset * 2, to - from, top - foot];
  const build = (box: Box, flank: Painting, top: Painting, end: Painting) =>
    easel.cuboid(box, alongX ? flank : end, top, alongX ? end : flank);
  const hollow = burnt(luck, colour, (brush, across, down) => path(brush, quad(4, 4, across - 8, down - 8), '#17151a'));
  const gutted = burnt(luck, colour, (brush, across, down) => {
    path(brush, quad(3, 3, across - 6, down - 5), ink);
    path(brush, `M3,3h8l-8,8ZM${across - 3},${down - 2}h-7l7,-7Z`, '#8fb4bc');
  });
  const nose = burnt(luck, colour, (brush, across, down) => {
    vent(brush, 10, 0, across - 20, down + 1, steel);
    for (const side of [5, across - 5]) path(brush, oval(side, 6, 3), PALETTE.bone, ink);
  });
  build(section(0, 0.36, 0.08, 0.36), burnt(luck, colour), hollow, burnt(luck, colour));
  build(section(0.36, 1, 0.08, 0.34), burnt(luck, colour), burnt(luck, tone(colour, 0.1)), nose);
  build(section(0.34, 0.68, 0.34, 0.64, 0.04), gutted, burnt(luck, tone(colour, -0.15)), gutted);
  easel.cuboid(section(0.74, 0.92, 0.34, 0.43, 0.17), (brush, across, down) => plate(brush, 0, 0, across, down, iron));
  easel.side(alongX ? 'left' : 'right', section(0, 1, 0, 0.36, -0.04), (brush, across, down) => {
    for (const along of [12, across - 12]) tyre(brush, along, down - 9, 9.5);
  });
};

function fires(easel: Easel, { corner }: Placing, near: boolean) {
  for (const { x, y, size } of FIRES.filter(({ x, y }) => x + y > 1 === near)) {
    easel.unlit('upright', moved(corner, x, y), (brush) => {
      glow(brush, 0, -2, 20 * size, '#ff7a20', 0.7);
      scoped(brush, () => {
        brush.scale(size, size);
        paintFlame(brush);
      });
      const spar = `M${-13 * size},${-3 * size}L${12 * size},${4 * size}M${-9 * size},${5 * size}L${13 * size},${-5 * size}`;
      inkedLine(brush, spar, '#2a1c1a', 3);
      brush.setLineDash([3, 5]);
      line(brush, spar, '#ff8a30', 1.1);
    });
  }
}

export const flames: PiecePainter = (easel, placing) => {
  const { corner, luck } = placing;
  soot(easel, placing);
  easel.unlit('top', corner, (brush) => {
    glow(brush, 30, 30, 30, '#ff5a14', 0.75);
    for (let coal = 0; coal < 16; coal++)
      path(
        brush,
        oval(luck.between(10, 50), luck.between(10, 50), luck.between(1, 2.4)),
        luck.pick(['#ffb050', '#e8481a']),
      );
  });
  easel.figure(moved(corner, 0.5, 0.5), 40, 56, (brush) => {
    brush.scale(luck.pick([1, -1]), 1);
    path(brush, 'M-28,-4L-24,-27L-14,-22L-9,-33L-3,-13Z', tone(iron, -0.2), ink, 1.4);
    inkedLine(brush, 'M8,-12L22,-42l7,3M15,-27l9,6', tone(rust, -0.2), 3.4);
  });
  fires(easel, placing, false);
};

export const flamesFront: PiecePainter = (easel, placing) => fires(easel, placing, true);
