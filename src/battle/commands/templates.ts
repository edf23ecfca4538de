import { cellName } from '../../board/cellNames';
import { cellsInContact } from '../../board/contact';
import { floorAt, pieceAt } from '../../board/terrain';
import { canHit } from '../../rules/steps/aim';
import { type Burst, isOutburst, lobOf } from '../queries/bursts';
import { isEngaged, nameOf, occupantOf } from '../queries/fighters';
import { armAt } from '../queries/guns';
import { manGun } from '../riding/seating';
import { launch, placeCharge } from '../systems/bursts';
import type { FighterId, Table } from '../world';
import type { Handler, Refusal } from './command';
import { hold, whyNotStoop } from './limits';
import { finishAttack, gripToFire, whyNotFire, whyNotReach } from './shooting';

export function whyNotUnleash(table: Table, id: FighterId, slot: number): Refusal {
  const refusal = whyNotFire(table, id, { slot, mode: 'single' });
  if (refusal) return refusal;
  const { name, template, fuse } = armAt(table.world, id, slot);
  if (!template) return `The ${name.toLowerCase()} must be aimed at a fighter.`;
  if (fuse) return whyNotStoop(table.world, id);
}

export function whyNotAimAt(table: Table, burst: Burst): Refusal {
  const { world } = table;
  const { terrain, position } = world;
  const { fighter, slot, at } = burst;
  const { template, fuse } = armAt(world, fighter, slot);
  const here = position[fighter];
  if (at >= terrain.floors.length) return 'That is off the board.';
  if (isOutburst(world, burst)) return at === here ? undefined : 'It bursts around its user.';
  if (fuse)
    return at === here || cellsInContact(terrain, here).includes(at)
      ? undefined
      : 'A charge is placed within arm’s reach.';
  const occupant = occupantOf(world, at);
  if (occupant !== undefined && isEngaged(world, occupant))
    return `${nameOf(world, occupant)} is in a melee, and nobody shoots into one.`;
  if (template?.shape === 'cone') return at === here ? 'Point the flame at another cell.' : undefined;
  if (floorAt(terrain, at).id === 'air' || pieceAt(terrain, at).blocksSight)
    return 'A blast must be aimed at open ground.';
  const aim = lobOf(table, burst);
  if (!aim) return `${nameOf(world, fighter)} cannot see ${cellName(terrain, at)}.`;
  return (
    whyNotReach(table, fighter, slot, at) ??
    (canHit(aim) ? undefined : `It would need ${aim.hit.need}, and cannot hit.`)
  );
}

export const shootAt: Handler<'shootAt'> = {
  check: (table, command) => whyNotUnleash(table, command.fighter, command.slot) ?? whyNotAimAt(table, command),
  run(turn, { fighter, slot, at }) {
    hold(turn, fighter, gripToFire(turn.world, fighter, { slot, mode: 'single' }));
    manGun(turn, fighter, slot);
    (armAt(turn.world, fighter, slot).fuse ? placeCharge : launch)(turn, { fighter, slot, at });
    finishAttack(turn, fighter);
  },
};
