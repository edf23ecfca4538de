import { statsOf } from '../../rules/attack/hooks';
import { marked } from '../../rules/body';
import type { Preparation } from '../hooks';
import { combatantOf, contextOf, membersOf, traitsOf } from '../queries/fighters';
import { rollFace, type Turn } from '../turn';
import type { FighterId } from '../world';
import { changeBody } from './harm';

/** A mark that changes Wounds changes those that a standing fighter has. */
function grant(turn: Turn, id: FighterId, mark: string) {
  const fighter = combatantOf(turn.world, id);
  const body = marked(fighter.body, mark);
  if (body === fighter.body || body.state !== 'standing') return;
  const gained = statsOf(contextOf(turn), { ...fighter, body }).w - statsOf(contextOf(turn), fighter).w;
  changeBody(turn, id, { ...body, wounds: Math.max(1, body.wounds + gained) });
}

/** What a fighter's skills and gear do before its first shot. */
export function prepare(turn: Turn, id: FighterId) {
  const { world } = turn;
  const preparing = traitsOf(turn, id).filter((hooks) => hooks.prepare);
  if (!preparing.length) return;
  const friends = membersOf(world, world.side[id]);
  const preparation: Preparation = { tables: [], shares: [] };
  for (const hooks of preparing)
    hooks.prepare?.(
      preparation,
      friends.map((friend) => combatantOf(world, friend)),
    );
  for (const { cause, marks } of preparation.tables) {
    const mark = marks[rollFace(turn, id, { purpose: 'table', cause }) - 1];
    if (mark) grant(turn, id, mark);
  }
  for (const mark of preparation.shares) for (const friend of friends) grant(turn, friend, mark);
}
