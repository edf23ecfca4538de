import { BIONICS } from './bionics';
import { CIRCUMSTANCES, CONDITIONS } from './conditions';
import { CREATURES } from './creatures';
import { GEAR } from './gear';
import { INJURIES, RELAPSES } from './injuries';
import { MARKS } from './marks';
import { MELEE_QUALITIES } from './meleeQualities';
import { MOUNTS } from './mounts';
import { MUTATIONS } from './mutations';
import { OUTCASTS } from './outcasts';
import { PAYLOADS } from './payloads';
import { PSYCHOLOGY } from './psychology';
import { RANGED_QUALITIES } from './rangedQualities';
import { SIGHTS } from './sights';
import { AGILITY } from './skills/agility';
import { FEROCITY } from './skills/ferocity';
import { HEAVY } from './skills/heavy';
import { LEADERSHIP } from './skills/leadership';
import { MELEE } from './skills/melee';
import { SHOOTING } from './skills/shooting';
import { SPECIAL } from './skills/special';
import { STEALTH } from './skills/stealth';
import { STRENGTH } from './skills/strength';
import type { Traits } from './trait';

export const CORE_TRAITS: Traits = {
  ...MELEE_QUALITIES,
  ...RANGED_QUALITIES,
  ...PAYLOADS,
  ...SIGHTS,
  ...GEAR,
  ...BIONICS,
  ...MARKS,
  ...PSYCHOLOGY,
  ...AGILITY,
  ...MELEE,
  ...STEALTH,
  ...STRENGTH,
  ...FEROCITY,
  ...SPECIAL,
  ...SHOOTING,
  ...HEAVY,
  ...LEADERSHIP,
  ...CREATURES,
  ...OUTCASTS,
  ...MOUNTS,
  ...INJURIES,
  ...RELAPSES,
  ...MUTATIONS,
  ...CONDITIONS,
  ...CIRCUMSTANCES,
};
