import type { Traits } from '../../../traits/trait';
import { DAMAGE } from './damage';

export const TRAITS: Traits = { ...DAMAGE };
