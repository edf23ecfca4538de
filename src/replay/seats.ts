// Who is at the screen, and so how much of a battle it may show.

import { worldAfter } from '../battle/applyEvent';
import type { Audience } from '../battle/audience';
import { fightersWhere, teamOf } from '../battle/queries/fighters';
import { hidesTraps } from '../battle/queries/traps';
import { HUMAN } from '../battle/setup';
import type { World } from '../battle/world';
import { copyFor, isPartial } from './copyFor';
import { type BattleRecord, eventsOf } from './record';

/**
 * The GM's view if there is nothing to keep from anyone here, or else the one team that people play.
 * With people on several teams it is what they all may know, until one of them has the screen alone.
 */
export function viewerIn(world: World): Audience {
  // Whoever types in every die is the GM.
  if (world.result || world.typing) return 'gm';
  const people = fightersWhere(world, (id) => world.controller[id] === HUMAN);
  const teams = [...new Set(people.map((id) => teamOf(world, id)))];
  const secretive = fightersWhere(world, (id) => world.hidden.includes(id) || hidesTraps(world, id));
  if (!teams.some((team) => secretive.some((id) => teamOf(world, id) !== team))) return 'gm';
  return teams.length > 1 ? 'all' : teams[0];
}

/** A battle with posted orders is run by a GM, whose screen this is. */
export const viewerOf = (record: BattleRecord): Audience =>
  record.postbag || isPartial(record) ? 'gm' : viewerIn(worldAfter(record.setup, eventsOf(record.entries)));

/** The record itself, unless it would show the people at this screen an unspotted enemy. */
export const playersCopy = (record: BattleRecord) => copyFor(record, viewerOf(record), false).record;
