import { type Cell, distance } from '../../board/terrain';
import { isHandWeapon, isNatural } from '../../content/arms';
import { fireModesOf, partnerOf } from '../../rules/attack/fireModes';
import { canHit } from '../../rules/steps/aim';
import { gripFor } from '../grips';
import { freeHitOn, mayShootInto, opportunistsOn } from '../queries/crossfire';
import {
  combatantOf,
  engagedWith,
  isEngaged,
  isOnBoard,
  isStanding,
  nameOf,
  natureOf,
  strideOf,
} from '../queries/fighters';
import { armAt, isInArc, isInReach, isTouch, maxRangeOf, reacts, stallOf, stanceOf } from '../queries/guns';
import { aimAt, BURST_SPREAD, hasMoved, hasRun, mostTargets, shotSituation } from '../queries/shots';
import { lineBetween } from '../queries/sight';
import { freeGunnerOf } from '../riding/queries';
import { manGun } from '../riding/seating';
import { suffer } from '../systems/resolve';
import { fire, fireAmong } from '../systems/shooting';
import { endActivation } from '../systems/turnOrder';
import type { Turn } from '../turn';
import type { FighterId, Gun, Table, World } from '../world';
import type { CommandOf, Handler, Refusal } from './command';
import { activationOf, hold, whyNotAct, whyNotEnemy, whyNotFree, whyNotFresh, whyNotHold } from './limits';

/** Firing a stowed weapon draws it. */
export function gripToFire(world: World, id: FighterId, { slot, mode }: Gun) {
  const { held, jammed } = world.arms[id];
  const { weapons } = world.fighter[id];
  const { host } = armAt(world, id, slot);
  const partner = mode === 'paired' ? partnerOf(combatantOf(world, id), slot) : undefined;
  if (partner !== undefined) return [host, armAt(world, id, partner).host].sort((a, b) => a - b);
  return held.includes(host) || !isHandWeapon(weapons[host]) ? held : gripFor(weapons, host, jammed);
}

function firesFromMelee(table: Table, id: FighterId, slot: number) {
  const { world } = table;
  if (!world.terms.rules || activationOf(world).stride.unable || !armAt(world, id, slot)) return false;
  return Boolean(stanceOf(table, id, slot).inMelee);
}

export function whyNotFire(table: Table, id: FighterId, gun: Gun): Refusal {
  const { world } = table;
  const { slot, mode } = gun;
  const hindrance = whyNotFree(world, id);
  const refusal = whyNotAct(world, id) ?? (hindrance && !firesFromMelee(table, id, slot) ? hindrance : undefined);
  if (refusal) return refusal;
  const arm = armAt(world, id, slot);
  if (!arm || !fireModesOf(arm).includes(mode)) return `${nameOf(world, id)} has no weapon that fires that way.`;
  const weapon = `The ${arm.name.toLowerCase()}`;
  if (world.arms[id].jammed.includes(arm.supply))
    return `${weapon} is ${stallOf(world, id, arm.supply) ?? 'out of ammunition'}.`;
  if (mode === 'paired' && partnerOf(combatantOf(world, id), slot) === undefined)
    return 'There is no second loaded pistol.';
  const { barred, stationary, firesOnTheRun, needsRunUp } = stanceOf(table, id, slot);
  if (barred) return `${nameOf(world, id)} ${barred}, and cannot fire ${weapon.toLowerCase()}.`;
  if (needsRunUp && !activationOf(world).spent) return `${nameOf(world, id)} must first drive up to its target.`;
  if (natureOf(world, id).seats && !isNatural(arm) && freeGunnerOf(world, id) === undefined)
    return `${weapon} has nobody free to fire it.`;
  if (hasMoved(world, id) && stationary) return `${weapon} cannot be fired after moving.`;
  if (hasRun(world, id) && !firesOnTheRun) return `${weapon} cannot be fired after running.`;
  return whyNotHold(world, id, gripToFire(world, id, gun));
}

export function whyNotAim(table: Table, id: FighterId, target: FighterId): Refusal {
  const { world } = table;
  const refusal = whyNotEnemy(world, id, target);
  if (refusal) return refusal;
  if (!lineBetween(table, id, target)) return `${nameOf(world, id)} cannot see ${nameOf(world, target)}.`;
  if (isEngaged(world, target) && !mayShootInto(table, id, target))
    return `${nameOf(world, target)} is in a melee, and nobody shoots into one.`;
}

