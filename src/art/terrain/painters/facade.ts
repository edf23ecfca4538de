import { Luck } from '../../Luck';
import { type Brush, scoped } from '../../paint';
import type { Bay } from '../layout/bays';
import type { Site } from '../layout/site';
import type { FittingArt } from '../materials/fitting';
import { graffiti, neon, posters, shop, windows } from '../materials/streetFittings';
import { door, fan, furnace, grille, number, outfall, panel, pipes } from '../materials/worksFittings';
import { TEXELS } from '../space';
import type { Fitting, Style } from '../themes';

const ART: Record<Fitting, FittingArt> = {
  plain: {},
  vent: grille,
  door,
  shop,
  neon,
  pipes,
  fan,
  windows,
  posters,
  graffiti,
  furnace,
  panel,
  number,
  outfall,
};

/** Masonry takes less rust than steel does. */
export const WEATHERING: Record<Style['cladding'], number> = { panels: 0.75, concrete: 0.42, brick: 0.4, scrap: 0.6 };

/** One pass of a bay's fitting, with the bay's top left corner at (x, y). */
export function paintFitting(
  brush: Brush,
  { style, seed }: Site,
  bay: Bay,
  pass: keyof FittingArt,
  x: number,
  y: number,
) {
  const half = (bay.span * TEXELS) / 2;
  scoped(brush, () => {
    brush.translate(x + half, y);
    ART[bay.fitting][pass]?.(brush, { bay, style, half, luck: new Luck(seed, 'fitting', bay.name) });
  });
}
