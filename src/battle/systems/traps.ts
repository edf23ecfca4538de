import type { Route } from '../../board/paths';
import { traitsOf } from '../queries/fighters';
import { burstOf, isSameTrap, trapsOn } from '../queries/traps';
import { openSteps } from '../queries/watches';
import type { Turn } from '../turn';
import type { FighterId, Trap } from '../world';
import { catchAll, goOff } from './bursts';

export function setOff(turn: Turn, trap: Trap) {
  if (!turn.world.traps.some((each) => isSameTrap(each, trap))) return;
  turn.emit({ type: 'trapGone', fighter: trap.fighter, at: trap.at });
  goOff(turn, burstOf(trap), 'timed');
  catchAll(turn, burstOf(trap));
}

export const uncover = ({ emit }: Turn, trap: Trap) => emit({ type: 'trapSet', ...trap, hidden: false });

/** A mover may notice a hidden trap a step before it, and stop there. */
export const trapIncidents = (turn: Turn, id: FighterId, route: Route, running: boolean) =>
  trapsOn(turn.world, id, route).flatMap(({ trap, step }) => {
    const open = openSteps(turn.world, id, route);
    const notice = () => {
      const noticed = traitsOf(turn, id).some((hooks) => hooks.notices?.(turn, id, trap, running));
      if (noticed) uncover(turn, trap);
      return noticed;
    };
    const before = open.findLast(({ cost }) => cost < step.cost) ?? { ...route, cost: 0 };
    return [
      ...(trap.hidden ? [{ step: before, happen: notice }] : []),
      { step: open.find(({ cost }) => cost >= step.cost) ?? route, happen: () => setOff(turn, trap) },
    ];
  });
