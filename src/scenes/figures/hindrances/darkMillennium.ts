import { flailing } from '../../../art/figures/posing/poses';
import type { Poses } from '../bearing';

export const POSES: Poses = { ablaze: flailing };
