import type { Load, Weapon } from '../../content/items';
import { planTest } from '../../rules/attack/planTest';
import type { Traits } from '../trait';

const swung = ({ traits }: Weapon): Load => ({
  name: 'Swung',
  kind: 'melee',
  family: 'blunt',
  strength: 'user+3',
  damage: 1,
  saveMod: 0,
  ammo: null,
  template: null,
  traits: ['unwieldy'],
  without: traits,
  separate: true,
});

export const HEAVY: Traits = {
  accuracy: {
    name: 'Accuracy',
    summary: 'When its blast rolls for the number of hits, a 1 or a 2 counts as 3.',
    shoot(shot) {
      if (shot.weapon.template?.shape === 'blast') shot.fewestHits = 3;
    },
  },
  armourer: {
    name: 'Armourer',
    summary: 'Everyone on its side has +1 to ammo rolls. A 1 still fails.',
    prepare({ shares }) {
      shares.push('serviced');
    },
  },
  'bulging-biceps': {
    name: 'Bulging Biceps',
    summary: 'May walk and then fire a heavy weapon, at −1 to hit.',
    brace(stance) {
      if (stance.weapon.kind === 'heavy') stance.stationary = false;
    },
    shoot({ weapon, moved, hit }) {
      if (weapon.kind === 'heavy' && moved) hit.push({ label: 'Bulging Biceps', value: -1 });
    },
  },
  'long-shot': {
    name: 'Long Shot',
    summary: '+1 to hit with a single shot from a heavy weapon that has no template.',
    shoot({ weapon, mode, hit }) {
      if (weapon.kind === 'heavy' && mode === 'single' && !weapon.template) hit.push({ label: 'Long Shot', value: 1 });
    },
  },
  'monkey-grip': {
    name: 'Monkey Grip',
    summary: 'Swings a heavy weapon in a fight as a massive club: +3 Strength and −1 WS.',
    outfit(kit) {
      kit.weapons = kit.weapons.map((weapon) =>
        weapon.kind === 'heavy' ? { ...weapon, loads: [...weapon.loads, swung(weapon)] } : weapon,
      );
    },
  },
  'knock-back-skill': {
    name: 'Knock Back',
    summary:
      'With a heavy weapon in hand, may test Strength before a fight. A pass costs the opponent 2 from its score, and a failure gives it a free hit.',
    tactic: (_, { kit, held }) => held.some((slot) => kit.weapons[slot].kind === 'heavy'),
    fight(fight, fighter, context) {
      if (fight.tactic !== 'knock-back-skill') return;
      fight.gambits.push({
        cause: 'Knock Back',
        threshold: planTest(context, fighter, 's', 'knock-back'),
        pass: { rivalScore: { label: 'Knock Back', value: -2 } },
        fail: { takesHit: true },
      });
    },
  },
};
