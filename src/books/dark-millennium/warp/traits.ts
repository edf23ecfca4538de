import type { BattleEvent } from '../../../battle/events';
import { bears, fightersWhere, isOnBoard } from '../../../battle/queries/fighters';
import { changeBody } from '../../../battle/systems/harm';
import type { Turn } from '../../../battle/turn';
import { marked, unmarked } from '../../../rules/body';
import type { Traits } from '../../../traits/trait';
import { AURAS, spreadAuras } from './auras';
import { endow } from './endowing';
import { freezeTime, GIFTS, senseLurkers } from './gifts';
import { ENTRANCED, HEXES, STIRRING } from './hexes';
import { jamIfJinxed } from './jinx';
import { PERILS } from './perils';
import { MAX_POWERS } from './psykers';

/** Those that can change who is near whom, or who stands. */
const SHIFTS: ReadonlySet<BattleEvent['type']> = new Set([
  'activated',
  'moved',
  'placed',
  'sprang',
  'fell',
  'alighted',
  'spotted',
  'bodyChanged',
  'left',
]);

function easeTrances(turn: Turn) {
  const { world } = turn;
  for (const id of fightersWhere(world, (each) => isOnBoard(world, each))) {
    const body = world.body[id];
    if (bears(world, id, ENTRANCED)) changeBody(turn, id, marked(unmarked(body, ENTRANCED), STIRRING));
    else if (bears(world, id, STIRRING)) changeBody(turn, id, unmarked(body, STIRRING));
  }
}

function follows(turn: Turn, event: BattleEvent) {
  if (event.type === 'rolled') return jamIfJinxed(turn, event);
  if (event.type === 'roundBegan' && event.round === 1) for (const id of turn.world.fighter.keys()) endow(turn, id);
  if (event.type === 'queued' && turn.world.round) endow(turn, event.fighter);
  if (event.type === 'roundEnded') easeTrances(turn);
  if (event.type === 'activated') freezeTime(turn, event.fighter);
  if (!SHIFTS.has(event.type)) return;
  spreadAuras(turn);
  senseLurkers(turn);
}

export const TRAITS: Traits = {
  'psychic-tests': {
    name: 'Psychic tests',
    summary:
      'A power takes the place of an attack, and needs 2D6 of Will Power or less. A 2 always passes, a 12 always fails, and both bring the perils of the warp.',
    inForce: true,
    follows,
  },
  'psychic-duel': {
    name: 'Psychic duel',
    summary:
      'The enemy psyker with the most powers dispels a power on a 4+: +1 for each power more than the caster has, and −1 for each fewer. A 1 always fails, and a 6 always succeeds.',
  },
  'chaos-psyker': {
    name: 'Chaos Psyker',
    summary: `As it takes the field it rolls a different power for each level, to at most ${MAX_POWERS}.`,
  },
  daemongift: {
    name: 'Daemongift',
    summary: 'As it takes the field it rolls a D10 for a gift of its gods. A 1 gives nothing.',
  },
  ...HEXES,
  ...AURAS,
  ...PERILS,
  ...GIFTS,
};
