// Nothing here reaches a fighter's waist.
import type { Cell } from '../../../board/terrain';
import type { Luck } from '../../Luck';
import { type Brush, inkedLine, line, oval, PALETTE, path, quad, rect, text, tone } from '../../paint';
import type { Easel, Painting } from '../light/Easel';
import { drum, hazard, plate } from '../materials/metal';
import { crack } from '../materials/stains';
import { type Box, moved, type Vector } from '../space';
import { paintFlame } from './glows';

const { ink, bone, steel, olive, oxide, teal, toxic } = PALETTE;

export interface Placing {
  cell: Cell;
  corner: Vector;
  /** The room it may take. */
  bulk: Box;
  luck: Luck;
}
export type PiecePainter = (easel: Easel, placing: Placing) => void;

function crate(easel: Easel, luck: Luck, box: Box) {
  const colour = tone(luck.pick([olive, '#b0793c', '#7d97a0', oxide]), 0.12);
  const label = luck.pick(['A7', 'XX', '13', 'K9']);
  const framed =
    (dress: Painting): Painting =>
    (brush, width, height) => {
      plate(brush, 0, 0, width, height, tone(colour, 0.1));
      path(brush, quad(5, 5, width - 10, height - 10), tone(colour, -0.22), tone(colour, -0.6), 1.2);
      dress(brush, width, height);
      for (const x of [0, width - 7]) for (const y of [0, height - 7]) plate(brush, x, y, 7, 7, steel);
    };
  easel.cuboid(
    box,
    framed((brush, width, height) =>
      text(brush, label, width / 2, height / 2 + 1, Math.min(width, height) * 0.52, bone),
    ),
    framed((brush, width, height) => {
      for (const share of [0.3, 0.6]) plate(brush, width * share, 1, width * 0.12, height - 2, tone(colour, 0.2));
    }),
    framed((brush, width, height) =>
      inkedLine(brush, `M6,6L${width - 6},${height - 6}M${width - 6},6L6,${height - 6}`, colour, 3.6),
    ),
  );
}

export const crates: PiecePainter = (easel, { bulk, corner, luck }) => {
  if (luck.chance(0.55)) return crate(easel, luck, bulk);
  crate(easel, luck, [...moved(corner, 0.1, 0.06), 0.78, 0.44, 0.58]);
  crate(easel, luck, [...moved(corner, luck.between(0.1, 0.36), 0.53), 0.52, 0.42, 0.42]);
};

function barrel(easel: Easel, foot: Vector, colour: string) {
  easel.figure(foot, 18, 46, (brush) => {
    drum(brush, 14, 33, colour, [0.25, 0.72]);
    path(brush, 'M-2,-15l6,9h-12Z', colour === PALETTE.hazard ? ink : bone);
    path(brush, oval(5, -33, 2.4, 1.3), ink);
  });
}

function ooze(brush: Brush) {
  path(brush, `${oval(0, -32.5, 11, 5)}M2,-29v4l3,-2l1,7l2,-2v-9Z`, toxic);
  path(brush, oval(-3, -33, 4, 1.6), '#e8ffa0');
}

export const barrels: PiecePainter = (easel, { corner, luck }) => {
  barrel(easel, moved(corner, 0.3, 0.3), luck.pick([teal, steel]));
  barrel(easel, moved(corner, 0.74, 0.38), luck.pick([oxide, oxide, '#4a78b0']));
  const front = moved(corner, 0.42, 0.76);
  barrel(easel, front, PALETTE.hazard);
  if (!easel.site.style.pit && luck.chance(0.5)) easel.unlit('upright', front, ooze);
};

export const brazier: PiecePainter = (easel, { corner }) => {
  const foot = moved(corner, 0.5, 0.5);
  barrel(easel, foot, PALETTE.rust);
  easel.unlit('upright', foot, (brush) => {
    for (const x of [-8, -1, 6]) rect(brush, x, -13 - Math.abs(x) / 3, 3, 7, PALETTE.lamp);
    brush.translate(0, -31);
    brush.scale(1, 0.72);
    paintFlame(brush);
  });
};

export const sandbags: PiecePainter = (easel, { corner, bulk, luck }) => {
  const alongX = bulk[3] > bulk[4];
  const middle = moved(corner, 0.5, 0.5);
  easel.figure(middle, 46, 60, (brush) => {
    brush.scale(alongX ? 1 : -1, 1);
    for (const row of [0, 1, 2]) {
      for (const along of row === 1 ? [-0.38, 0, 0.38] : [-0.23, 0.25]) {
        const colour = tone('#cdb68a', luck.between(-0.2, 0.05));
        brush.save();
        brush.transform(
          row === 1 && along ? 0.8 : 1,
          luck.between(-0.07, 0.07),
          0,
          1,
          along * 48,
          along * 24 - row * 9,
        );
        path(
          brush,
          'M-19,-12Q-14,-19 -5,-20Q9,-17 19,-8Q21,-2 18,2Q13,7 5,8Q-9,5 -18,-3Q-21,-7 -19,-12Z',
          tone(colour, -0.36),
          ink,
          1.4,
        );
        path(brush, 'M-18,-12Q-14,-18 -5,-19Q9,-16 18,-8Q13,-2 5,-1Q-9,-4 -18,-12Z', colour);
        line(brush, 'M5,0v7M9,-5l-5,-3M13,-8l-5,-2', tone(colour, -0.55));
        brush.restore();
      }
    }
  });
};

export const lowWall: PiecePainter = (easel, { bulk, luck }) => {
  const colour = tone(easel.site.style.stone, luck.between(-0.05, 0.12));
  const [x, y, z, width, length, height] = bulk;
  const [spreadX, spreadY] = width > length ? [0, 0.08] : [0.08, 0];
  const slab: Painting = (brush, across, down) => {
    plate(brush, 0, 0, across, down, colour);
  };
  easel.cuboid([x - spreadX, y - spreadY, z, width + spreadX * 2, length + spreadY * 2, 0.14], slab);
  const side: Painting = (brush, across, down) => {
    plate(brush, 0, 0, across, down, colour);
    if (across > 30) {
      hazard(brush, 2, 5, across - 4, 8);
      line(brush, crack(luck, luck.between(15, 45), 2, 20, 1.57), ink, 1.1);
    }
  };
  easel.cuboid([x, y, z + 0.14, width, length, height - 0.14], side, slab);
};
