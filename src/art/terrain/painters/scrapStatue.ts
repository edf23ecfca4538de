import { DIAGONALS, pieceAt, SIDES, shifted } from '../../../board/terrain';
import { glow, inkedLine, line, oval, PALETTE, path, quad, rect, tone } from '../../paint';
import type { Painting } from '../light/Easel';
import { drum, gauge, hazard, rivet, rivetedPlate, vent } from '../materials/metal';
import { centredBox, moved } from '../space';
import { statue } from './heavyCover';
import type { PiecePainter } from './lowCover';

const { ink, iron, steel, brass, oxide, teal, rust, lamp } = PALETTE;

/** A founder with a spanner held high, welded together from drums, pipes and plate. */
const founder: PiecePainter = (easel, { corner }) => {
  const plating: Painting = (brush, width, height) => rivetedPlate(brush, 0, 0, width, height, tone(rust, 0.2));
  easel.cuboid(centredBox(corner, 0.92, 0.92, 0.12), (brush, width, height) => hazard(brush, 0, 0, width, height));
  easel.cuboid(centredBox(moved(corner, 0, 0, 0.12), 0.7, 0.7, 0.24), plating);
  const foot = moved(corner, 0.5, 0.5, 0.36);
  easel.figure(foot, 42, 104, (brush) => {
    path(brush, 'M-15,-62L-30,-8L-21,-13L-16,-3L-8,-10L14,-60Z', tone(oxide, 0.05), ink, 1.3);
    line(brush, 'M-14,-52L-23,-16M-8,-50L-15,-10', tone(oxide, -0.5), 1.4);
    inkedLine(brush, 'M-6,-30L-9,-16L-9,0M7,-30L11,-16L10,2', steel, 6);
    path(brush, quad(-16, -3, 13, 7) + quad(5, -1, 14, 7), iron, ink, 1.3);
    path(brush, oval(-9, -16, 4.6) + oval(11, -16, 4.6), brass, ink, 1.2);
    inkedLine(brush, 'M-14,-56L-25,-44L-14,-34M14,-57L27,-62L28,-74', steel, 4.6);
    inkedLine(brush, 'M28,-68V-86M24,-96v4a4,5 0 0 0 8,0v-4', tone(steel, 0.4), 3);
    brush.translate(0, -31);
    drum(brush, 13, 26, tone(teal, 0.2), [0.2]);
    vent(brush, -9, -17, 13, 15, brass);
    gauge(brush, 7, -14, 3.4);
    path(brush, 'M-22,-22a8,8 0 0 1 15,-4ZM22,-23a8,8 0 0 0 -15,-3Z', PALETTE.hazard, ink, 1.3);
    for (const x of [-15, 15]) rivet(brush, x, -27, 1.6);
    brush.translate(0, -29);
    drum(brush, 8, 14, tone(steel, 0.2));
    path(brush, 'M-7,0l2,9l3,-5l2,8l2,-8l3,5l2,-9Z', tone(rust, 0.3), ink, 1.1);
    path(brush, 'M-9,-13l-2,-9l6,4l5,-8l5,8l6,-4l-2,9q-9,5 -18,0Z', brass, ink, 1.2);
    rect(brush, -7, -8, 14, 5, ink);
  });
  easel.unlit('upright', foot, (brush) => {
    for (const x of [-3.4, 3.4]) {
      glow(brush, x, -65.5, 5, lamp, 0.9);
      path(brush, oval(x, -65.5, 1.7), '#fff2b0');
    }
  });
};

/** One with a fire beside it is a shrine, and has a saint as anywhere else. */
export const scrapStatue: PiecePainter = (easel, placing) => {
  const { board, origins } = easel.site;
  const isShrine = [...SIDES, ...DIAGONALS].some(
    (side) => pieceAt(board.terrain, shifted(board.terrain, origins[placing.cell], ...side)).id === 'brazier',
  );
  (isShrine ? statue : founder)(easel, placing);
};
