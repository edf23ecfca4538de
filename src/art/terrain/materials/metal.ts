// Flat paintings of ironmongery. They know nothing of the projection or the light.
import { steps, TAU } from '../../numbers';
import {
  alpha,
  type Brush,
  clipped,
  inkedLine,
  line,
  oval,
  PALETTE,
  path,
  quad,
  ramp,
  rect,
  scoped,
  tone,
} from '../../paint';

const { ink, iron } = PALETTE;

export function rivet(brush: Brush, x: number, y: number, size = 2.6) {
  rect(brush, x - size / 2, y - size / 2, size + 0.9, size + 1.1, '#00000088');
  rect(brush, x - size / 2, y - size / 2, size - 0.3, size - 0.3, '#ffffff78');
}

/** Bevelled: a light edge at the top left, a dark one at the bottom right, and an ink seam. */
export function plate(brush: Brush, x: number, y: number, width: number, height: number, colour: string) {
  rect(brush, x - 0.6, y - 0.6, width + 1.2, height + 1.2, tone(colour, -0.82));
  rect(brush, x + 0.7, y + 0.7, width - 1.4, height - 1.4, tone(colour, -0.35));
  rect(brush, x + 0.7, y + 0.7, width - 2.6, height - 2.6, tone(colour, 0.28));
  rect(brush, x + 2, y + 2, width - 3.9, height - 3.9, colour);
}

export function rivetedPlate(brush: Brush, x: number, y: number, width: number, height: number, colour: string) {
  plate(brush, x, y, width, height, colour);
  for (const across of [6, width - 6]) for (const down of [6, height - 6]) rivet(brush, x + across, y + down);
}

export function hazard(brush: Brush, x: number, y: number, width: number, height: number, stripe = 7.5) {
  clipped(brush, quad(x, y, width, height), () => {
    rect(brush, x, y, width, height, PALETTE.hazard);
    const stripes = steps(-Math.ceil(height / stripe / 2) * stripe * 2, width, stripe * 2).map(
      (along) => `M${x + along},${y + height}l${height},${-height}h${stripe}l${-height},${height}Z`,
    );
    path(brush, stripes.join(''), '#1b1a1a');
  });
}

export function vent(brush: Brush, x: number, y: number, width: number, height: number, colour = iron) {
  plate(brush, x, y, width, height, colour);
  rect(brush, x + 4, y + 4, width - 8, height - 8, ink);
  for (const slat of steps(y + 6, y + height - 6, 6)) rect(brush, x + 4, slat, width - 8, 2.6, tone(colour, 0.15));
}

/** Along SVG path data: shadow, ink, body, highlight, then flanges made from a dash pattern. */
export function pipe(brush: Brush, data: string, width: number, colour: string) {
  const pass = (dx: number, dy: number, stroke: string, thickness: number, flange = 0) =>
    scoped(brush, () => {
      brush.translate(dx, dy);
      if (flange) brush.setLineDash([flange, 120 - flange]);
      brush.lineDashOffset = flange / 2 - 30;
      line(brush, data, stroke, thickness);
    });
  pass(3, width * 0.5, '#00000070', width + 2);
  pass(0, 0, ink, width + 3);
  pass(0, 0, tone(colour, -0.5), width);
  pass(-width * 0.12, -width * 0.12, colour, width * 0.62);
  pass(-width * 0.22, -width * 0.22, tone(colour, 0.4), width * 0.14);
  pass(0, 0, ink, width + 8, 9);
  pass(0, 0, tone(colour, -0.12), width + 5, 5);
}

export function fanBlades(brush: Brush, x: number, y: number, radius: number) {
  line(brush, oval(x, y, radius), ink, 3.5);
  for (const turn of steps(0.3, TAU, TAU / 6)) {
    scoped(brush, () => {
      brush.translate(x, y);
      brush.rotate(turn);
      brush.scale(radius / 10, radius / 10);
      path(brush, 'M0,-1L8.6,-3.6Q10,0 9,2L0,1Z', '#10151a');
    });
  }
  path(brush, oval(x, y, radius * 0.22), '#242c31', ink, 2);
}

export function gauge(brush: Brush, x: number, y: number, radius: number) {
  path(brush, oval(x, y, radius), PALETTE.bone, ink, 2);
  line(brush, `M${x},${y}l${radius * 0.55},${-radius * 0.5}`, PALETTE.oxide, 1.5);
}

export function handwheel(brush: Brush, x: number, y: number, radius: number) {
  const wheel = `${oval(x, y, radius)}M${x - radius},${y}h${radius * 2}M${x},${y - radius}v${radius * 2}`;
  inkedLine(brush, wheel, '#d8442c', 2.2);
}

/** The shading across an upright cylinder that is centred on x = 0. */
export function roundShade(brush: Brush, radius: number, colour: string) {
  const shades = [-0.3, 0.3, 0.1, -0.05, -0.3, -0.55, -0.6].map((amount) => tone(colour, amount));
  return ramp(brush, -radius, 0, radius, 0, shades);
}

/** The near half of a level circle, at height `y` on the axis x = 0. */
export const nearArc = (radius: number, y: number) => `M${-radius},${y}a${radius},${radius / 2} 0 0 0 ${radius * 2},0`;

/** An upright cylinder with its foot at (0, 0), and hoops at the given shares of its height. */
export function drum(brush: Brush, radius: number, height: number, colour: string, hoops: number[] = []) {
  path(brush, `${nearArc(radius, 0)}v${-height}h${-radius * 2}Z`, roundShade(brush, radius, colour), ink, 1.4);
  for (const share of hoops) {
    line(brush, nearArc(radius, 1.5 - height * share), alpha(ink, 0.63), 2);
    line(brush, nearArc(radius, -height * share), tone(colour, 0.25), 1.4);
  }
  path(brush, oval(0, -height, radius, radius / 2), tone(colour, 0.3), ink, 1.4);
  path(brush, oval(0, 0.5 - height, radius - 2.5, radius / 2 - 1.6), tone(colour, -0.15));
}
