import type { Traits } from '../../../traits/trait';
import { AMMUNITION } from './ammunition';
import { DAMAGE } from './damage';
import { FIRE } from './fire';
import { JAMS } from './jams';
import { PACE } from './pace';
import { TOXIN } from './toxin';

export const TRAITS: Traits = { ...DAMAGE, ...PACE, ...AMMUNITION, ...JAMS, ...FIRE, ...TOXIN };
