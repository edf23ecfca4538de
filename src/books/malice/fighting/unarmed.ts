import { type Arm, armOf } from '../../../content/arms';
import type { Kit } from '../../../content/gang';
import { meleeSlots } from '../../../rules/attack/draftFight';
import type { StrikeDraft } from '../../../rules/attack/drafts';
import { modified } from '../../../rules/body';
import type { Traits } from '../../../traits/trait';
import { hasBothHands } from './reach';
import { subdue } from './subduing';

const TRAINED = 'lethal-weapon';
const PULLED = 'pulled-blows';
const GEAR = 'fighting-gear';
/** On gear that is as deadly in anyone's hands. */
const SELF_WILLED = 'self-willed';

const isTrained = ({ traits }: Kit) => traits.includes(TRAINED);
const isGear = (weapon?: Arm) => Boolean(weapon?.traits.includes(GEAR));
const isUnarmed = ({ kind, weapon }: StrikeDraft) => kind === 'melee' && (!weapon || isGear(weapon));
const isBlunt = (weapon?: Arm) => isGear(weapon) && ['blunt', 'shock'].includes(weapon?.family ?? '') && !weapon?.uses;
const isShield = ({ traits }: Arm) => traits.some((id) => id.endsWith('shield'));

export const UNARMED: Traits = {
  'untrained-fists': {
    name: 'Untrained fists',
    summary:
      'Without Lethal Weapon, bare hands strike at −1 Strength and are less than lethal: each hit forces a Toughness test against fatigue, and whoever they take out is only knocked out.',
    inForce: 'unarmed',
    strike(strike, { kit }) {
      if (isUnarmed(strike) && !strike.weapon && !isTrained(kit) && !kit.nature)
        strike.strength = modified(strike.strength, -1);
    },
    fight(fight, { kit }, context) {
      if (!isTrained(kit) && !kit.nature) subdue(fight, context, (weapon) => !weapon || isBlunt(weapon));
    },
  },
  [TRAINED]: {
    name: 'Lethal Weapon',
    summary:
      'Its bare hands and fighting gear strike at full Strength and re-roll a failure to wound. They count as two weapons, or as the second beside a one-handed weapon.',
    strike(strike) {
      if (isUnarmed(strike)) strike.woundReroll = 'Lethal Weapon';
    },
    fight(fight, fighter) {
      const weapons = meleeSlots(fighter).map((slot) => armOf(fighter.kit, slot));
      const others = weapons.filter((weapon) => !isGear(weapon));
      if (others.length > 1 || others.some((weapon) => isShield(weapon) || hasBothHands(fighter, weapon))) return;
      fight.paired = true;
      if (others.length === weapons.length) fight.fists = true;
    },
  },
  [PULLED]: {
    name: 'Pulled blows',
    summary: 'May attack with bare hands that are less than lethal. The test against fatigue is at −1.',
    weaponless: true,
    tactic: ({ attacking }) => attacking,
    fight(fight, _, context) {
      if (fight.tactic === PULLED) subdue(fight, context, () => true, [{ label: 'Pulled blows', value: -1 }]);
    },
  },
  [GEAR]: {
    name: 'Fighting gear',
    summary:
      'Worn on the limbs, it replaces bare hands, and parries unless the opponent has a proper parry. Without Lethal Weapon it is at −1 Strength, is no second weapon, and is less than lethal if blunt.',
    strike(strike, { kit }) {
      if (!isTrained(kit) && !strike.weapon?.tags.includes(SELF_WILLED))
        strike.strength = modified(strike.strength, -1);
    },
    fight(fight) {
      fight.lesserParries = Math.max(1, fight.lesserParries);
      fight.paired = false;
    },
  },
};
