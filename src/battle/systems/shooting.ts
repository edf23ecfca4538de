import type { Cell } from '../../board/terrain';
import { diceOf } from '../../content/amount';
import { shotsIn } from '../../rules/attack/fireModes';
import { planAmmo } from '../../rules/attack/planAmmo';
import type { ShotSituation } from '../../rules/attack/planShot';
import { sum } from '../../rules/dice';
import { ATTACKER } from '../../rules/sequence/sequence';
import type { Attack } from '../../rules/steps/attack';
import { coverBrokenBy, destroy } from '../hazards/breaking';
import type { Burst } from '../queries/bursts';
import { combatantOf, contextOf, isOnBoard, isStanding } from '../queries/fighters';
import { armAt, isSilent, stanceOf } from '../queries/guns';
import { dropBehind, sharedShots, shotAt, shotAtRider, shotSituation } from '../queries/shots';
import { sprayedBy } from '../queries/sprays';
import { recoilOf, struckOf } from '../riding/mishaps';
import { faceSpotting, makeNoise, raiseAlarm } from '../stealth/alarm';
import { spottingAt } from '../stealth/spotting';
import { makeRoll, type Turn } from '../turn';
import type { FighterId, Gun } from '../world';
import { catchAll, goOff } from './bursts';
import { expend, fallOver, resolve, suffer } from './resolve';

interface Part {
  target: FighterId;
  situation: ShotSituation;
  attack: Attack;
}

export function rollAmmo(turn: Turn, fighter: FighterId, slot: number, owed: number) {
  if (!owed || !isOnBoard(turn.world, fighter)) return;
  risk(turn, fighter, slot, planAmmo(contextOf(turn), combatantOf(turn.world, fighter), slot), owed);
}

/** Rolls what a weapon owes on its own, and sets off its template if it bursts in its user's hands. */
export function risk(turn: Turn, fighter: FighterId, slot: number, attack: Attack, owed: number) {
  const burst = { fighter, slot, at: turn.world.position[fighter] };
  let burstInHand = false;
  const onDetonate = () => {
    burstInHand = true;
    goOff(turn, burst, 'accident');
  };
  resolve(turn, attack, [fighter, fighter], { owed, onDetonate });
  if (burstInHand) catchAll(turn, burst, true);
}

/** A grenade that goes off hurts its carrier within the attack, and those around once all the shots are done. */
function fireParts(turn: Turn, fighter: FighterId, parts: readonly Part[]) {
  const { world } = turn;
  const accidents: Burst[] = [];
  let owed = 0;
  const broken = new Set<Cell>();
  let criedOut = false;
  for (const { target: mark, situation, attack: aimed } of parts) {
    const target = struckOf(turn, mark, armAt(world, fighter, situation.slot));
    const attack = target === mark ? aimed : shotAtRider(turn, fighter, target, situation, aimed);
    const shelter = situation.cover ? coverBrokenBy(turn, fighter, situation.slot, world.position[mark]) : undefined;
    const recoil = recoilOf(turn, fighter, situation.slot, mark);
    const from = turn.events.length;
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
    const hit = turn.events.slice(from).some((event) => event.type === 'rolled' && event.verdict === 'hit');
    if (hit && shelter !== undefined) broken.add(shelter);
    criedOut ||= hit && isStanding(world, target);
    if (recoil && isOnBoard(world, fighter)) suffer(turn, fighter, recoil);
  }
  destroy(turn, fighter, [...broken]);
  if (criedOut) raiseAlarm(turn, 'A cry');
  if (world.hidden.includes(fighter)) faceSpotting(turn, fighter, spottingAt(turn, fighter, world.position[fighter]));
  rollAmmo(turn, fighter, parts[0].situation.slot, owed);
  for (const accident of accidents) catchAll(turn, accident, true);
}

/** It comes before the attack is planned, since the alarm changes those who hear it. */
function report(turn: Turn, fighter: FighterId, { slot }: Gun) {
  if (turn.world.alarm !== null && !isSilent(turn, fighter, slot)) makeNoise(turn, fighter, 'A shot');
}

export function fire(
  turn: Turn,
  fighter: FighterId,
  target: FighterId,
  gun: Gun,
  reaction?: ShotSituation['reaction'],
) {
  if (gun.mode === 'spray') return fireAmong(turn, fighter, sprayedBy(turn, fighter, target, gun.slot), gun);
  report(turn, fighter, gun);
  const situation = shotSituation(turn, fighter, target, gun, reaction);
  fireParts(turn, fighter, [{ target, situation, attack: shotAt(turn, fighter, target, situation) }]);
}

export function fireAmong(turn: Turn, fighter: FighterId, targets: readonly FighterId[], gun: Gun) {
  report(turn, fighter, gun);
  const arm = armAt(turn.world, fighter, gun.slot);
  const { dice, sides, bonus } = diceOf(shotsIn(arm, gun.mode));
  const count = (faces: number[]) => ({ verdict: 'total', total: sum(faces) + bonus }) as const;
  const { total } = dice
    ? makeRoll(turn, fighter, { purpose: 'shots', dice, sides, cause: arm.name }, count)
    : count([]);
  fireParts(turn, fighter, sharedShots(turn, fighter, targets, gun, total));
}
