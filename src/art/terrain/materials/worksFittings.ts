// What is fixed to the walls of pump halls and foundries.
import { steps, TAU } from '../../numbers';
import { alpha, glow, line, mix, oval, PALETTE, path, quad, ramp, rect, scoped, text, tone } from '../../paint';
import { STOREY_PX } from '../../projection';
import { TEXELS } from '../space';
import type { FittingArt } from './fitting';
import { cascade } from './liquid';
import { fanBlades, gauge, handwheel, hazard, pipe, plate, rivet, rivetedPlate, vent } from './metal';
import { drips, splat } from './stains';

const { ink, iron, steel, bone } = PALETTE;

/** Boarded up, so that nobody takes it for a way in. */
export const door: FittingArt = {
  lit(brush, { half, luck }) {
    const leaf = half * 0.55;
    plate(brush, -leaf - 6, 28, leaf * 2 + 12, STOREY_PX - 28, iron);
    rect(brush, -leaf, 34, leaf * 2, STOREY_PX - 34, ink);
    for (const x of [1.5 - leaf, 1]) rivetedPlate(brush, x, 38, leaf - 2.5, 73, tone(iron, 0.08));
    for (const y of [48, 68, 88]) {
      scoped(brush, () => {
        brush.translate(0, y);
        brush.rotate(luck.between(-0.22, 0.22));
        plate(brush, -leaf - 9, 0, leaf * 2 + 18, 11, luck.pick(['#a8845a', '#96704a', PALETTE.steel]));
        for (const side of [-1, 1]) rivet(brush, side * (leaf + 3), 5.5);
      });
    }
  },
};

export const grille: FittingArt = {
  lit(brush, { half, luck }) {
    drips(brush, luck, -half * 0.6, 60, half * 1.1, 5);
    vent(brush, -half * 0.66, 26, half * 1.32, 38);
    if (half > TEXELS / 2) plate(brush, -3, 26, 6, 38, iron);
  },
};

export const pipes: FittingArt = {
  lit(brush, { half, luck, style }) {
    brush.scale(luck.pick([1, -1]), 1);
    pipe(brush, `M${16 - half},10V${STOREY_PX - 2}`, 13, luck.pick(style.pipes));
    pipe(brush, `M${half - 12},10V40q0,12 -12,12H12q-12,0 -12,12V${STOREY_PX - 2}`, 8, luck.pick(style.pipes));
    handwheel(brush, 16 - half, 66, 8);
    gauge(brush, 0, 82, 6);
  },
};

export const fan: FittingArt = {
  lit(brush, { half }) {
    const reach = Math.min(42, half - 3);
    rivetedPlate(brush, -reach, 58 - reach, reach * 2, reach * 2, iron);
  },
  glowing(brush, { half }) {
    const radius = Math.min(35, half - 8);
    path(brush, oval(0, 58, radius), ramp(brush, 0, 58 - radius, 0, 58 + radius, ['#124854', '#52c4cc']));
    fanBlades(brush, 0, 58, radius);
  },
};

export const panel: FittingArt = {
  lit(brush, { half, style }) {
    for (const x of [-12, 0, 12]) pipe(brush, `M${x},${x ? 70 : 10}V${STOREY_PX - 4}`, 3.5, style.pipes[1]);
    rivetedPlate(brush, -22, 30, 44, 48, tone(PALETTE.olive, 0.1));
    if (half <= TEXELS / 2) return;
    path(brush, 'M40,36l13,23h-26Z', PALETTE.hazard, ink, 2);
    text(brush, '!', 40, 52, 16, ink);
    for (const y of [42, 62]) gauge(brush, -39, y, 7.5);
  },
  glowing(brush, { luck }) {
    path(brush, quad(-14, 38, 28, 17), '#0c3a2c', ink, 2);
    line(brush, 'M-12,48h6l3,-7l4,11l3,-6h8', '#6dffc0', 1.4);
    for (const x of [-11, -3, 5]) rect(brush, x, 62, 5, 5, luck.pick(['#ff5a3c', '#ffc24a', '#6dffc0']));
    glow(brush, 0, 46, 28, '#5dffc0', 0.25);
  },
};

export const number: FittingArt = {
  lit(brush, { half, luck }) {
    text(brush, `${luck.pick([0, 0, 1, 2])}${luck.pick([3, 4, 7, 9])}`, 0, 50, 22 + half * 0.7, alpha(bone, 0.7));
  },
};

const arch = (reach: number, top: number) =>
  `M${-reach},100V${top + 20}Q${-reach},${top} 0,${top}T${reach},${top + 20}V100Z`;

export const furnace: FittingArt = {
  lit(brush, { half, luck }) {
    drips(brush, luck, -half * 0.6, 12, half * 1.1, 9, ink);
    path(brush, arch(half * 0.6 + 9, 33), iron, ink, 2);
    for (const y of steps(58, 98, 12)) for (const side of [-1, 1]) rivet(brush, side * (half * 0.6 + 4.5), y);
    hazard(brush, -half * 0.6 - 9, 100, half * 1.2 + 18, 8);
  },
  glowing(brush, { half }) {
    const reach = half * 0.6;
    path(brush, arch(reach, 42), ramp(brush, 0, 42, 0, 100, ['#6a1408', '#f0541a', '#ffb030', '#fff0a8']), ink, 2);
    const bars = steps(9 - reach, reach - 4, 9).map((x) => `M${x},${42 + (x / reach) ** 2 * 9}V100`);
    line(brush, `${bars.join('')}M${-reach},68h${reach * 2}`, '#200c08', 3);
    glow(brush, 0, 82, half, '#ff8a28', 0.45);
  },
};

export const outfall: FittingArt = {
  lit(brush, { half }) {
    const radius = half * 0.86;
    path(brush, oval(0, 56, radius), tone(iron, 0.1), ink, 3);
    for (const turn of steps(0, TAU, TAU / 14))
      rivet(brush, Math.cos(turn) * radius * 0.87, 56 + Math.sin(turn) * radius * 0.87, 3.4);
    path(brush, oval(0, 56, radius * 0.72), ink, steel, 3);
  },
  glowing(brush, { half, luck, bay: { liquid } }) {
    if (!liquid) return;
    const mouth = half * 0.6;
    const [lip, pool] = [56 + mouth * 0.4, STOREY_PX + liquid.sunk * TEXELS];
    glow(brush, 0, 84, half * 1.9, liquid.body, 0.5);
    path(
      brush,
      `M${-mouth * 0.9},${lip}H${mouth * 0.9}L${mouth},${pool}H${-mouth}Z`,
      mix(liquid.body, liquid.bright, 0.1),
    );
    cascade(brush, luck, -mouth * 0.9, lip, mouth * 1.8, (pool - lip) * 1.5, liquid);
    for (const share of [-0.72, -0.36, 0, 0.36, 0.72])
      line(
        brush,
        `M${share * mouth},${56 - mouth * Math.sqrt(1 - share ** 2)}V${lip + 6}`,
        mix(liquid.crust, iron, 0.3),
        3.5,
      );
    for (const x of steps(-mouth, mouth + 1, 12)) splat(brush, luck, x, pool, 8, alpha(liquid.bright, 0.8));
  },
};
