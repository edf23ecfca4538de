import type { Kit } from '../../../content/gang';
import { levelOf } from '../../../gang/levels';
import type { Trait } from '../../../traits/trait';
import { wearsPowerArmour } from './actionSkills';
import { CREATION, countGainedWounds } from './creation';
import { trainedIn, UNSKILLED } from './weaponSkills';

const unskilled = trainedIn();

const clumsiness = (kit: Kit) =>
  wearsPowerArmour(kit) && !levelOf(kit, 'power-armour-training')
    ? [{ label: 'Unskilled in power armour', value: UNSKILLED }]
    : [];

/** What every career gives. A fighter without it counts as trained in whatever it carries. */
export const ADVENTURER: Trait = {
  name: 'Adventurer',
  summary:
    'Has a career, and knows only what it has learnt: −1 to hit or −1 WS with a weapon, bare hands or power armour that it has no skill in.',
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
