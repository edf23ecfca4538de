import type { Traits } from '../../../traits/trait';
import { FORTUNES } from './fortunes';
import { HANDLING } from './handling';
import { TOXINS } from './toxins';

export const SETTLEMENT_TRAITS: Traits = { ...HANDLING, ...TOXINS, ...FORTUNES };
