// Who is made to duck by a shot or a template.

import { nears } from '../../board/templates';
import type { Cell } from '../../board/terrain';
import { draftShot, suppressionOf } from '../../rules/attack/planVolley';
import { takesHold } from '../../rules/steps/suppression';
import type { FighterId, Table } from '../world';
import type { Burst } from './bursts';
import { combatantOf, contextOf, fightersWhere, hasFeat, isEngaged, isExposed, natureOf, teamOf } from './fighters';
import { armAt } from './guns';

/** Nobody ducks in a melee, on a mount or as one. */
export function isSteady(table: Table, source: FighterId, id: FighterId) {
  const { world } = table;
  const trusts = teamOf(world, source) === teamOf(world, id) && hasFeat(table, id, 'trustFriends');
  return trusts || world.carrier[id] !== null || Boolean(natureOf(world, id).seats) || isEngaged(world, id);
}

/** The mark that a template leaves on those whom it narrowly misses, and who they are when it is aimed at a cell. */
export function scareOf(table: Table, { fighter, slot, from }: Omit<Burst, 'at'>) {
  const { world } = table;
  const { template, reach } = armAt(world, fighter, slot);
  if (!world.terms.rules || !template) return;
  const context = contextOf(table);
  const shot = draftShot(context, combatantOf(world, fighter), slot);
  const { suppression } = shot;
  if (!suppression) return;
  const ducks = (id: FighterId) =>
    isExposed(world, id) &&
    takesHold(suppression, world.body[id]) &&
    !(reach === 0 && id === fighter) &&
    !isSteady(table, fighter, id) &&
    suppressionOf(context, shot, combatantOf(world, id));
  const { terrain, position } = world;
  return {
    ...suppression,
    around: (at: Cell, victims: readonly FighterId[]) =>
      fightersWhere(
        world,
        (id) =>
          !victims.includes(id) &&
          nears(terrain, template, from ?? position[fighter], at, position[id], suppression.margin) &&
          Boolean(ducks(id)),
      ),
  };
}
