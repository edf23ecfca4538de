import type { Cut } from '../cuts/cut';
import type { Part } from '../drawing/parts';

/** What a fighter wears on the back, in torso space. */
export interface Back {
  /** Rigid, and behind the body. */
  load?: (cut: Cut) => Part;
  /** Cloth that hangs behind the legs, and in front of them. */
  drape?: Part;
  skirts?: Part;
  /** Replaces the near pauldron, in its space. */
  mantle?: Part;
  sleeved?: boolean;
}
