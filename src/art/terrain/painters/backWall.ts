import { type Bounds, overlap } from '../../geometry';
import { Luck } from '../../Luck';
import { steps } from '../../numbers';
import { alpha, type Brush, line, PALETTE, path, ramp, rect, scoped, tone } from '../../paint';
import { STOREY_PX } from '../../projection';
import { backWallStoreys, facingOf, RIB_SPACING, type WallFace } from '../layout/bays';
import type { Site } from '../layout/site';
import type { Easel } from '../light/Easel';
import { clad } from '../materials/cladding';
import type { FittingArt } from '../materials/fitting';
import { hazard, pipe, plate, rivet } from '../materials/metal';
import { fade } from '../materials/stains';
import { type Box, boundsOf, STOREY, TEXELS, type Vector } from '../space';
import { paintFitting, WEATHERING } from './facade';

const { iron, ink } = PALETTE;
/** How far down from its top the wall is lost in the dark. */
const GLOOM = 200;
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
  const sag = luck.between(24, 50);
  line(
    brush,
    `M${x},${y}q${SPAN / 2},${sag} ${SPAN},0M${x},${y}q${SPAN / 2},${sag + luck.between(15, 40)} ${SPAN},0`,
    '#0c0e12',
    2.2,
  );
  if (style.cladding === 'panels' || style.cladding === 'scrap' || luck.chance(0.35)) return;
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
  const luck = new Luck(seed, 'stretch', facingOf(site, face), x);
  const main = height - STOREY_PX * (face === 'left' ? 2 : 1);
  if (luck.chance(0.6)) {
    pipe(brush, `M${x + 24},0V${main - 20}q0,20 20,20`, luck.pick([14, 20]), style.pipes[face === 'left' ? 0 : 2]);
  }
  paintSlack(brush, site, luck, x, height - STOREY_PX * luck.pick([1, 2, 2]) - 44);
}

/** Mains run along the lowest two storey lines, a thick one and a thin one, swapped on the other wall. */
function paintMains(brush: Brush, { style }: Site, face: WallFace, width: number, height: number) {
  const [thick, thin] = face === 'left' ? [2, 1] : [1, 2];
  pipe(brush, `M0,${height - STOREY_PX * thick}H${width}`, 19, style.pipes[face === 'left' ? 0 : 2]);
  pipe(brush, `M0,${height - STOREY_PX * thin}H${width}`, 9, style.pipes[1]);
}

export function paintBackWall(easel: Easel, face: WallFace, chunk: Bounds) {
  const { site } = easel;
  const { terrain, style, seed } = site;
  const storeys = backWallStoreys(terrain);
  const height = storeys * STOREY_PX;
  const length = face === 'left' ? terrain.width : terrain.height;
  const origin: Vector = [0, face === 'left' ? 0 : length, storeys * STOREY];
  const reachesChunk = (along: number, storey: number, span: number, rise: number, margin: number) => {
    const z = storey * STOREY;
    const stretch: Box =
      face === 'left' ? [along, 0, z, span, 0, rise * STOREY] : [0, length - along - span, z, 0, span, rise * STOREY];
    return overlap(chunk, boundsOf(stretch, margin));
  };
  const panels = steps(0, length).flatMap((along) =>
    steps(0, storeys)
      .filter((storey) => reachesChunk(along, storey, 1, 1, 2))
      .map((storey) => [along, storey]),
  );
  const ribs = steps(0, length, RIB_SPACING).filter((along) => reachesChunk(along, 0, RIB_SPACING, storeys, 12));
  const paintFittings = (brush: Brush, pass: keyof FittingArt) => {
    for (const bay of site.bays) {
      const along = face === 'left' ? bay.origin[0] : length - bay.origin[1];
      if (bay.face !== face || bay.cells.length || !reachesChunk(along, bay.storey, bay.span, 1, 50)) continue;
      // Windows dim as the wall fades.
      const dims = pass === 'glowing' && bay.fitting === 'windows';
      brush.globalAlpha = dims ? ([0.14, 0.5][storeys - 1 - bay.storey] ?? 1) : 1;
      paintFitting(brush, site, bay, pass, along * TEXELS, height - (bay.storey + 1) * STOREY_PX);
    }
  };

  easel.finish = { fill: 0, grime: WEATHERING[style.cladding] };
  if (panels.length) {
    easel.lit(face, origin, length, storeys * STOREY, (brush, width) => {
      for (const [along, storey] of panels) {
        scoped(brush, () => {
          brush.translate(along * TEXELS, height - (storey + 1) * STOREY_PX);
          clad(brush, new Luck(seed, 'back', facingOf(site, face), along, storey), style, style.backWall);
        });
      }
      for (const along of ribs) paintRib(brush, Math.max(8, along * TEXELS), height);
      paintFittings(brush, 'lit');
      paintMains(brush, site, face, width, height);
      for (const along of ribs.filter((rib) => rib + RIB_SPACING <= length))
        paintStretch(brush, site, face, along * TEXELS, height);

      brush.globalCompositeOperation = 'destination-out';
      rect(brush, -4, -20, width + 8, GLOOM + 20, fade(brush, 0, GLOOM, ink, [1, 0.45, 0]));
    });
  }
  easel.unlit(face, origin, (brush) => paintFittings(brush, 'glowing'));
}
