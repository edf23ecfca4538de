import type { Look, Species } from '../../../content/look';
import { BEASTMAN, BEASTMAN_CHAMPION } from './beastmen';
import { MUTANT, PLAGUE_ZOMBIE } from './blighted';
import { CHAOS_ACOLYTE, CHAOS_CULTIST, CHAOS_ICON_BEARER } from './cultists';
import { EXODITE, EXODITE_CHAMPION, EXODITE_HERO, EXODITE_LORD } from './exodites';
import { CHAOS_DEMAGOGUE, CHAOS_MAGUS, MAGUS_CHAMPION } from './magi';
import { OGRYN } from './ogryn';
import { MUTANT_BRUTE, MUTANT_SPITTER, ROGUE_PSYKER } from './outcasts';
import { ELDAR_RANGER, RANGER_LEADER } from './rangers';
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
  beastman: BEASTMAN,
  'beastman-champion': BEASTMAN_CHAMPION,
  'chaos-cultist': CHAOS_CULTIST,
  'chaos-acolyte': CHAOS_ACOLYTE,
  'chaos-icon-bearer': CHAOS_ICON_BEARER,
  'chaos-magus': CHAOS_MAGUS,
  'magus-champion': MAGUS_CHAMPION,
  'chaos-demagogue': CHAOS_DEMAGOGUE,
  exodite: EXODITE,
  'exodite-champion': EXODITE_CHAMPION,
  'exodite-hero': EXODITE_HERO,
  'exodite-lord': EXODITE_LORD,
  'eldar-ranger': ELDAR_RANGER,
  'ranger-leader': RANGER_LEADER,
};
export type Humanoid = keyof typeof STRAINS;

export const strainOf = ({ species }: Look) => species && (STRAINS as Partial<Record<Species, Strain>>)[species];
