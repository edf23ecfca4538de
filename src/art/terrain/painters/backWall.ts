import { alpha, type Brush, line, PALETTE, path, quad, ramp, rect, scoped, tone } from '../../paint';
import { STOREY_PX, TILE_WIDTH } from '../../projection';
import { Luck } from '../Luck';
import { backWallStoreys, RIB_SPACING, type WallFace } from '../layout/bays';
import type { Site } from '../layout/site';
import type { Easel } from '../light/Easel';
import { clad } from '../materials/cladding';
import type { FittingArt } from '../materials/fitting';
import { clipped, hazard, pipe, plate, rivet } from '../materials/metal';
import { onPaint, weather } from '../materials/stains';
import { type Bounds, STOREY, steps, TEXELS, type Vector } from '../space';
import { paintFitting, WEATHERING } from './facade';

const { iron, ink } = PALETTE;
const SPAN = RIB_SPACING * TEXELS;

function paintRib(brush: Brush, x: number, height: number) {
  rect(brush, x + 7, 0, 12, height, ramp(brush, x + 7, 0, x + 19, 0, [alpha(ink, 0.55), alpha(ink, 0)]));
  plate(brush, x - 8, 0, 16, height, iron);
  rect(brush, x - 3, 0, 6, height, tone(iron, -0.4));
  for (const y of steps(10, height, 22)) for (const side of [-5.5, 5]) rivet(brush, x + side, y, 1.8);
  hazard(brush, x - 8, height - 34, 16, 30);
}

/** A cable that sags between two ribs, hung with whatever suits the place. */
function paintSlack(brush: Brush, { style }: Site, luck: Luck, x: number, y: number) {
  const sag = luck.between(30, 70);
  line(
    brush,
    `M${x},${y}q${SPAN / 2},${sag} ${SPAN},0M${x},${y}q${SPAN / 2},${sag + luck.between(15, 40)} ${SPAN},0`,
    '#0c0e12',
    2.2,
  );
  if (style.cladding === 'panels' || luck.chance(0.35)) return;
  for (const share of steps(0.2, 0.85, style.cladding === 'brick' ? 0.3 : 0.1)) {
    const hook = `M${x + share * SPAN},${y + 2 * sag * share * (1 - share)}`;
    if (style.cladding === 'concrete') {
      path(
        brush,
        `${hook}h17v${luck.between(14, 28)}l-17,2Z`,
        tone(luck.pick([...style.neon, PALETTE.bone]), -0.2),
        ink,
      );
      continue;
    }
    scoped(brush, () => {
      brush.setLineDash([6, 2]);
      line(brush, `${hook}v${luck.between(40, 100)}a7,7 0 1 0 7,7`, '#16141a', 4);
    });
  }
}

/** The ribs, pipes and cables of the stretch that starts at x. */
function paintStretch(brush: Brush, site: Site, face: WallFace, x: number, height: number) {
  const { style, seed } = site;
  const luck = new Luck(seed, 'stretch', face, x);
  const main = height - STOREY_PX * (face === 'left' ? 2 : 1);
  if (luck.chance(0.6)) {
    pipe(brush, `M${x + 24},0V${main - 20}q0,20 20,20`, luck.pick([14, 20]), style.pipes[face === 'left' ? 0 : 2]);
  }
  paintSlack(brush, site, luck, x, height - STOREY_PX * luck.pick([2, 3]) + 16);
}

export function paintBackWall(easel: Easel, face: WallFace, chunk: Bounds) {
  const { site } = easel;
  const { terrain, style, seed } = site;
  const storeys = backWallStoreys(terrain);
  const length = face === 'left' ? terrain.width : terrain.height;
  const start = face === 'left' ? 0 : length;
  const origin: Vector = [0, start, storeys * STOREY];
  const [first, end] = [chunk.left, chunk.right].map((x) => x / (TILE_WIDTH / 2) + start);
  const within = (margin: number, every = 1) =>
    steps(Math.max(0, Math.floor((first - margin) / every) * every), Math.min(length, end + margin), every);
  const height = storeys * STOREY_PX;
  const paintFittings = (brush: Brush, pass: keyof FittingArt) => {
    for (const bay of site.bays) {
      const along = face === 'left' ? bay.origin[0] : length - bay.origin[1];
      if (bay.face !== face || bay.cells.length || along > end + 1 || along < first - 3) continue;
      // The top storey is lost in the gloom.
      brush.globalAlpha = pass === 'glowing' && bay.storey === storeys - 1 ? 0.22 : 1;
      paintFitting(brush, site, bay, pass, along * TEXELS, height - (bay.storey + 1) * STOREY_PX);
    }
  };

  easel.fill = 0.08;
  easel.lit(face, origin, length, storeys * STOREY, (brush, width) => {
    clipped(brush, quad(0, 0, width, height), () => {
      for (const along of within(0.1)) {
        for (const row of steps(0, storeys)) {
          scoped(brush, () => {
            brush.translate(along * TEXELS, row * STOREY_PX);
            clad(brush, new Luck(seed, 'back', face, along, row), style, style.backWall);
          });
        }
      }
      for (const along of within(0.5, RIB_SPACING)) paintRib(brush, along * TEXELS, height);
      paintFittings(brush, 'lit');
      for (const along of within(0.5, RIB_SPACING)) paintStretch(brush, site, face, along * TEXELS, height);
      pipe(
        brush,
        `M0,${height - STOREY_PX * 2}H${width}`,
        face === 'left' ? 20 : 10,
        style.pipes[face === 'left' ? 0 : 1],
      );
      pipe(brush, `M0,${height - STOREY_PX}H${width}`, face === 'left' ? 9 : 18, style.pipes[face === 'left' ? 1 : 2]);
    });
    weather(brush, WEATHERING[style.cladding]);
    onPaint(brush, () => rect(brush, 0, 0, width, height, alpha(ink, 0.12)));
    brush.globalCompositeOperation = 'destination-out';
    rect(
      brush,
      -2,
      -2,
      width + 4,
      200,
      ramp(
        brush,
        0,
        0,
        0,
        198,
        [1, 0.45, 0].map((opacity) => alpha(ink, opacity)),
      ),
    );
  });
  easel.unlit(face, origin, (brush) => paintFittings(brush, 'glowing'));
}
