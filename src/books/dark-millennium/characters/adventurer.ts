import type { Kit } from '../../../content/gang';
import type { Trait } from '../../../traits/trait';
import { isClumsyInArmour } from './actionSkills';
import { CREATION, countGainedWounds } from './creation';
import { trainedIn, UNSKILLED } from './weaponSkills';

const unskilled = trainedIn();

const clumsiness = (kit: Kit) =>
  isClumsyInArmour(kit) ? [{ label: 'Unskilled in power armour', value: UNSKILLED }] : [];

/** What every career gives. A fighter without it counts as trained in whatever it carries. */
export const ADVENTURER: Trait = {
  name: 'Adventurer',
  summary: '−1 to hit and −1 WS with any weapon, bare hands or power armour that it has no skill in.',
  creation: CREATION,
  outfit: countGainedWounds,
  shoot(shot, fighter, ...rest) {
    unskilled.shoot?.(shot, fighter, ...rest);
    shot.hit.push(...clumsiness(fighter.kit));
  },
  fight(fight, fighter, context) {
    unskilled.fight?.(fight, fighter, context);
    fight.weaponSkill.push(...clumsiness(fighter.kit));
  },
};
