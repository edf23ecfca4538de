// Cover that a fighter stands in. Each has a far side and a low near side, and leaves the middle of its cell clear.
import type { Luck } from '../../Luck';
import { steps, TAU } from '../../numbers';
import {
  alpha,
  type Brush,
  clipped,
  glow,
  inkedLine,
  line,
  mix,
  oval,
  PALETTE,
  path,
  ramp,
  rect,
  scoped,
  tone,
} from '../../paint';
import { WALL_FACES, type WallFace } from '../layout/bays';
import type { Easel } from '../light/Easel';
import { bricks } from '../materials/cladding';
import { crack, splat } from '../materials/stains';
import { type Box, moved } from '../space';
import type { PiecePainter, Placing } from './lowCover';

const { ink, rust, iron } = PALETTE;

function rock(brush: Brush, luck: Luck, x: number, y: number, size: number, colour: string) {
  scoped(brush, () => {
    brush.transform(size * luck.between(0.9, 1.3), size * luck.between(-0.25, 0.25), 0, size, x, y);
    path(brush, 'M-1,-0.1L-0.8,-0.9L0.1,-1.25L0.9,-0.8L1,0L0.1,0.45Z', tone(colour, -0.48), ink, 1.3 / size);
    path(brush, 'M-0.92,-0.14L-0.76,-0.86L0,-0.5L0.08,0.36Z', tone(colour, -0.18));
    path(brush, 'M-0.76,-0.86L0.1,-1.18L0.84,-0.8L0,-0.5Z', tone(colour, 0.14));
  });
}

/** Stones round the far or the near half of a cell. */
function stones(easel: Easel, { corner, luck }: Placing, half: 'far' | 'near', count: number, largest: number) {
  const { stone } = easel.site.style;
  easel.figure(moved(corner, 0.5, 0.5), 46, 44, (brush) => {
    const places = steps(0, count).map((index) => {
      const turn = ((index + luck.next()) / count + (half === 'far' ? 1 : 0)) * Math.PI;
      const reach = luck.between(22, 32);
      return [Math.cos(turn) * reach, (Math.sin(turn) * reach) / 2];
    });
    if (half === 'far' && largest > 8) inkedLine(brush, 'M-12,-12l-7,-19l5,-5M14,-10l10,-20', rust, 1.8);
    for (const [x, y] of places.sort((first, second) => first[1] - second[1]))
      rock(brush, luck, x, y, luck.between(largest * 0.45, largest), mix(stone, luck.pick([stone, iron, rust]), 0.4));
  });
}

function dust(easel: Easel, { corner, luck }: Placing) {
  const { stone } = easel.site.style;
  easel.lit('top', corner, 1, 1, (brush) => {
    splat(brush, luck, 32, 32, 21, alpha(tone(stone, -0.55), 0.8));
    for (let chip = 0; chip < 22; chip++)
      rect(
        brush,
        luck.between(11, 51),
        luck.between(11, 51),
        luck.between(2, 6),
        luck.between(2, 5),
        tone(stone, luck.between(-0.5, 0)),
      );
  });
}

function toadstools(easel: Easel, { corner, luck }: Placing, colour: string) {
  easel.unlit('upright', moved(corner, 0.5, 0.5), (brush) => {
    for (const x of [-21, 19, -8, 7]) {
      const [top, size] = [-luck.between(22, 34), luck.between(5, 9)];
      inkedLine(brush, `M${x * 0.8},-14Q${x},-18 ${x},${top}`, tone(PALETTE.bone, -0.25), 2.6);
      path(
        brush,
        `M${x - size},${top}a${size},${size * 0.8} 0 0 1 ${size * 2},0q${-size},4 ${-size * 2},0Z`,
        colour,
        ink,
        1.3,
      );
      path(brush, oval(x - size * 0.3, top - size * 0.4, size * 0.25, size * 0.16), tone(colour, 0.8));
    }
  });
}

export const rubble: PiecePainter = (easel, placing) => {
  dust(easel, placing);
  stones(easel, placing, 'far', 9, 12);
  const { fungus } = easel.site.style;
  if (fungus) toadstools(easel, placing, fungus);
};
export const rubbleFront: PiecePainter = (easel, placing) => stones(easel, placing, 'near', 8, 8);

export const crater: PiecePainter = (easel, placing) => {
  const { corner, luck } = placing;
  const { stone, pit } = easel.site.style;
  easel.lit('top', corner, 1, 1, (brush) => {
    const rim = (radius: number) =>
      `M${steps(0, TAU, TAU / 15)
        .map((turn) => [Math.cos(turn), Math.sin(turn)].map((axis) => 30 + axis * (radius + luck.between(-2.5, 2.5))))
        .join('L')}Z`;
    path(brush, rim(29), tone(stone, -0.25), ink, 1.6);
    path(brush, rim(23), ramp(brush, 12, 12, 46, 46, [ink, tone(stone, -0.75), tone(stone, -0.45)]), ink, 1.4);
    line(
      brush,
      steps(0, TAU, TAU / 7)
        .map((turn) => crack(luck, 33, 33, 27, turn))
        .join(''),
      alpha(ink, 0.7),
      1.2,
    );
    path(brush, oval(33, 33, 9), alpha(ink, 0.75));
  });
  if (pit) easel.unlit('top', corner, (brush) => glow(brush, 33, 33, 16, pit.body, 0.7));
  stones(easel, placing, 'far', 8, 6);
};
export const craterFront: PiecePainter = (easel, placing) => stones(easel, placing, 'near', 7, 4.5);

/** A broken wall, made of narrow columns whose heights run from its far end to its near end. */
function brokenWall(easel: Easel, { corner, luck }: Placing, face: WallFace, offset: number, heights: number[]) {
  const colour = mix(easel.site.style.stone, '#c06a48', 0.55);
  const thickness = 0.17;
  const column = 1 / heights.length;
  for (const [index, height] of heights.entries()) {
    if (!height) continue;
    const rise = height * luck.between(0.88, 1);
    const box: Box =
      face === 'left'
        ? [...moved(corner, index * column, offset), column, thickness, rise]
        : [...moved(corner, offset, index * column), thickness, column, rise];
    easel.cuboid(
      box,
      (brush, width, down) =>
        clipped(brush, `M-0.4,0h${width + 0.8}V${down}H-0.4Z`, () => {
          // Courses are laid from the floor up, so that they run on from one column to the next.
          brush.transform(1, 0, 0, -1, 0, down);
          bricks(brush, luck, width, down, colour);
        }),
      (brush, width, down) => path(brush, `M0,0H${width}V${down}H0Z`, tone(colour, 0.2), alpha(ink, 0.7)),
    );
  }
}

const PROFILES = [
  [1.2, 1.15, 0.8, 0.5],
  [1.2, 0.55, 0.6, 1],
  [1.2, 1.2, 1.1, 0.7],
  [1.2, 0.9, 0.45, 0.35],
];

export const ruin: PiecePainter = (easel, placing) => {
  for (const face of WALL_FACES) brokenWall(easel, placing, face, 0, placing.luck.pick(PROFILES));
  easel.ink();
  dust(easel, placing);
  stones(easel, placing, 'far', 4, 6);
};

export const ruinFront: PiecePainter = (easel, placing) => {
  brokenWall(easel, placing, 'right', 0.83, [0, 0.3, 0, 0]);
  brokenWall(easel, placing, 'left', 0.83, [0, 0, 0.22, 0.36]);
  stones(easel, placing, 'near', 3, 6);
  easel.ink();
};
