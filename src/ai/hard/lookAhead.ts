// One pass through the initiative order, in which everyone makes their best attack and its odds wear the target down.
import { enemiesOf, isOnBoard, teamOf } from '../../battle/queries/fighters';
import type { FighterId, Table, World } from '../../battle/world';
import { distance } from '../../board/terrain';
import { best } from '../best';
import { isHeldByAnother, menacesOf } from '../scoring/sizeUp';
import { worthOf } from '../scoring/worth';
import { canAct, repliesOf } from './replies';

/** Effort is bounded by looking only at those nearest. */
const MOST_ACTORS = 14;

export function nearestOf(world: World, id: FighterId, others: readonly FighterId[]) {
  const gap = (other: FighterId) => distance(world.terrain, world.position[id], world.position[other]);
  const nearest = others.toSorted((a, b) => gap(a) - gap(b)).slice(0, MOST_ACTORS);
  return others.filter((each) => nearest.includes(each));
}

export type Threat = ReturnType<typeof lookAhead>['threats'][number];

export function lookAhead(table: Table, id: FighterId) {
  const { world } = table;
  const { order, position } = world;
  const place = order.indexOf(id);
  const later = [...order.slice(place + 1), ...order.slice(0, place)];
  const near = nearestOf(
    world,
    id,
    later.filter((each) => isOnBoard(world, each)),
  );
  const hasTime = (actor: FighterId) => world.round < world.terms.roundLimit || order.indexOf(actor) > place;
  /** Roughly the share of each fighter that is left by then. */
  const left = world.fighter.map(() => 1);
  const turns = near
    .filter((actor) => hasTime(actor) && canAct(table, actor) && !isHeldByAnother(world, actor, id))
    .map((actor) => {
      const against = repliesOf(table, actor);
      const targets = enemiesOf(world, actor).filter((target) => near.includes(target));
      const attack = best(
        targets.map((target) => ({ target, score: left[target] * against(target)(position[actor], position[target]) })),
      );
      const share = left[actor];
      if (attack)
        left[attack.target] *=
          1 - Math.min(1, (share * attack.score) / worthOf(world.fighter[attack.target], world.body[attack.target]));
      return { actor, share, against, elsewhere: attack?.score ?? 0 };
    });
  const threats = turns
    .filter(({ actor }) => teamOf(world, actor) !== teamOf(world, id))
    .map(({ against, ...turn }) => ({ ...turn, gainAt: against(id), menaces: menacesOf(table, turn.actor, id) }));
  return { left, threats };
}
