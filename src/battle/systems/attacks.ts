import type { Drop } from '../../board/drops';
import { planFall } from '../../rules/attack/planFall';
import type { ShotSituation } from '../../rules/attack/planShot';
import { rollSequence } from '../../rules/sequence/rollSequence';
import type { Pair } from '../../rules/sequence/sequence';
import { type Attack, startOf } from '../../rules/steps/attack';
import { combatantOf, contextOf } from '../queries/fighters';
import { fightBetween, type Onset } from '../queries/fights';
import { dropBehind, isStationary, shotAt, shotSituation } from '../queries/shots';
import { reportRoll, type Turn } from '../turn';
import type { FighterId, Gun } from '../world';
import { changeBody, clearAway, endWatch } from './harm';

/** Rolls an attack, and turns each of its steps into events. */
function resolve(turn: Turn, attack: Attack, fighters: Pair<FighterId>, drop?: Drop) {
  rollSequence(attack, startOf(attack), turn.dice, (roll, faces, result) => {
    if (!roll.silent) reportRoll(turn, fighters[roll.by], roll, faces, result);
    if (!result.effect) return;
    const { on, body, jams, falls } = result.effect;
    const fighter = fighters[on];
    if (body) changeBody(turn, fighter, body);
    if (jams !== undefined) {
      turn.emit({ type: 'jammed', fighter, slot: jams });
      if (turn.world.watch[fighter]?.slot === jams) endWatch(turn, fighter);
    }
    if (falls && drop) turn.emit({ type: 'fell', fighter, ...drop, cost: 0 });
  });
  for (const fighter of new Set(fighters)) clearAway(turn, fighter);
}

export function fire(
  turn: Turn,
  fighter: FighterId,
  target: FighterId,
  gun: Gun,
  reaction?: ShotSituation['reaction'],
) {
  const { world } = turn;
  const situation = shotSituation(world, fighter, target, gun, reaction);
  const { slot, mode, range, cover } = situation;
  const from = world.position[target];
  turn.emit({
    type: 'shot',
    fighter,
    target,
    slot,
    mode,
    range,
    cover,
    reaction: reaction ?? null,
    rooted: isStationary(turn, fighter, slot),
  });
  resolve(
    turn,
    shotAt(turn, fighter, target, situation),
    [fighter, target],
    dropBehind(world, world.position[fighter], target),
  );
  if (world.position[target] !== from) endWatch(turn, target);
}

export function fight(turn: Turn, fighter: FighterId, target: FighterId, onset: Onset) {
  endWatch(turn, target);
  turn.emit({ type: 'fought', fighter, target, charging: Boolean(onset.charging) });
  resolve(turn, fightBetween(turn, fighter, target, onset), [fighter, target]);
}

export function jumpDown(turn: Turn, fighter: FighterId, { over, landing, storeys }: Drop, cost: number) {
  turn.emit({ type: 'fell', fighter, over, landing, storeys, cost });
  resolve(turn, planFall(contextOf(turn), combatantOf(turn.world, fighter), storeys), [fighter, fighter]);
}
