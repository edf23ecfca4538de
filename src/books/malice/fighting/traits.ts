import type { Traits } from '../../../traits/trait';
import { FATIGUE } from './fatigue';

export const TRAITS: Traits = { ...FATIGUE };
