import { refusalOf } from '../../battle/commands/handlers';
import { activationOf } from '../../battle/commands/limits';
import { inContact, isVehicle, nameOf } from '../../battle/queries/fighters';
import { isTouch } from '../../battle/queries/guns';
import type { FighterId, Table } from '../../battle/world';
import { cellsInContact } from '../../board/contact';
import { armsOf } from '../../content/arms';
import { shotOffer } from '../../present/guide/proposals/shotProposals';
import type { Deed } from '../order';
import { type Act, imagine, type Ways } from './act';
import { waysToAttack } from './attacks';
import { moveAlong, movesOpen } from './moves';
import { targetsOf } from './targets';

function blowAt(table: Table, target: FighterId): Ways {
  const { world } = table;
  const { fighter } = activationOf(world);
  const slot = armsOf(world.fighter[fighter]).findIndex(isTouch);
  const order = { type: 'shoot', fighter, target, slot, mode: 'single' } as const;
  if (slot < 0) return `${nameOf(world, fighter)} has no ram.`;
  return (
    refusalOf(table, order) ?? [[{ order, hurt: shotOffer(table, order).hurt, text: `Ram ${nameOf(world, target)}` }]]
  );
}

/** With the drive up to its victim. Whatever has legs charges. */
export function waysToRam(table: Table, deed: Deed): Ways {
  const { world } = table;
  const { fighter } = activationOf(world);
  if (!isVehicle(world, fighter)) return waysToAttack(table, { ...deed, verb: 'charge' });
  const targets = targetsOf(world, fighter, deed);
  if (typeof targets === 'string') return targets;
  const drives = movesOpen(table, 'most').sort((a, b) => a.cost - b.cost);
  let refusal: string | undefined;
  for (const target of targets) {
    const beside = cellsInContact(world.terrain, world.position[target]);
    const runUps: Act[][] = drives.flatMap((route) => (beside.includes(route.cell) ? [[moveAlong(table, route)]] : []));
    for (const runUp of inContact(world, fighter, target) ? [[], ...runUps] : runUps) {
      const there = runUp.reduce(imagine, table);
      const ways = there.world.activation ? blowAt(there, target) : undefined;
      if (typeof ways === 'object') return [...ways].map((acts) => [...runUp, ...acts]);
      refusal ??= ways;
    }
  }
  return refusal ?? `${nameOf(world, targets[0])} is too far off for ${nameOf(world, fighter)} to ram.`;
}
