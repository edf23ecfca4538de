import type { Traits } from '../../../traits/trait';
import { ACTION_SKILLS } from './actionSkills';
import { ADVENTURER } from './adventurer';
import { CAMPAIGN_SKILLS } from './campaignSkills';
import { CHARACTERISTICS } from './characteristics';
import { FIRST_AID } from './firstAid';
import { WEAPON_SKILLS } from './weaponSkills';

export const TRAITS: Traits = {
  'further-characteristics': CHARACTERISTICS,
  adventurer: ADVENTURER,
  ...WEAPON_SKILLS,
  ...ACTION_SKILLS,
  ...FIRST_AID,
  ...CAMPAIGN_SKILLS,
};
