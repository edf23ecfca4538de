import { type Arm, isNatural } from '../../../content/arms';
import type { Weapon } from '../../../content/items';
import { HELD_ALONE } from '../../../rules/attack/hands';
import { type Combatant, statsOf } from '../../../rules/attack/hooks';
import type { Traits } from '../../../traits/trait';
import { withWeapons } from '../../refitting';

const POLEARM = 'polearm';
const LASH = 'lash';

export const hasBothHands = ({ held }: Combatant, { hands, traits, tags, host }: Arm) =>
  hands === 2 || (traits.includes(POLEARM) && !tags.includes(HELD_ALONE) && held.every((slot) => slot === host));

/** What a wielder's Strength adds to the book's damage roll. */
export const damageBonus = (strength: number, bothHands: boolean) => Math.ceil(strength * (bothHands ? 1.5 : 1));

/** Two points of the book's damage are one of our Strength. */
const boostOf = (strength: number) => Math.ceil((damageBonus(strength, true) - damageBonus(strength, false)) / 2);

const asPolearm = ({ traits, tags }: Weapon) => ({ traits: [...traits, POLEARM], tags: [...tags, POLEARM] });

const CHANGES: Record<string, (weapon: Weapon) => Partial<Weapon>> = {
  spear: asPolearm,
  glaive: (weapon) => ({ ...asPolearm(weapon), hands: 1 }),
  'electro-whip': ({ traits }) => ({ traits: [...traits, LASH] }),
  shield: ({ strength }) => (strength === 'user' ? { strength: 'user-1' } : {}),
};

export const REACH: Traits = {
  'two-handed-blows': {
    name: 'Two-handed blows',
    summary:
      'A melee weapon in both hands has +1 Strength, or +2 from Strength 5. A polearm counts if it is held alone.',
    inForce: true,
    refit: (kit) =>
      withWeapons(kit, (weapon) =>
        Object.hasOwn(CHANGES, weapon.id) ? { ...weapon, ...CHANGES[weapon.id](weapon) } : weapon,
      ),
    strike(strike, striker, context) {
      const { kind, weapon } = strike;
      if (kind !== 'melee' || typeof weapon?.strength !== 'string' || isNatural(weapon)) return;
      const isBayonet = striker.kit.weapons[weapon.host].kind !== 'melee' && !weapon.traits.includes(POLEARM);
      if (!isBayonet && hasBothHands(striker, weapon)) strike.strength += boostOf(statsOf(context, striker).s);
    },
  },
  [POLEARM]: {
    name: 'Polearm',
    summary:
      'In both hands it strikes from 2 cells, after a walk or none. Only a weapon that reaches as far hits back.',
    span: (fighter, weapon) => (hasBothHands(fighter, weapon) ? 2 : 1),
  },
  [LASH]: {
    name: 'Lash',
    summary: 'It strikes from up to 3 cells, after a walk or none. Only a weapon that reaches as far hits back.',
    span: () => 3,
  },
  'malice-throwing': {
    name: 'Throwing by Strength',
    summary: 'A knife or a spear is thrown 1½ × Strength cells, and a grenade 3 × Strength.',
    inForce: 'throwing',
    refit(kit) {
      const { s } = kit.stats;
      return withWeapons(kit, (weapon) => ({
        ...weapon,
        reach: weapon.reach === 'throw' ? 3 * s : weapon.reach,
        loads: weapon.loads.map((load) => (load.kind === 'thrown' ? { ...load, reach: Math.ceil(1.5 * s) } : load)),
      }));
    },
  },
  'firing-engaged': {
    name: 'Firing while engaged',
    summary:
      'In a melee a pistol can be fired at anyone, with no bonus for range. Any other gun that is not heavy can be fired outwards, and each opponent then has a free hit.',
    inForce: true,
    opensMelees: true,
    brace(stance) {
      const { kind, template } = stance.weapon;
      if (kind !== 'heavy' && !template && !isNatural(stance.weapon))
        stance.inMelee = kind === 'pistol' ? 'freely' : 'outwards';
    },
  },
};
