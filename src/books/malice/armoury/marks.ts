// Being stunned, and being knocked down.
import type { BattleEvent } from '../../../battle/events';
import { isStanding, occupantOf } from '../../../battle/queries/fighters';
import { isFree } from '../../../battle/queries/movement';
import { ridersOf } from '../../../battle/riding/queries';
import { endWatch } from '../../../battle/systems/harm';
import type { Turn } from '../../../battle/turn';
import type { FighterId, World } from '../../../battle/world';
import { cellsInContact } from '../../../board/contact';
import { type Cell, NOWHERE, pieceAt, shifted, xOf, yOf } from '../../../board/terrain';
import { slowTo } from '../../../traits/marks';
import type { Traits } from '../../../traits/trait';

export const STUNNED = 'malice-stunned';
export const PRONE = 'malice-prone';

export const MARKS: Traits = {
  [STUNNED]: {
    name: 'Concussed',
    summary: 'It loses its next activation, cannot react, and fights at −1.',
    gained: 'is stunned',
    shed: 'comes round',
    verb: 'stun',
    lapses: ['felled'],
    activate: () => ({ cause: 'Concussed', pass: {}, fail: { sheds: STUNNED, idles: true } }),
    stride(stride) {
      stride.unable ??= 'stunned';
    },
    fight({ score }) {
      score.push({ label: 'Concussed', value: -1 });
    },
  },
  [PRONE]: {
    name: 'Knocked prone',
    summary: 'It spends its next move getting up, and fights at −1 until then.',
    gained: 'is knocked prone',
    shed: 'gets back up',
    lapses: ['activationEnd', 'felled'],
    stride: (stride) => slowTo(stride, 0),
    fight({ score }) {
      score.push({ label: 'Knocked prone', value: -1 });
    },
  },
};

/** The next cell away from `from`, if one could be thrown into it unharmed. */
function cellBehind(world: World, victim: FighterId, from: Cell) {
  const { terrain, position } = world;
  const here = position[victim];
  const [dx, dy] = [xOf, yOf].map((axis) => axis(terrain, here) - axis(terrain, from));
  const longer = Math.max(Math.abs(dx), Math.abs(dy), 1);
  const next = shifted(terrain, here, Math.round(dx / longer), Math.round(dy / longer));
  const isOpen =
    cellsInContact(terrain, here).includes(next) &&
    isFree(world, next, victim) &&
    pieceAt(terrain, next).id !== 'flames';
  return isOpen && occupantOf(world, next) === undefined ? next : undefined;
}

const isAttack = (event: BattleEvent) => event.type === 'shot' || event.type === 'fought' || event.type === 'caught';

/** A failed test against Knockdown throws its taker away from whoever else was in the attack. */
export function throwBack(turn: Turn, event: BattleEvent) {
  if (event.type !== 'rolled' || event.cause !== 'Knockdown' || event.verdict !== 'fail') return;
  const { world, events, emit } = turn;
  const { fighter } = event;
  const place = events.indexOf(event);
  const attack = events.slice(0, place).findLast(isAttack);
  const hasFallen = events.slice(place).some((each) => each.type === 'fell' && each.fighter === fighter);
  const isLoose = world.carrier[fighter] === null && !ridersOf(world, fighter).length && world.caged !== fighter;
  if (!attack || hasFallen || !isLoose || !isStanding(world, fighter)) return;
  endWatch(turn, fighter);
  const from = world.position[attack.fighter === fighter ? attack.target : attack.fighter];
  const to = from === NOWHERE ? undefined : cellBehind(world, fighter, from);
  if (to !== undefined) emit({ type: 'moved', fighter, path: [to], gait: 'hurled', cost: 0 });
}
