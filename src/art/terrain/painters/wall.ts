import { SIDES, shifted } from '../../../board/terrain';
import { steps } from '../../numbers';
import { type Brush, clipped, line, PALETTE, quad, rect, tone } from '../../paint';
import { STOREY_PX } from '../../projection';
import { facingOf } from '../layout/bays';
import { luckAt } from '../layout/ground';
import type { Subjects } from '../layout/part';
import { isWall } from '../layout/shapes';
import type { Easel } from '../light/Easel';
import { clad } from '../materials/cladding';
import { plate, rivet } from '../materials/metal';
import { cornerOf, moved, STOREY, TEXELS } from '../space';
import { paintFitting, WEATHERING } from './facade';
import { alongSide } from './floor';

/** A little over size, so that the next cell's image laps it. */
const FACE = quad(-1, -1, TEXELS + 2, STOREY_PX + 2);

export function paintWall(easel: Easel, { cell, bays }: Subjects['wall']) {
  const { site } = easel;
  const { terrain, style } = site;
  const corner = cornerOf(terrain, cell);
  easel.finish = { fill: 0.5, grime: WEATHERING[style.cladding] };
  for (const bay of bays) {
    const { face } = bay;
    const origin = moved(corner, face === 'left' ? 0 : 1, 1, STOREY);
    const bayLeft = -bay.cells.indexOf(cell) * TEXELS;
    const endsAt = (side: number) =>
      !isWall(terrain, shifted(terrain, cell, face === 'left' ? side : 0, face === 'left' ? 0 : -side));
    easel.lit(face, origin, 1, STOREY, (brush) =>
      clipped(brush, FACE, () => {
        clad(brush, luckAt(site, facingOf(site, face), cell), style, site.paintwork[cell] ?? style.backWall);
        for (const side of [-1, 1].filter(endsAt)) {
          const x = side < 0 ? 0 : TEXELS - 6;
          plate(brush, x, 0, 6, STOREY_PX, tone(PALETTE.iron, 0.1));
          for (const y of steps(16, STOREY_PX, 18)) rivet(brush, x + 3, y, 1.8);
        }
        paintFitting(brush, site, bay, 'lit', bayLeft, 0);
      }),
    );
    easel.unlit(face, origin, (brush) =>
      clipped(brush, FACE, () => paintFitting(brush, site, bay, 'glowing', bayLeft, 0)),
    );
  }
}

/** Ribbed, and hatched where the storey above is cut away, so that nobody takes it for a roof to stand on. */
export function paintWallTop(easel: Easel, { cell, cut }: Subjects['wallTop']) {
  const { terrain, style, paintwork } = easel.site;
  const colour = tone(paintwork[cell] ?? style.backWall, cut ? -0.45 : 0);
  const origin = moved(cornerOf(terrain, cell), 0, 0, STOREY);
  const paint = (brush: Brush) => {
    clipped(brush, quad(-1, -1, TEXELS + 2, TEXELS + 2), () => {
      rect(brush, -1, -1, TEXELS + 2, TEXELS + 2, tone(colour, cut ? -0.7 : -0.1));
      const strokes = cut
        ? steps(-TEXELS, TEXELS + 1, 15).map((x) => `M${x - 2},-2l64,64`)
        : steps(3.75, TEXELS, 7.5).map((x) => `M${x},-2v64`);
      line(brush, strokes.join(''), tone(colour, -0.5), 2.6);
    });
    for (const side of SIDES.filter(([dx, dy]) => !isWall(terrain, shifted(terrain, cell, dx, dy))))
      alongSide(brush, side, () => plate(brush, 0, 0, TEXELS, 7, tone(colour, 0.1)));
  };
  easel.finish = { fill: 0.6, grime: 0.9 };
  // Lit, a cut would carry the shadows of things that are no longer shown.
  if (cut) easel.unlit('top', origin, paint);
  else easel.lit('top', origin, 1, 1, paint);
}
