// What goes on a weapon, or up a sleeve.

import type { EventOf } from '../../../battle/events';
import { isStanding } from '../../../battle/queries/fighters';
import { noteSpent } from '../../../battle/systems/harm';
import type { Turn } from '../../../battle/turn';
import type { Kit } from '../../../content/gang';
import type { Weapon } from '../../../content/items';
import { statsOf } from '../../../rules/attack/hooks';
import { timesSpent } from '../../../rules/body';
import { ATTACKER, TARGET } from '../../../rules/sequence/sequence';
import type { Trait, Traits } from '../../../traits/trait';
import { reworks } from '../../refitting';
import { withFigures } from './ordnance';

export const [VENOM, DOSE] = ['blade-venom', 'blade-venom-dose'];
export const DOSES = 5;
const WEIGHTY = ['heavy', 'bulky', 'move-or-fire'];
const EXTERMINATOR = 'Exterminator';
/** The book's flamer. */
const FLAME = { strength: 4, damage: 1, saveMod: 0, template: { shape: 'cone', size: 4 } } as const;

/** Before any book's rules read the weapon, so that they all take it as it has become. */
const altering = (id: string, change: (weapon: Weapon) => Weapon): Partial<Trait> => ({
  clashes: [id],
  ...reworks(id, change),
});

/** A load would otherwise be given the figures of the weapon that it is on. */
export const withExterminators = (kit: Kit) => withFigures(kit, { [EXTERMINATOR]: FLAME });

export function wearVenom(turn: Turn, { fighter, target }: EventOf<'fought'>) {
  const { world } = turn;
  for (const id of [fighter, target]) {
    const wielded = world.arms[id].held.some((slot) => world.fighter[id].weapons[slot]?.traits.includes(VENOM));
    const used = timesSpent(world.body[id], DOSE);
    if (!wielded || used >= DOSES || !isStanding(world, id)) continue;
    noteSpent(turn, id, DOSE);
    if (used + 1 === DOSES) turn.emit({ type: 'befell', fighter: id, trait: VENOM, text: 'has no blade venom left' });
  }
}

export const FITTINGS: Traits = {
  [VENOM]: {
    name: 'Blade venom',
    summary: `The blade’s hits have Damage D3, for its bearer’s first ${DOSES} fights with it in a battle.`,
    clashes: [VENOM],
    strike(strike, { body }) {
      if (strike.kind === 'melee' && strike.damage === 1 && timesSpent(body, DOSE) < DOSES) strike.damage = 'D3';
    },
  },
  exterminator: {
    name: EXTERMINATOR,
    summary: 'Once in a battle, the weapon fires as a flamer.',
    ...altering('exterminator', (weapon) => ({
      ...weapon,
      loads: [
        ...weapon.loads,
        {
          ...FLAME,
          name: EXTERMINATOR,
          kind: 'basic',
          family: 'flame',
          short: null,
          long: null,
          ammo: null,
          uses: 1,
          hits: 1,
          shots: 1,
          rapidFire: false,
          sustainedFire: null,
          recharges: false,
          separate: true,
          traits: ['flame'],
          without: weapon.traits,
        },
      ],
    })),
  },
  suspensor: {
    name: 'Suspensor',
    summary: 'The weapon weighs nothing: it can be fired after a walk, and is no burden in a fight. This is a ruling.',
    ...altering('suspensor', (weapon) => ({ ...weapon, traits: weapon.traits.filter((id) => !WEIGHTY.includes(id)) })),
  },
  'sleeve-blade': {
    name: 'Concealed blade',
    summary: 'With no other weapon to fight with, it strikes at Strength −1 in place of −2, and at −1 Initiative.',
    strike(strike) {
      if (strike.kind === 'melee' && !strike.weapon) strike.strength++;
    },
    fight(fight, _, context) {
      fight.revisions = [
        ...(fight.revisions ?? []),
        (attack, { role, own, rival, weapons }) => {
          if (!attack.fight || weapons.some(Boolean)) return attack;
          const lead = statsOf(context, own).i - 1 - statsOf(context, rival).i;
          const quicker = lead > 0 ? role : lead ? (role === ATTACKER ? TARGET : ATTACKER) : null;
          return { ...attack, fight: { ...attack.fight, contest: { ...attack.fight.contest, quicker } } };
        },
      ];
    },
  },
};
