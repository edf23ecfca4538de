import type { Cell } from '../../board/terrain';
import { board, drop, lift } from '../deeds/carrying';
import { type Deed, isWithinReach } from '../deeds/deed';
import { draw, free, getOut, search, take, wreck } from '../deeds/objectives';
import { door, smash } from '../deeds/scenery';
import { DEED_IDS, type DeedId } from '../events';
import { isEngaged, isOnBoard, nameOf, natureOf, occupantOf } from '../queries/fighters';
import { makeNoise, reveal } from '../stealth/alarm';
import { endActivation } from '../systems/turnOrder';
import { passesTest } from '../turn';
import type { FighterId, Table } from '../world';
import type { CommandOf, Handler, Refusal } from './command';
import { whyNotAct, whyNotFree, whyNotStoop } from './limits';
import { finishAttack } from './shooting';

const deedsById = (): Record<DeedId, Deed> => ({
  take,
  search,
  wreck,
  free,
  escape: getOut,
  board,
  lift,
  drop,
  door,
  smash,
  draw,
});
export const deedOf = (id: DeedId) => deedsById()[id];

/** Wherever the fighter is. */
export function whyNotAble(table: Table, id: FighterId, deed: DeedId): Refusal {
  const { world } = table;
  if (deedOf(deed).simple) return whyNotAct(world, id) ?? (isEngaged(world, id) ? whyNotFree(world, id) : undefined);
  if (natureOf(world, id).handless && deed !== 'smash') return `${nameOf(world, id)} has no hands.`;
  return whyNotStoop(world, id);
}

export const canReach = (table: Table, id: FighterId, deed: DeedId, at: Cell) =>
  deedOf(deed).reaches?.(table, id, at) ?? isWithinReach(table.world, id, at);

export const deed: Handler<'deed'> = {
  check(table, { fighter, deed, at }) {
    const refusal = whyNotAble(table, fighter, deed);
    if (refusal) return refusal;
    if (!deedOf(deed).places(table, fighter).includes(at)) return 'That cannot be done there.';
    return (
      deedOf(deed).check?.(table, fighter, at) ??
      (canReach(table, fighter, deed, at) ? undefined : `${nameOf(table.world, fighter)} cannot reach it from here.`)
    );
  },
  run(turn, { fighter, deed, at }) {
    const { world } = turn;
    const { test, weapon, quiet, run } = deedOf(deed);
    const [threshold, slot] = [test?.(turn, fighter, at), weapon?.(turn, fighter, at)];
    const lurker = deed === 'door' ? occupantOf(world, at) : undefined;
    if (lurker !== undefined) return reveal(turn, lurker);
    if (!quiet) makeNoise(turn, fighter, 'A noise');
    turn.emit({ type: 'deedBegan', fighter, deed, at, slot });
    if (!threshold || passesTest(turn, fighter, { purpose: 'deed', dice: 1, threshold })) run(turn, fighter, at, slot);
    if (!isOnBoard(world, fighter) || deed === 'board') endActivation(turn);
    else if (world.activation) finishAttack(turn, fighter);
  },
};

/** Every deed that the active fighter could do from where it is. */
export const deedsOpenTo = (
  table: Table,
  fighter: FighterId,
  among: readonly DeedId[] = DEED_IDS,
): CommandOf<'deed'>[] =>
  among
    .filter((id) => !whyNotAble(table, fighter, id))
    .flatMap((id) =>
      deedOf(id)
        .places(table, fighter)
        .filter((at) => canReach(table, fighter, id, at) && !deedOf(id).check?.(table, fighter, at))
        .map((at) => ({ type: 'deed', fighter, deed: id, at })),
    );
