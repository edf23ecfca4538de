// Rounds are counted out of a magazine, in place of ammo rolls.

import type { Ability, Use } from '../../../battle/abilities/ability';
import type { EventOf } from '../../../battle/events';
import { nameOf } from '../../../battle/queries/fighters';
import { armAt, roundsLeft, stallOf } from '../../../battle/queries/guns';
import { noteSpent } from '../../../battle/systems/harm';
import { endDryWatch } from '../../../battle/systems/resolve';
import type { Turn } from '../../../battle/turn';
import type { FighterId, World } from '../../../battle/world';
import { armsOf, isNatural } from '../../../content/arms';
import { ALWAYS_RUNS_OUT, type Load, type Weapon } from '../../../content/items';
import { counted } from '../../../content/words';
import { spareKey } from '../../../rules/attack/planAmmo';
import { timesSpent } from '../../../rules/body';
import type { Traits } from '../../../traits/trait';
import { withWeapons } from '../../refitting';
import { worthOfMending } from './jams';
import { profileOf } from './weaponTable';

/** For a gun that the book does not list, by its ammo roll from 2+ to 6+. */
const CLIPS_BY_ROLL = [60, 30, 20, 15, 10];
const SPECIAL_CLIPS = new Map(Object.entries({ 'Hot-shot power pack': 60, 'Bolt shells': 4, 'Hot shot shells': 4 }));

/** Launchers, creatures' weapons and whatever may blow up keep their own ways of running out. */
export function clipOf(weapon: Weapon) {
  const { id, ammo, clip, uses, traits } = weapon;
  if (clip) return clip;
  if (isNatural(weapon) || ammo === ALWAYS_RUNS_OUT || traits.includes('explodes')) return;
  return profileOf(id)?.clip ?? (ammo && !uses ? CLIPS_BY_ROLL[ammo - 2] : undefined);
}

function loadCounted(weapon: Weapon, load: Load): Load {
  if (load.traits.includes('explodes')) return { ammo: weapon.ammo, ...load };
  const clip = SPECIAL_CLIPS.get(load.name);
  if (clip) return { ...load, clip, ammo: null, separate: true };
  return load.ammo ? { ...load, ammo: null } : load;
}

function withClip(weapon: Weapon): Weapon {
  const clip = clipOf(weapon);
  if (!clip) return weapon;
  return { ...weapon, clip, ammo: null, uses: null, loads: weapon.loads.map((load) => loadCounted(weapon, load)) };
}

/** One for each roll to hit that it made. */
function roundsFired({ events, world }: Turn, shot: EventOf<'shot' | 'shotAt'>) {
  let rounds = 0;
  for (const event of events.slice(events.indexOf(shot) + 1)) {
    if (event.type === 'shot' || event.type === 'shotAt') break;
    if (event.type === 'rolled' && event.purpose === 'hit' && ['hit', 'miss'].includes(event.verdict)) rounds++;
  }
  return Math.max(1, rounds) * (armAt(world, shot.fighter, shot.slot).traits.includes('twin-linked') ? 2 : 1);
}

function sparesOf(world: World, id: FighterId, slot: number) {
  const { host, traits } = armAt(world, id, slot);
  const used = timesSpent(world.body[id], spareKey(host));
  return 1 + traits.filter((trait) => trait === 'extra-ammo').length - used;
}

const gunOf = (world: World, { fighter, slot }: Use) => armAt(world, fighter, Number(slot));

const reload: Ability = {
  takes: 'attack',
  quiet: true,
  aims: ({ world }, fighter) =>
    armsOf(world.fighter[fighter]).flatMap(({ clip, supply, host }, slot) =>
      clip &&
      supply === slot &&
      Number(roundsLeft(world, fighter, slot)) <= clip / 2 &&
      world.arms[fighter].lost.every((loss) => loss.slot !== host)
        ? { at: world.position[fighter], slot }
        : [],
    ),
  check({ world }, use) {
    const { fighter } = use;
    const { name, supply } = gunOf(world, use);
    if (sparesOf(world, fighter, supply) < 1) return `${nameOf(world, fighter)} has no spare magazine.`;
    if (stallOf(world, fighter, supply) === 'jammed') return `The ${name.toLowerCase()} must be cleared first.`;
  },
  words({ world }, use) {
    const name = gunOf(world, use).name.toLowerCase();
    return { title: `Reload the ${name}`, text: `reloads the ${name}` };
  },
  forecast({ world }, use) {
    const { clip, supply } = gunOf(world, use);
    return {
      chances: [{ name: `to load ${counted(Number(clip), 'round')}`, value: 1 }],
      notes: [`It has ${counted(sparesOf(world, use.fighter, supply), 'spare magazine')}.`],
    };
  },
  worth: ({ world }, { fighter, slot }) =>
    roundsLeft(world, fighter, Number(slot)) ? 0 : worthOfMending(world, fighter, Number(slot)),
  run(turn, use) {
    const { fighter } = use;
    const { host, supply } = gunOf(turn.world, use);
    turn.emit({ type: 'reloaded', fighter, slot: supply });
    noteSpent(turn, fighter, spareKey(host));
  },
};

export const AMMUNITION: Traits = {
  'counted-rounds': {
    name: 'Counted ammunition',
    summary:
      'Each shot takes a round from the magazine, and there is no ammo roll. A gun has one spare magazine, and one more for each Extra ammo. Reloading takes the place of an attack.',
    inForce: 'ammunition',
    calls: { abilityUsed: 'Reloads', befell: 'Empty' },
    rewords: {
      Ammo: 'Each shot takes a round from the magazine. Only a weapon that has none makes ammo rolls.',
      'Hot-shot power pack': `+1 Strength, from a magazine of its own with ${SPECIAL_CLIPS.get('Hot-shot power pack')} shots.`,
      'One in a million':
        'It never explodes, and passes any ammo roll; a launcher passes on 4+. A magazine empties as usual.',
      'Auto repairer':
        'In a gang with a heavy weapon to tend, everyone ignores a failed ammo roll on a 4+. Magazines empty as usual. In a campaign it recharges las weapons.',
      'Extra ammo': 'One more spare magazine. For a weapon that has none, it re-rolls one failed ammo roll.',
    },
    refit: (kit) => withWeapons(kit, withClip),
    follows(turn, event) {
      if (event.type !== 'shot' && event.type !== 'shotAt') return;
      const { world } = turn;
      const { fighter } = event;
      const { supply, name } = armAt(world, fighter, event.slot);
      const loaded = roundsLeft(world, fighter, supply);
      if (!loaded) return;
      const rounds = Math.min(loaded, roundsFired(turn, event));
      turn.emit({ type: 'expended', fighter, slot: supply, rounds, left: loaded - rounds });
      if (rounds < loaded) return;
      turn.emit({ type: 'befell', fighter, trait: 'counted-rounds', text: `'s ${name.toLowerCase()} is empty` });
      endDryWatch(turn, fighter);
    },
    caveat({ world }, fighter, { slot }) {
      const left = roundsLeft(world, fighter, slot);
      return left && left <= 6 ? `Only ${counted(left, 'round')} left in the magazine.` : undefined;
    },
    ability: reload,
  },
};
