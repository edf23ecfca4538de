import type { Luck } from '../../Luck';
import type { Brush } from '../../paint';
import type { Bay } from '../layout/bays';
import type { Style } from '../themes';

export interface Setting {
  bay: Bay;
  style: Style;
  /** Both passes get the same luck, so that choices made first and in the same order agree. */
  luck: Luck;
  /** Half of the bay's width in texels. */
  half: number;
}

/** Painted with x = 0 down the middle of its bay, y = 0 at the top and the floor a storey below. */
export interface FittingArt {
  lit?: (brush: Brush, setting: Setting) => void;
  glowing?: (brush: Brush, setting: Setting) => void;
}
