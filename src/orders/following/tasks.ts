// The ways to do something by hand, each with the walk that it may need.
import { deedOf, whyNotAble } from '../../battle/commands/deeds';
import { refusalOf } from '../../battle/commands/handlers';
import { activationOf } from '../../battle/commands/limits';
import type { DeedId } from '../../battle/events';
import { isOnBoard, nameOf } from '../../battle/queries/fighters';
import { mountOf } from '../../battle/riding/queries';
import { lootOf } from '../../battle/scenario/goals';
import type { FighterId, Table, World } from '../../battle/world';
import { type Cell, pieceAt } from '../../board/terrain';
import { deedTitle } from '../../present/deeds';
import type { Deed, Task } from '../order';
import { type Act, imagine, type Ways } from './act';
import { moveAlong, movesOpen, waysToMove } from './moves';
import { absenceOf } from './targets';
import { cellsOf, nearestFirst } from './things';

type Errand = Deed & { verb: Task };

const MOST_PLACES = 4;

/** The engine's deeds that each could be, and what is said when there is nothing to do it to. */
const TASK_DEEDS: Record<Task, [DeedId[], lack: string]> = {
  take: [['take'], 'no loot there to take'],
  search: [['search'], 'no cache there to search'],
  smash: [['wreck', 'smash'], 'nothing there that its weapons can break'],
  free: [['free'], 'nobody to set free'],
  board: [['board'], 'no such mount to board'],
  carry: [['lift'], 'no such fallen friend to carry'],
  drop: [['drop'], 'nothing to put down'],
  open: [['door'], 'no shut door there to open'],
  shut: [['door'], 'no open door there to shut'],
  escape: [['escape'], 'no way out'],
  leave: [['escape'], 'no way out'],
};

function isDone(world: World, fighter: FighterId, { verb, target }: Errand) {
  if (verb === 'take') return lootOf(world, fighter) >= 0;
  if (verb === 'carry') return typeof target === 'number' && world.carrier[target] === fighter;
  const mount = mountOf(world, fighter);
  return verb === 'board' && mount !== undefined && (typeof target !== 'number' || target === mount);
}

function isMeant(world: World, fighter: FighterId, { verb, target, cell, thing }: Errand): (at: Cell) => boolean {
  const named = cell ?? (typeof target === 'number' ? world.position[target] : undefined);
  const among = new Set(named === undefined ? thing && cellsOf(world, fighter, thing) : [named]);
  const anywhere = verb === 'drop' || (named === undefined && !thing);
  const piece = verb === 'open' ? 'door' : verb === 'shut' ? 'doorway' : undefined;
  return (at) => (anywhere || among.has(at)) && (!piece || pieceAt(world.terrain, at).id === piece);
}

function waysAtHand(table: Table, errand: Errand): Ways {
  const { world } = table;
  const { fighter } = activationOf(world);
  const [deeds, lack] = TASK_DEEDS[errand.verb];
  const wanted = isMeant(world, fighter, errand);
  const orders = deeds.flatMap((deed) =>
    nearestFirst(world, fighter, deedOf(deed).places(table, fighter).filter(wanted))
      .slice(0, MOST_PLACES)
      .map((at) => ({ type: 'deed', fighter, deed, at }) as const),
  );
  if (!orders.length) return whyNotAble(table, fighter, deeds[0]) ?? `${nameOf(world, fighter)} has ${lack}.`;
  const walks = movesOpen(table, 'walk').sort((a, b) => a.cost - b.cost);
  for (const order of orders) {
    const act: Act = { order, text: deedTitle(world, order) };
    if (!refusalOf(table, order)) return [[act]];
    for (const route of walks) {
      const walk = moveAlong(table, route);
      const there = imagine(table, walk);
      if (there.world.activation && !refusalOf(there, order)) return [[walk, act]];
    }
  }
  return refusalOf(table, orders[0]) as string;
}

/** A rider who cannot leave the board from its seat gets down. Anyone else makes for the way out. */
function waysOut(table: Table, errand: Errand): Ways {
  const { world } = table;
  const { fighter } = activationOf(world);
  const aboard = mountOf(world, fighter) !== undefined;
  const ways = waysAtHand(table, errand);
  if (typeof ways !== 'string' && !(aboard && [...ways][0].length > 1)) return ways;
  if (aboard) return errand.verb === 'leave' ? waysToMove(table, { verb: 'alight' }) : [[]];
  if (cellsOf(world, fighter, 'exit').length) return waysToMove(table, { verb: 'move', thing: 'exit' });
  return `${nameOf(world, fighter)} has no way out to make for. Write “withdraw” to leave the battle.`;
}

export function waysToHandle(table: Table, errand: Errand): Ways {
  const { world } = table;
  const { verb, target } = errand;
  if (isDone(world, activationOf(world).fighter, errand)) return [[]];
  if (typeof target === 'number' && !isOnBoard(world, target)) return absenceOf(world, target);
  return verb === 'escape' || verb === 'leave' ? waysOut(table, errand) : waysAtHand(table, errand);
}
