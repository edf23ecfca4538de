import { Luck } from '../../../art/Luck';
import { alpha, type Brush, glow, newBrush, oval, path, ramp, rect, scoped, tone } from '../../../art/paint';
import type { Picture } from '../pictures';

const sized = (key: string, width: number, height: number, draw: (brush: Brush) => void): Picture => ({
  key,
  paint() {
    const brush = newBrush(width, height);
    brush.translate(width / 2, height / 2);
    draw(brush);
    return brush.canvas;
  },
});

/** A ragged bank of it, lying flat. */
export const mist = (colour: string, variant: number) =>
  sized(`mist ${colour} ${variant}`, 240, 112, (brush) => {
    const luck = new Luck('mist', variant);
    for (let wisp = 0; wisp < 34; wisp++) {
      const [turn, out] = [luck.between(0, 7), Math.sqrt(luck.next())];
      const radius = luck.between(26, 56) * (1 - out * 0.3);
      scoped(brush, () => {
        brush.translate(Math.cos(turn) * out * 80, Math.sin(turn) * out * 36);
        brush.scale(1, 0.46);
        glow(brush, 0, 0, radius, tone(colour, wisp > 24 ? 0.35 : -0.05), 0.7);
      });
    }
  });

export const speck = (colour: string) =>
  sized(`speck ${colour}`, 20, 20, (brush) => {
    glow(brush, 0, 0, 10, colour, 1);
    path(brush, oval(0, 0, 2.6), colour);
    path(brush, oval(0, 0, 1.4), tone(colour, 0.7));
  });

/** Dust that pours from a crack in the roof. */
export const shaft = sized('shaft', 64, 240, (brush) => {
  const luck = new Luck('shaft');
  for (let thread = 0; thread < 26; thread++) {
    const [x, width] = [luck.between(-1, 1) * luck.between(4, 24), luck.between(1, 7)];
    const fall = ramp(
      brush,
      0,
      -120,
      0,
      luck.between(70, 120),
      [0, 0.1, 0.12, 0.09, 0].map((share) => alpha('#e0d4b8', share)),
    );
    path(brush, `M${x * 0.3},-120L${x - width},120h${width * 2}Z`, fall);
  }
  brush.scale(1, 0.45);
  glow(brush, 0, 230, 32, '#e0d4b8', 0.8);
});

/** Where a beam falls on the floor. */
export const pool = (colour: string) =>
  sized(`pool ${colour}`, 200, 100, (brush) => {
    brush.scale(1, 0.5);
    const light = brush.createRadialGradient(0, 0, 0, 0, 0, 100);
    for (const [at, opacity] of [
      [0, 1],
      [0.5, 0.85],
      [0.76, 0.62],
      [0.88, 0.16],
      [1, 0],
    ])
      light.addColorStop(at, alpha(colour, opacity));
    rect(brush, -100, -100, 200, 200, light);
  });
