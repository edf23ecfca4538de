// Guns that stop for a while: sustained fire that jams, and plasma that must recharge.

import type { Ability } from '../../../battle/abilities/ability';
import type { EventOf, Stall } from '../../../battle/events';
import { isStanding } from '../../../battle/queries/fighters';
import { armAt, gunsOf, templatesOf } from '../../../battle/queries/guns';
import { endDryWatch } from '../../../battle/systems/resolve';
import { passesTest, type Turn } from '../../../battle/turn';
import type { FighterId, Gun, World } from '../../../battle/world';
import { diceOf } from '../../../content/amount';
import type { Weapon } from '../../../content/items';
import { counted } from '../../../content/words';
import { plainThreshold, type Reading } from '../../../rules/roll';
import type { Traits } from '../../../traits/trait';
import { withWeapons } from '../../refitting';
import { profileOf } from './weaponTable';

const RUNS_ON = plainThreshold('Sustained Fire', 2);
const SHOTS_PER_DIE = 2;
const READINGS: Record<'pass' | 'fail', Reading> = {
  pass: { text: 'No jam', tone: 'safe' },
  fail: { text: 'Jam', tone: 'harm' },
};

const stallsOf = (world: World, id: FighterId, kind: Stall) =>
  (world.arms[id].stalls ?? []).flatMap(({ slot, stall }) => (stall === kind ? slot : []));

/** For the computer: a gun is worth most to one who has no other, and the dearer it is. */
export function worthOfMending(world: World, id: FighterId, slot: number) {
  if (world.round === world.terms.roundLimit) return 0;
  const others = [...gunsOf(world, id).map((gun) => gun.slot), ...templatesOf(world, id)];
  const best = Math.max(0, ...others.map((other) => armAt(world, id, other).cost));
  const { cost } = armAt(world, id, slot);
  return cost > best ? 0.15 + (cost - best) / 300 : 0.02;
}

/** Where the book gives no dice, one stands for about two of our shots. */
function withDice(weapon: Weapon): Weapon {
  const { id, sustainedFire } = weapon;
  const fixed = typeof sustainedFire === 'number' ? Math.ceil(sustainedFire / SHOTS_PER_DIE) : undefined;
  const dice = profileOf(id)?.sustainedDice ?? fixed;
  if (!dice) return weapon;
  return { ...weapon, sustainedFire: `${dice > 1 ? Math.min(9, dice) : ''}D3`, rapidFire: false };
}

function jamDiceOf(world: World, id: FighterId, { slot, mode }: Gun) {
  const { sustainedFire, traits } = armAt(world, id, slot);
  return mode === 'sustained' && sustainedFire && !traits.includes('one-in-a-million') ? diceOf(sustainedFire).dice : 0;
}

function stall(turn: Turn, { fighter, slot }: EventOf<'shot' | 'shotAt'>, kind: Stall, times: number) {
  turn.emit({ type: 'jammed', fighter, slot: armAt(turn.world, fighter, slot).supply, stall: kind, times });
  endDryWatch(turn, fighter);
}

/** A burst that is shared out is a shot at each target, and only the last of those counts. */
const endsAttack = ({ events }: Turn, shot: EventOf<'shot' | 'shotAt'>) =>
  shot.type === 'shotAt' ||
  !shot.share ||
  !events
    .slice(events.indexOf(shot) + 1)
    .some((next) => next.type === 'shot' && next.share && next.fighter === shot.fighter);

const clearJam: Ability = {
  takes: 'attack',
  quiet: true,
  aims: ({ world }, fighter) =>
    [...new Set(stallsOf(world, fighter, 'jammed'))].map((slot) => ({ at: world.position[fighter], slot })),
  words({ world }, { fighter, slot }) {
    const name = armAt(world, fighter, Number(slot)).name.toLowerCase();
    return { title: `Clear the ${name}`, text: `clears a jam from the ${name}` };
  },
  forecast({ world }, { fighter, slot }) {
    const more = stallsOf(world, fighter, 'jammed').filter((each) => each === slot).length - 1;
    return {
      chances: [{ name: 'to clear a jam', value: 1 }],
      notes: [more ? `That leaves ${counted(more, 'more jam')} to clear.` : 'It can fire again next round.'],
    };
  },
  worth: ({ world }, { fighter, slot }) => worthOfMending(world, fighter, Number(slot)),
  run: ({ emit }, { fighter, slot }) => emit({ type: 'reloaded', fighter, slot: Number(slot), stall: 'jammed' }),
};

export const JAMS: Traits = {
  'sustained-dice': {
    name: 'Sustained Fire dice',
    summary: 'Each die is D3 shots. After the burst, a D6 is rolled for each die, and every 1 is a jam.',
    inForce: 'bursts',
    refit: (kit) => withWeapons(kit, withDice),
    follows(turn, event) {
      if (event.type !== 'shot' || event.reaction === 'charge' || !endsAttack(turn, event)) return;
      const { fighter } = event;
      if (!isStanding(turn.world, fighter)) return;
      const roll = { purpose: 'ammo', dice: 1, threshold: RUNS_ON, words: 'checks for a jam' } as const;
      let jams = 0;
      for (let dice = jamDiceOf(turn.world, fighter, event); dice > 0; dice--)
        if (!passesTest(turn, fighter, roll, READINGS)) jams++;
      if (jams) stall(turn, event, 'jammed', jams);
    },
    caveat({ world }, fighter, gun) {
      const dice = jamDiceOf(world, fighter, gun);
      const clean = Array.from({ length: dice }).reduce<number>((chance) => (chance * 5) / 6, 1);
      return dice ? `${Math.round(100 * (1 - clean))}% to jam afterwards.` : undefined;
    },
  },
  'clearing-jams': {
    name: 'Clearing a jam',
    summary: 'A jammed gun cannot fire. Clearing each jam takes the place of an attack.',
    inForce: true,
    ability: clearJam,
  },
  'plasma-recharge': {
    name: 'Plasma recharge',
    summary:
      'After a shot at full power, a plasma weapon cannot fire until its bearer’s next activation is over. Low power needs no rest.',
    inForce: true,
    follows(turn, event) {
      const { world, emit } = turn;
      if (event.type === 'shot' || event.type === 'shotAt') {
        const { recharges, uses } = armAt(world, event.fighter, event.slot);
        // The end of the activation in which it fired does not count.
        const times = event.type === 'shot' && event.reaction ? 1 : 2;
        if (recharges && !uses && isStanding(world, event.fighter) && endsAttack(turn, event))
          stall(turn, event, 'recharging', times);
      }
      if (event.type !== 'activationEnded') return;
      const { fighter } = event;
      for (const slot of new Set(stallsOf(world, fighter, 'recharging'))) {
        emit({ type: 'reloaded', fighter, slot, stall: 'recharging' });
        if (stallsOf(world, fighter, 'recharging').includes(slot) || !isStanding(world, fighter)) continue;
        const text = `'s ${armAt(world, fighter, slot).name.toLowerCase()} has recharged`;
        emit({ type: 'befell', fighter, trait: 'plasma-recharge', text });
      }
    },
    caveat: ({ world }, fighter, { slot }) =>
      armAt(world, fighter, slot).recharges ? 'It must then recharge, and cannot fire next round.' : undefined,
  },
};