export const whyNotReach = (table: Table, id: FighterId, slot: number, cell: Cell): Refusal =>
  isInReach(table, id, slot, cell)
    ? undefined
    : isTouch(armAt(table.world, id, slot))
      ? `${nameOf(table.world, id)} must first get next to it.`
      : isInArc(table, id, slot, cell)
        ? `The ${armAt(table.world, id, slot).name.toLowerCase()} reaches only ${maxRangeOf(table, id, slot)} cells.`
        : `That is outside the arc of the ${armAt(table.world, id, slot).name.toLowerCase()}.`;

function whyNotHit(table: Table, command: CommandOf<'shoot'>, target: FighterId): Refusal {
  const { fighter, slot } = command;
  const refusal = whyNotAim(table, fighter, target) ?? whyNotReach(table, fighter, slot, table.world.position[target]);
  if (refusal) return refusal;
  if (engagedWith(table.world, fighter).includes(target) && stanceOf(table, fighter, slot).inMelee !== 'freely')
    return `${nameOf(table.world, target)} is too close for the ${armAt(table.world, fighter, slot).name.toLowerCase()}.`;
  const aim = aimAt(table, fighter, target, shotSituation(table, fighter, target, command));
  if (aim && !canHit(aim)) return `The shot would need ${aim.hit.need}, and cannot hit.`;
}

function whyNotShare(table: Table, command: CommandOf<'shoot'>): Refusal {
  const { world } = table;
  const { fighter, target, others = [] } = command;
  const most = mostTargets(world, fighter, command);
  if (others.length >= most)
    return most > 1 ? `This burst can be shared among ${most} at most.` : 'Only sustained fire can be shared.';
  if (new Set([target, ...others]).size <= others.length) return 'A target is named twice.';
  for (const other of others) {
    const refusal = whyNotHit(table, command, other);
    if (refusal) return refusal;
    if (distance(world.terrain, world.position[target], world.position[other]) > BURST_SPREAD)
      return `${nameOf(world, other)} is more than ${BURST_SPREAD} cells from ${nameOf(world, target)}.`;
  }
}

/** One who has not moved may still walk. */
export function finishAttack(turn: Turn, id: FighterId) {
  const { spent, rooted } = activationOf(turn.world);
  const locked = turn.world.terms.rules && isEngaged(turn.world, id);
  if (spent || rooted || locked || !isStanding(turn.world, id) || strideOf(turn, id).unable) endActivation(turn);
}

export const shoot: Handler<'shoot'> = {
  check(table, command) {
    const refusal = whyNotFire(table, command.fighter, command);
    if (refusal) return refusal;
    const { name, template } = armAt(table.world, command.fighter, command.slot);
    if (template) return `The ${name.toLowerCase()} must be aimed at a cell.`;
    return whyNotHit(table, command, command.target) ?? whyNotShare(table, command);
  },
  run(turn, command) {
    const { fighter, target, others = [] } = command;
    hold(turn, fighter, gripToFire(turn.world, fighter, command));
    manGun(turn, fighter, command.slot);
    if (others.length) fireAmong(turn, fighter, [target, ...others], command);
    else fire(turn, fighter, target, command);
    for (const rival of opportunistsOn(turn, fighter, command.slot))
      if (isOnBoard(turn.world, fighter)) suffer(turn, fighter, freeHitOn(turn, fighter, rival), rival);
    finishAttack(turn, fighter);
  },
};

export const watch: Handler<'watch'> = {
  check: (table, { fighter, ...gun }) =>
    whyNotAct(table.world, fighter) ??
    whyNotFresh(table.world, fighter, 'standing watch') ??
    whyNotFree(table.world, fighter) ??
    whyNotFire(table, fighter, gun) ??
    (gun.mode === 'spray' ? 'A watcher cannot spray.' : undefined) ??
    (reacts(armAt(table.world, fighter, gun.slot)) ? undefined : 'Flames, blasts and throws are too slow for a watch.'),
  run(turn, { fighter, slot, mode }) {
    hold(turn, fighter, gripToFire(turn.world, fighter, { slot, mode }));
    manGun(turn, fighter, slot);
    turn.emit({ type: 'watchSet', fighter, slot, mode });
    endActivation(turn);
  },
};
