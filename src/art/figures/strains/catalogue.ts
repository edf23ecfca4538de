import type { Look, Species } from '../../../content/look';
import { MUTANT, PLAGUE_ZOMBIE } from './blighted';
import { OGRYN } from './ogryn';
import { MUTANT_BRUTE, MUTANT_SPITTER, ROGUE_PSYKER } from './outcasts';
import { SERVITOR } from './servitor';
import type { Strain } from './strain';

const STRAINS = {
  ogryn: OGRYN,
  mutant: MUTANT,
  'mutant-spitter': MUTANT_SPITTER,
  'mutant-brute': MUTANT_BRUTE,
  'rogue-psyker': ROGUE_PSYKER,
  servitor: SERVITOR,
  'plague-zombie': PLAGUE_ZOMBIE,
};
export type Humanoid = keyof typeof STRAINS;

export const strainOf = ({ species }: Look) => species && (STRAINS as Partial<Record<Species, Strain>>)[species];
