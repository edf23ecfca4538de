import { marked } from '../../rules/body';
import { totalOf } from '../../rules/roll';
import { combatantOf, fightersWhere, hasFeat, membersOf, traitsOf } from '../queries/fighters';
import { makeRoll, passesTest, type Turn } from '../turn';
import type { FighterId } from '../world';
import { changeBody, giveMark } from './harm';

/** Leaves a mark on the loser of a fight, from one whose bite is worse than the wound. `from` is the fight's first event. */
export function infect(turn: Turn, carrier: FighterId, victim: FighterId, from: number) {
  const { world } = turn;
  const infects = world.fighter[carrier].nature && traitsOf(turn, carrier).find((hooks) => hooks.infects)?.infects;
  if (!infects || world.fighter[victim].nature?.moves === 'drives') return;
  const hit = turn.events
    .slice(from)
    .some(
      (event) => event.type === 'rolled' && event.purpose === 'wound' && event.fighter === carrier && !event.suffered,
    );
  const body = marked(world.body[victim], infects.mark);
  if (hit && (infects.on === 'hit' || body.state === 'out') && body !== world.body[victim])
    changeBody(turn, victim, body);
}

/** The rolls that wait for the end of the battle. */
export function sequelSystem(turn: Turn) {
  const { world, ruleset } = turn;
  for (const id of fightersWhere(world, (each) => world.body[each].marks.length > 0)) {
    const tended = () => membersOf(world, world.side[id]).some((friend) => hasFeat(turn, friend, 'heal'));
    for (const mark of world.body[id].marks) {
      const sequel = ruleset.traits[mark].sequel?.(combatantOf(world, id), tended());
      if (!sequel) continue;
      const { cause, spared, modifiers, bands } = sequel;
      if (spared && passesTest(turn, id, { purpose: 'trial', cause, dice: 1, threshold: spared })) continue;
      const { total } = makeRoll(turn, id, { purpose: 'table', dice: 1, cause, parts: modifiers }, ([face]) => ({
        verdict: 'total',
        total: face + totalOf(modifiers),
      }));
      const band = bands.findLast(({ least }) => total >= least);
      if (band) giveMark(turn, id, band.mark);
    }
  }
}
