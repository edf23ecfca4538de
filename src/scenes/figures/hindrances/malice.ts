import { grovelling } from '../../../art/figures/posing/poses';
import type { Poses } from '../bearing';

export const POSES: Poses = { 'malice-prone': grovelling };
