import { diceOf } from '../../content/amount';
import { shotsIn } from '../../rules/attack/fireModes';
import { planAmmo } from '../../rules/attack/planAmmo';
import type { ShotSituation } from '../../rules/attack/planShot';
import { sum } from '../../rules/dice';
import { ATTACKER } from '../../rules/sequence/sequence';
import type { Attack } from '../../rules/steps/attack';
import type { Burst } from '../queries/bursts';
import { combatantOf, contextOf, isOnBoard } from '../queries/fighters';
import { armAt, stanceOf } from '../queries/guns';
import { dropBehind, sharedShots, shotAt, shotSituation } from '../queries/shots';
import { makeRoll, type Turn } from '../turn';
import type { FighterId, Gun } from '../world';
import { catchAll, goOff } from './bursts';
import { expend, fallOver, resolve } from './resolve';

interface Part {
  target: FighterId;
  situation: ShotSituation;
  attack: Attack;
}

export function rollAmmo(turn: Turn, fighter: FighterId, slot: number, owed: number) {
  if (!owed || !isOnBoard(turn.world, fighter)) return;
  resolve(turn, planAmmo(contextOf(turn), combatantOf(turn.world, fighter), slot), [fighter, fighter], { owed });
}

/** A grenade that goes off hurts its carrier within the attack, and those around once all the shots are done. */
function fireParts(turn: Turn, fighter: FighterId, parts: readonly Part[]) {
  const { world } = turn;
  const accidents: Burst[] = [];
  let owed = 0;
  for (const { target, situation, attack } of parts) {
    const { mode, range, cover, reaction = null, share } = situation;
    const declare = (slot: number) => {
      const rooted = stanceOf(turn, fighter, slot).roots;
      turn.emit({ type: 'shot', fighter, target, slot, mode, range, cover, reaction, rooted, share });
      expend(turn, fighter, slot);
    };
    declare(situation.slot);
    const drop = dropBehind(world, world.position[fighter], target);
    const { ammoRolls } = resolve(turn, attack, [fighter, target], {
      slot: situation.slot,
      onFall: () => fallOver(turn, target, drop),
      onFire: declare,
      onDetonate(slot) {
        accidents.push({ fighter: target, slot, at: world.position[target] });
        expend(turn, target, slot);
        goOff(turn, accidents[accidents.length - 1], 'accident');
      },
    });
    if (share) owed += ammoRolls[ATTACKER];
  }
  rollAmmo(turn, fighter, parts[0].situation.slot, owed);
  for (const accident of accidents) catchAll(turn, accident, true);
}

export function fire(
  turn: Turn,
  fighter: FighterId,
  target: FighterId,
  gun: Gun,
  reaction?: ShotSituation['reaction'],
) {
  const situation = shotSituation(turn, fighter, target, gun, reaction);
  fireParts(turn, fighter, [{ target, situation, attack: shotAt(turn, fighter, target, situation) }]);
}

export function fireAmong(turn: Turn, fighter: FighterId, targets: readonly FighterId[], gun: Gun) {
  const arm = armAt(turn.world, fighter, gun.slot);
  const { dice, sides, bonus } = diceOf(shotsIn(arm, gun.mode));
  const count = (faces: number[]) => ({ verdict: 'total', total: sum(faces) + bonus }) as const;
  const { total } = dice
    ? makeRoll(turn, fighter, { purpose: 'shots', dice, sides, cause: arm.name }, count)
    : count([]);
  fireParts(turn, fighter, sharedShots(turn, fighter, targets, gun, total));
}
