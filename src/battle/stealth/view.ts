import { NOWHERE } from '../../board/terrain';
import { freshBody } from '../../rules/body';
import { teamOf } from '../queries/fighters';
import { isHiddenFrom } from '../queries/traps';
import { cloneWorld, type FighterId, freshArms, type Table, type World } from '../world';

/** The world as a team knows it: an unspotted enemy is nowhere, and as it began. Orders are judged and chosen on this. */
export function viewOf(world: World, team: number): World {
  const unknown = world.hidden.filter((id) => teamOf(world, id) !== team);
  const traps = world.traps.filter((trap) => !isHiddenFrom(world, team, trap));
  if (!unknown.length && traps.length === world.traps.length) return world;
  const view = { ...cloneWorld(world), traps };
  view.unseen = [...new Set([...world.unseen, ...unknown])];
  for (const id of unknown) {
    view.position[id] = NOWHERE;
    view.lastCell[id] = NOWHERE;
    view.watch[id] = null;
    view.movedIn[id] = 0;
    view.reactedIn[id] = 0;
    view.body[id] = freshBody(world.fighter[id].stats);
    view.nerve[id] = { broken: false, casualtiesSeen: 0 };
    view.afflictions[id] = {};
    view.arms[id] = freshArms(world.fighter[id]);
  }
  return view;
}

export function knownTo(table: Table, id: FighterId): Table {
  const world =
    table.world.hidden.length || table.world.traps.length ? viewOf(table.world, teamOf(table.world, id)) : table.world;
  return world === table.world ? table : { world, ruleset: table.ruleset };
}
