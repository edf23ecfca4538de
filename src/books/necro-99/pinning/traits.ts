// A hit or a near miss sends a fighter into the dirt, and getting up costs its next move.

import type { BattleEvent } from '../../../battle/events';
import { bears, fightersWhere, isEngaged, isOnBoard } from '../../../battle/queries/fighters';
import { isTouch } from '../../../battle/queries/guns';
import { changeBody, endWatch, shedMark } from '../../../battle/systems/harm';
import { endActivation } from '../../../battle/systems/turnOrder';
import type { Turn } from '../../../battle/turn';
import type { FighterId } from '../../../battle/world';
import type { Arm } from '../../../content/arms';
import { marked, unmarked } from '../../../rules/body';
import type { Trait, Traits } from '../../../traits/trait';
import { isThrown } from '../granting';
import { PINNED, pinning, RISING } from './pinned';

function marginOf(weapon: Arm) {
  if (isThrown(weapon)) return 0;
  return weapon.traits.includes('thunderous') || weapon.traits.includes('automatic') ? 2 : 1;
}

const grounded = (state: string): Pick<Trait, 'stride' | 'brace' | 'shoot'> => ({
  stride(stride) {
    stride.run = 0;
    // This is what getting up spends: enough to count as a move, and too little for a run-up.
    stride.keeps = 1;
    stride.noCharge = state;
  },
  brace(stance) {
    stance.slow = true;
    if (stance.stationary || stance.weapon.kind === 'heavy') stance.barred = `is ${state}`;
  },
});

const isPinned = ({ world }: Turn, id: FighterId) => isOnBoard(world, id) && bears(world, id, PINNED);

function getUp(turn: Turn, id: FighterId) {
  const up = unmarked(turn.world.body[id], PINNED);
  if (turn.world.activation?.fighter !== id) return changeBody(turn, id, up);
  turn.emit({ type: 'abilityUsed', fighter: id, trait: RISING, text: 'spends a move on getting up', takes: 'move' });
  changeBody(turn, id, marked(up, RISING));
}

function follows(turn: Turn, event: BattleEvent) {
  const { world } = turn;
  if (event.type === 'activated' && isPinned(turn, event.fighter)) getUp(turn, event.fighter);
  if (event.type === 'bodyChanged' && event.body.marks.includes(PINNED) && isPinned(turn, event.fighter)) {
    endWatch(turn, event.fighter);
    if (world.activation?.fighter === event.fighter) endActivation(turn);
  }
  if (event.type === 'fought' || event.type === 'carried')
    for (const id of fightersWhere(world, (each) => isPinned(turn, each)))
      if (isEngaged(world, id) || world.carrier[id] !== null) shedMark(turn, id, PINNED);
}

export const TRAITS: Traits = {
  pinning: {
    name: 'Pinning',
    summary:
      'A shot that hits, or misses by 1, pins a target who is left standing. A template also pins those within 1 cell of its edge, and those whom a wall shelters from it.',
    inForce: true,
    shoot(shot) {
      const { weapon, reaction } = shot;
      if (weapon.strength !== null && reaction !== 'charge' && !isTouch(weapon))
        shot.suppression = pinning(marginOf(weapon));
    },
    follows,
  },
  [PINNED]: {
    name: 'Pinned',
    summary:
      'It loses any watch, and cannot fire at a charger. Getting up takes its next move: it may then shoot, but not with a heavy weapon.',
    gained: 'is pinned',
    shed: 'is back on its feet',
    verb: 'pin',
    lapses: ['felled'],
    ...grounded('pinned'),
  },
  [RISING]: {
    name: 'Getting up',
    summary: 'It has spent its move on getting up. It may shoot, but not with a weapon that must be braced.',
    lapses: ['activationEnd', 'felled'],
    ...grounded('getting up'),
  },
};
