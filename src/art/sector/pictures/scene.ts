// A small picture: things on a floor, before a dim wall of the underhive that runs on to any width.
import { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { alpha, type Brush, line, mix, newBrush, PALETTE, path, ramp, rect } from '../../paint';
import { pipe, rivetedPlate, vent } from '../../terrain/materials/metal';
import { deepened } from '../deepened';
import { at, group, shine, type Thing } from '../things/thing';

const { gloom, ink, iron, rust } = PALETTE;

export interface Scene {
  light: string;
  things: Thing[];
}

/** What is sure to be seen, each way from (0, 0); and the height at which the wall meets the floor. */
export interface Frame {
  aside: number;
  above: number;
  below: number;
  horizon: number;
}

function paintHall(brush: Brush, luck: Luck, light: string, half: number, top: number, horizon: number) {
  const dim = (colour: string, amount: number) => mix(mix(colour, light, 0.2), gloom, amount);
  const first = -Math.ceil(half / 46) * 46;
  for (const x of steps(first, half, 46))
    for (const y of steps(-horizon + 38, 38 - top, 38)) {
      rivetedPlate(brush, x, -y, 46, 38, dim(luck.pick([iron, iron, rust]), luck.between(0.62, 0.74)));
      if (luck.chance(0.14)) vent(brush, x + 9, 8 - y, 28, 22, dim(iron, 0.55));
      rect(brush, x + luck.between(3, 38), 2 - y, luck.between(2, 6), luck.between(8, 34), alpha(rust, 0.14));
    }
  for (const x of steps(first, half, 92)) {
    const drop = horizon - luck.between(30, 80);
    const run = `M${x + luck.between(0, 30)},${horizon}V${drop}q0,-10 10,-10h14q10,0 10,-10V${top}`;
    pipe(brush, run, luck.between(4, 8), dim(luck.pick([rust, PALETTE.teal]), 0.45));
    line(brush, `M${x},${top}q46,${luck.between(24, 60)} 110,0`, ink, 1.4);
  }
  rect(
    brush,
    -half,
    horizon,
    half * 2,
    half * 4,
    ramp(brush, 0, horizon, 0, horizon + 60, [dim(iron, 0.88), dim(iron, 0.6)]),
  );
  const seams = steps(first - 230, half + 230, 46).map((x) => `M${x},${horizon}l400,130M${x},${horizon}l-400,130`);
  path(brush, `${seams.join('')}M${-half},${horizon}H${half}`, undefined, alpha(ink, 0.5), 1);
}

/** Darkens the edges, and deepens the colours. */
export function finish(brush: Brush) {
  const { width, height } = brush.canvas;
  brush.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
  const shade = brush.createRadialGradient(0, 0, 0.6, 0, 0, 1.45);
  shade.addColorStop(0, alpha(PALETTE.void, 0));
  shade.addColorStop(1, alpha(PALETTE.void, 0.85));
  rect(brush, -1, -1, 2, 2, shade);
  return deepened(brush);
}

export function paintScene(
  { light, things }: Scene,
  { aside, above, below, horizon }: Frame,
  width: number,
  height: number,
) {
  const brush = newBrush(width, height);
  const luck = new Luck(light);
  const scale = Math.min(width / (aside * 2), height / (above + below));
  const foot = (height + (above - below) * scale) / 2;
  brush.setTransform(scale, 0, 0, scale, width / 2, foot);
  paintHall(brush, luck, light, width / scale / 2, -foot / scale, horizon);
  group(at(0, -above * 0.3, shine(aside * 1.5, light, 0.5)), ...things)(brush, luck);
  return finish(brush);
}
