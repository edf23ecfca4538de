// The initiative order, as a report gives it.
import type { BattleEvent } from '../../battle/events';
import { isOnBoard, nameOf } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';

/** Those whose roll for the present order is among these events. A copy lacks the later rolls of anyone out of sight. */
function rollersIn(events: readonly BattleEvent[]) {
  let rollers: FighterId[] = [];
  const latest: FighterId[] = [];
  for (const event of events) {
    if (event.type === 'rolled' && event.purpose === 'initiative') latest.push(event.fighter);
    if (event.type === 'orderSet' && latest.length) rollers = latest.splice(0);
    if (event.type === 'queued') rollers.push(...latest.splice(0));
  }
  return rollers;
}

/** Those who still have a turn, each with its initiative if that is known. `world` is the one after the events. */
export function orderText(world: World, events: readonly BattleEvent[], order: readonly FighterId[]) {
  const rollers = rollersIn(events);
  // Wild creatures' names end in numbers.
  const numbered = world.sides.some(({ wild }) => wild);
  const totalOf = (id: FighterId) => (numbered ? ` (${world.initiative[id]})` : ` ${world.initiative[id]}`);
  return order
    .filter((id) => isOnBoard(world, id) || world.unseen.includes(id))
    .map((id) => nameOf(world, id) + (rollers.includes(id) ? totalOf(id) : ''))
    .join(', ');
}
