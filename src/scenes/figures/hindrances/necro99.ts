import { flailing, grovelling } from '../../../art/figures/posing/poses';
import type { Poses } from '../bearing';

export const POSES: Poses = { flamed: flailing, 'flamed-2': flailing, 'flamed-3': flailing, pinned: grovelling };
