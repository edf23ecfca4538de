// The two powers that last for as long as their psyker stands. Whoever is under one bears its mark.

import {
  bears,
  fightersWhere,
  isEngaged,
  isOnBoard,
  isStanding,
  isVehicle,
  nameOf,
  standingEnemiesOf,
  teamOf,
} from '../../../battle/queries/fighters';
import { changeBody, giveMark } from '../../../battle/systems/harm';
import type { Turn } from '../../../battle/turn';
import type { FighterId, World } from '../../../battle/world';
import { distance } from '../../../board/terrain';
import { marked, unmarked } from '../../../rules/body';
import { sum } from '../../../rules/dice';
import type { Trait, Traits } from '../../../traits/trait';
import { casting } from './casting';
import type { PowerId } from './psykers';

const DECAY_REACH = 6;
/** The computer's price for an attack, gained or lost by one who is in a melee, near one, or far from one. */
const ATTACK_WORTH = { engaged: 0.14, near: 0.08, far: 0.03 };
/** And for whoever may come under it later. */
const LASTING_WORTH = 0.1;
const CHARGING_RANGE = 12;

interface Aura {
  id: PowerId;
  name: string;
  summary: string;
  text: string;
  /** The marks of the psyker, and of those under it. */
  kept: string;
  felt: string;
  reaches(world: World, psyker: FighterId, other: FighterId): boolean;
}

const gapOf = ({ terrain, position }: World, a: FighterId, b: FighterId) => distance(terrain, position[a], position[b]);

const LUST: Aura = {
  id: 'battle-lust',
  name: 'Battle-lust',
  summary: 'While the psyker stands, everyone else on its side has +1 Attack.',
  text: 'fills the gang with battle-lust',
  kept: 'inciting',
  felt: 'lusting',
  reaches: (world, psyker, other) => world.side[psyker] === world.side[other],
};
const DECAY: Aura = {
  id: 'aura-of-decay',
  name: 'Aura of Decay',
  summary: `While the psyker stands, enemies within ${DECAY_REACH} cells lose an attack.`,
  text: 'breathes out an aura of decay',
  kept: 'festering',
  felt: 'decaying',
  reaches: (world, psyker, other) =>
    teamOf(world, psyker) !== teamOf(world, other) && gapOf(world, psyker, other) <= DECAY_REACH,
};

const under = (world: World, { reaches }: Aura, psyker: FighterId) =>
  fightersWhere(
    world,
    (id) =>
      id !== psyker &&
      isStanding(world, id) &&
      !isVehicle(world, id) &&
      (teamOf(world, id) === teamOf(world, psyker) || !world.hidden.includes(id)) &&
      reaches(world, psyker, id),
  );

function spread(turn: Turn, aura: Aura) {
  const { world } = turn;
  const { kept, felt } = aura;
  if (!world.body.some(({ marks }) => marks.includes(kept) || marks.includes(felt))) return;
  const sources = fightersWhere(world, (id) => bears(world, id, kept) && isStanding(world, id));
  const reached = sources.flatMap((psyker) => under(world, aura, psyker));
  for (const id of fightersWhere(world, (each) => isOnBoard(world, each)))
    if (reached.includes(id) !== bears(world, id, felt))
      changeBody(turn, id, (reached.includes(id) ? marked : unmarked)(world.body[id], felt));
}

export function spreadAuras(turn: Turn) {
  spread(turn, LUST);
  spread(turn, DECAY);
}

function attackWorth(world: World, id: FighterId) {
  if (isEngaged(world, id)) return ATTACK_WORTH.engaged;
  const isNear = standingEnemiesOf(world, id).some((enemy) => gapOf(world, id, enemy) <= CHARGING_RANGE);
  return isNear ? ATTACK_WORTH.near : ATTACK_WORTH.far;
}

function sustained(aura: Aura): Trait {
  const { id, name, summary, text, kept, felt } = aura;
  const fresh = (world: World, psyker: FighterId) =>
    under(world, aura, psyker).filter((each) => !bears(world, each, felt));
  const ability = casting(name, {
    check: ({ world }, psyker) =>
      bears(world, psyker, kept) ? `${nameOf(world, psyker)} is already keeping up ${name}.` : undefined,
    forecast({ world }, psyker) {
      const reached = fresh(world, psyker);
      return {
        cells: reached.map((each) => world.position[each]),
        notes: [`From here it would take hold of ${reached.length || 'nobody new'}.`],
      };
    },
    worth: ({ world }, psyker) => LASTING_WORTH + sum(fresh(world, psyker).map((each) => attackWorth(world, each))),
    run(turn, psyker) {
      turn.emit({ type: 'befell', fighter: psyker, trait: id, text });
      giveMark(turn, psyker, kept);
      spread(turn, aura);
    },
  });
  return { name, summary, ability };
}

export const AURAS: Traits = {
  [LUST.id]: sustained(LUST),
  [LUST.kept]: { name: 'Inciting', summary: 'It keeps up Battle-lust until it falls.', lapses: ['felled'] },
  [LUST.felt]: {
    name: 'Bloodthirsty',
    summary: '+1 Attack, from a psyker’s Battle-lust.',
    stats(stats) {
      stats.a++;
    },
  },
  [DECAY.id]: sustained(DECAY),
  [DECAY.kept]: { name: 'Festering', summary: 'It keeps up an Aura of Decay until it falls.', lapses: ['felled'] },
  [DECAY.felt]: {
    name: 'Decaying',
    summary: 'In an Aura of Decay it has one attack die fewer or, with only one Attack, −1 to its score.',
    fight({ attacks, dice, score }) {
      (attacks > 1 ? dice : score).push({ label: DECAY.name, value: -1 });
    },
  },
};
