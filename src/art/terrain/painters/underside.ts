import { type Cell, NOWHERE, shifted } from '../../../board/terrain';
import { Luck } from '../../Luck';
import { clipped, line, PALETTE, quad, rect } from '../../paint';
import { WALL_FACES } from '../layout/bays';
import { liquidIn } from '../layout/beds';
import { UNDERSIDE } from '../layout/parts';
import type { Easel } from '../light/Easel';
import { cascade } from '../materials/liquid';
import { pipe, plate, rivetedPlate } from '../materials/metal';
import { fade } from '../materials/stains';
import { cornerOf, moved, TEXELS } from '../space';
import { sunkAt } from './hollows';

const { dark, iron } = PALETTE;
const TRUSS = TEXELS * 2;

/** The trusses under whichever of these cells lie on the board's two near edges. */
export function paintUnderside(easel: Easel, cells: Cell[]) {
  const { site } = easel;
  const { terrain, style, beds } = site;
  easel.finish = { fill: 0.55, grime: 0.8 };
  for (const face of WALL_FACES) {
    const [dx, dy] = face === 'left' ? [0, 1] : [1, 0];
    for (const cell of cells.filter((each) => shifted(terrain, each, dx, dy) === NOWHERE)) {
      const origin = moved(cornerOf(terrain, cell), dx, 1);
      const top = sunkAt(site, cell) * TEXELS;
      const height = UNDERSIDE * TEXELS;
      const along = face === 'left' ? origin[0] : terrain.height - origin[1];
      easel.lit(face, origin, 1, UNDERSIDE, (brush) => {
        clipped(brush, quad(-0.6, top, TEXELS + 1.2, height - top), () => {
          brush.translate(-(along % 2) * TEXELS, 0);
          rect(brush, -1, 0, TRUSS + 2, height, dark);
          pipe(brush, `M-2,54H${TRUSS + 2}`, 16, style.pipes[0]);
          line(brush, `M0,20l${TRUSS},110m0,-110l${-TRUSS},110`, iron, 6);
          plate(brush, 0, 0, 18, height, iron);
          rivetedPlate(brush, 0, 0, TRUSS, 22, style.stone);
        });

        brush.globalCompositeOperation = 'destination-out';
        rect(brush, -3, 0, TEXELS + 6, height + 3, fade(brush, 0, height - 6, dark, [0, 0.6, 1]));
      });
      const liquid = liquidIn(beds[cell], style);
      if (!liquid) continue;
      const luck = new Luck(site.seed, 'spill', face, cell);
      easel.unlit(face, origin, (brush) => cascade(brush, luck, 0, top - 0.5, TEXELS + 0.5, 130, liquid));
    }
  }
}
