import { statsOf } from '../../rules/attack/hooks';
import { marked } from '../../rules/body';
import type { Preparation } from '../hooks';
import { combatantOf, contextOf, membersOf, traitsOf } from '../queries/fighters';
import { makeRoll, type Turn } from '../turn';
import type { FighterId } from '../world';
import { changeBody } from './harm';

/** Nobody is hurt yet, so a mark that changes Wounds changes what the fighter starts with. */
function grant(turn: Turn, id: FighterId, mark: string) {
  const fighter = combatantOf(turn.world, id);
  const body = marked(fighter.body, mark);
  if (body !== fighter.body)
    changeBody(turn, id, { ...body, wounds: statsOf(contextOf(turn), { ...fighter, body }).w });
}

/** What skills and gear do before the first shot. */
export function prepareEveryone(turn: Turn) {
  const { world } = turn;
  for (const id of world.fighter.keys()) {
    const preparing = traitsOf(turn, id).filter((hooks) => hooks.prepare);
    if (!preparing.length) continue;
    const friends = membersOf(world, world.side[id]);
    const preparation: Preparation = { tables: [], shares: [] };
    for (const hooks of preparing)
      hooks.prepare?.(
        preparation,
        friends.map((friend) => combatantOf(world, friend)),
      );
    for (const { cause, marks } of preparation.tables) {
      const { total } = makeRoll(turn, id, { purpose: 'table', dice: 1, cause }, ([total]) => ({
        verdict: 'total',
        total,
      }));
      grant(turn, id, marks[total - 1]);
    }
    for (const mark of preparation.shares) for (const friend of friends) grant(turn, friend, mark);
  }
}
