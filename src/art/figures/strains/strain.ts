import type { Back } from '../backs/back';
import type { Cut } from '../cuts/cut';
import type { Colours } from '../drawing/colours';
import type { Part } from '../drawing/parts';
import type { Loadout } from '../posing/loadout';
import type { Pair, Physique, Pose } from '../posing/skeleton';

/** A species that is near enough to human to be drawn on the doll. */
export interface Strain {
  physique: Physique & { size: number };
  head: Part;
  crown: number;
  /** In place of the gang's own. */
  cut: Partial<Cut>;
  paints?: Partial<Colours>;
  /** In place of its look's. */
  back?: Back;
  /** Behind the torso. */
  growth?: Part;
  /** In place of an empty hand, along x from the wrist. */
  talon?: Pair<Part>;
  /** It has a ganger's voice, and no beast's. */
  speaks?: true;
  /** Its own way of taking a pose. */
  carriage?: (pose: Pose, loadout: Loadout) => Pose;
}
