import type { Look, Species } from '../../../content/look';
import { MUTANT, PLAGUE_ZOMBIE } from './blighted';
import { OGRYN } from './ogryn';
import type { Strain } from './strain';

const STRAINS = { ogryn: OGRYN, mutant: MUTANT, 'plague-zombie': PLAGUE_ZOMBIE };
export type Humanoid = keyof typeof STRAINS;

export const strainOf = ({ species }: Look) => species && (STRAINS as Partial<Record<Species, Strain>>)[species];
