// Explosives that wait on the board for somebody to come.
import { type Route, stepsOf } from '../../board/paths';
import type { Cell } from '../../board/terrain';
import type { FighterId, Trap, World } from '../world';
import type { Burst } from './bursts';
import { natureOf, teamOf } from './fighters';

export const isSameTrap = (a: Pick<Trap, 'fighter' | 'at'>, b: Pick<Trap, 'fighter' | 'at'>) =>
  a.fighter === b.fighter && a.at === b.at;

export const burstOf = ({ fighter, slot, at, towards }: Trap): Burst =>
  towards === undefined ? { fighter, slot, at } : { fighter, slot, at: towards, from: at };

export const isHiddenFrom = (world: World, team: number | null, trap: Trap) =>
  trap.hidden && teamOf(world, trap.fighter) !== team;

/** Whether the fighter's kit lets it hide something on the board. It stays so, or running out would tell. */
export const hidesTraps = (world: World, id: FighterId) =>
  world.fighter[id].weapons.some(({ tags }) => tags.includes('concealable'));

/** Those that the fighter would set off. A side knows where to tread among its own. */
export const trapsFor = (world: World, id: FighterId) =>
  world.traps.filter(
    ({ fighter, underfoot }) =>
      teamOf(world, fighter) !== teamOf(world, id) && !(underfoot && natureOf(world, id).moves === 'flies'),
  );

export const trappedCells = (world: World, id: FighterId): Cell[] =>
  trapsFor(world, id).flatMap(({ cells, hidden }) => (hidden ? [] : cells));

/** Each with the first step that would set it off. A tunneller meets only those where it comes up. */
export function trapsOn(world: World, id: FighterId, route: Route) {
  const steps = !world.traps.length ? [] : natureOf(world, id).moves === 'tunnels' ? [route] : stepsOf(route);
  return trapsFor(world, id).flatMap((trap) => {
    const step = steps.find(({ cell }) => trap.cells.includes(cell));
    return step ? { trap, step } : [];
  });
}
