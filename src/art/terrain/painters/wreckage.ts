// What fire leaves: a vehicle's hulk, and debris that is still alight.
import type { Luck } from '../../Luck';
import { steps } from '../../numbers';
import {
  alpha,
  type Brush,
  glow,
  inkedLine,
  line,
  mix,
  onPaint,
  oval,
  PALETTE,
  path,
  quad,
  scoped,
  tone,
} from '../../paint';
import { FIRES } from '../layout/glowParts';
import type { Easel, Painting } from '../light/Easel';
import { vent } from '../materials/metal';
import { splat } from '../materials/stains';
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
    // Crumpled, so that no edge is quite straight.
    const dent = () => luck.between(0, Math.min(5, height / 4));
    const rim = steps(0, width + 1, width / 4).map((x) => `${x},${dent()}`);
    path(brush, `M${rim.join('L')}V${height}H0Z`, colour, ink, 1.2);
    onPaint(brush, () => {
      for (const stain of [tone(rust, 0.15), '#c4bcb0a0', alpha(ink, 0.75)])
        splat(brush, luck, luck.between(0, width), luck.between(0, height), 9, stain);
      dress?.(brush, width, height);
    });
  };
}

/** A buggy down on its axles, burnt to its roll cage. */
export const wreck: PiecePainter = (easel, placing) => {
  const { bulk, luck } = placing;
  const [x, y, z, width, length] = bulk;
  const alongX = width > length;
  const breadth = Math.min(width, length);
  const colour = mix(luck.pick(['#b0563a', '#5f8a90', '#b89a4a']), iron, 0.4);
  const section = (from: number, to: number, top: number): Box =>
    alongX ? [x + from, y, z, to - from, breadth, top] : [x, y + from, z, breadth, to - from, top];
  const build = (box: Box, top: Painting, end: Painting) =>
    easel.cuboid(box, alongX ? burnt(luck, colour) : end, top, alongX ? end : burnt(luck, colour));
  const gutted = burnt(luck, colour, (brush, across, down) =>
    path(brush, quad(5, 6, across - 10, down - 11), '#14100f'),
  );
  build(section(0, 0.62, 0.36), gutted, burnt(luck, colour));
  build(
    section(0.62, 1, 0.28),
    gutted,
    burnt(luck, colour, (brush, across, down) => vent(brush, 8, 2, across - 16, down, steel)),
  );
  easel.figure([x + width / 2, y + length / 2, z], 46, 62, (brush) => {
    brush.scale(alongX ? 1 : -1, 1);
    path(brush, 'M-16,-24l2,-15l11,4l-1,14Z', '#3a2c28', ink, 1.2);
    inkedLine(
      brush,
      'M-32,-24l4,-24l22,-9l3,20M-28,-48l17,12l1,23M-6,-57l14,11l-4,5M-11,-36l9,-7',
      tone(rust, 0.1),
      2.4,
    );
    path(brush, 'M2,-12L8,-33L19,-32L24,-41L31,-37L25,-20Z', tone(colour, 0.1), ink, 1.3);
    line(brush, 'M19,-32L15,-17', tone(colour, -0.5), 1.2);
    brush.transform(0.8, 0.4, 0, 1, 0, 0);
    tyre(brush, -34, 4, 11);
    path(brush, oval(0, 9, 6), tone(rust, 0.1), ink, 1.5);
    path(brush, oval(0, 9, 2), ink);
  });
  easel.unlit('top', [x + width / 2, y + length / 2, z + 0.36], (brush) => {
    for (const _ of steps(0, 5)) {
      const [along, aside] = [luck.between(-16, 2), luck.between(-8, 8)];
      path(brush, alongX ? oval(along, aside, 1.5) : oval(aside, along, 1.5), '#ff8a30');
    }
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
