// Rolls an attack, and turns each of its steps into events.

import type { Drop } from '../../board/drops';
import { armsOf } from '../../content/arms';
import { isLost } from '../../rules/body';
import type { Lingering } from '../../rules/roll';
import { type Cast, rollSequence } from '../../rules/sequence/rollSequence';
import { type Effect, opponentOf, type Pair } from '../../rules/sequence/sequence';
import { AIM_START, type Aim } from '../../rules/steps/aim';
import { type Attack, startOf } from '../../rules/steps/attack';
import { armAt, usesLeft } from '../queries/guns';
import { reportRoll, type Turn } from '../turn';
import type { FighterId } from '../world';
import { changeBody, clearAway, endWatch } from './harm';

export interface Staging {
  /** The attacker's weapon, which is the source of any mark. */
  slot?: number;
  /** Ammo rolls that the attacker already owes. */
  owed?: number;
  /** For a hit that nobody aimed. */
  lingering?: Lingering;
  /** These do what only the board can. */
  onFall?(): void;
  onFire?(slot: number): void;
  onDetonate?(slot: number): void;
}

export function expend({ world, emit }: Turn, fighter: FighterId, slot: number) {
  const left = usesLeft(world, fighter, slot);
  if (left) emit({ type: 'expended', fighter, slot: armAt(world, fighter, slot).supply, left: left - 1 });
}

/** A roll to hit something that is not a fighter. */
export const rollAim = (turn: Turn, fighter: FighterId, aim: Aim) =>
  rollSequence(
    aim,
    AIM_START,
    (roll) => turn.cast(fighter, roll),
    (roll, faces, result) => reportRoll(turn, fighter, roll, faces, result),
  );

export function fallOver(turn: Turn, fighter: FighterId, drop: Drop | undefined, cost = 0) {
  if (!drop) return;
  turn.emit({ type: 'fell', fighter, ...drop, cost });
  endWatch(turn, fighter);
}

function disarm(turn: Turn, fighter: FighterId, to: FighterId, { jams, loses }: Effect) {
  const { world, emit } = turn;
  // A pistol that a parry has just destroyed still makes the roll that its fumble owed.
  if (jams !== undefined && !world.arms[fighter].jammed.includes(jams)) emit({ type: 'jammed', fighter, slot: jams });
  if (loses) {
    const slot = armAt(world, fighter, loses.slot).host;
    const supplies = armsOf(world.fighter[fighter]).flatMap(({ host, supply }, place) =>
      host === slot && supply === place && !world.arms[fighter].jammed.includes(place) ? place : [],
    );
    emit({ type: 'weaponLost', fighter, slot, how: loses.how, supplies, to });
  }
  endDryWatch(turn, fighter);
}

export function endDryWatch(turn: Turn, fighter: FighterId) {
  const { world } = turn;
  const watch = world.watch[fighter];
  if (watch && world.arms[fighter].jammed.includes(armAt(world, fighter, watch.slot).supply)) endWatch(turn, fighter);
}

export function resolve(turn: Turn, attack: Attack, fighters: Pair<FighterId>, staging: Staging = {}) {
  const { world } = turn;
  // Whoever placed a charge may be long gone when it goes off.
  const present = new Set(fighters.filter((fighter) => !isLost(world.body[fighter])));
  let source = { by: fighters[0], slot: staging.slot };
  const cast: Cast = (roll) => turn.cast(fighters[roll.by], roll);
  const end = rollSequence(attack, startOf(attack, staging.owed), cast, (roll, faces, result) => {
    if (!roll.silent) reportRoll(turn, fighters[roll.by], roll, faces, result);
    if (!result.effect) return;
    const { on, body, falls, fires, detonates } = result.effect;
    const fighter = fighters[on];
    const { marks } = world.body[fighter];
    if (body) changeBody(turn, fighter, body);
    for (const mark of world.body[fighter].marks)
      if (!marks.includes(mark) && source.slot !== undefined)
        turn.emit({ type: 'afflicted', fighter, mark, by: source.by, slot: source.slot });
    disarm(turn, fighter, fighters[opponentOf(on)], result.effect);
    if (falls) staging.onFall?.();
    if (fires !== undefined) {
      source = { by: fighter, slot: fires };
      staging.onFire?.(fires);
    }
    if (detonates !== undefined) {
      source = { by: fighter, slot: detonates };
      staging.onDetonate?.(detonates);
    }
  });
  for (const fighter of present) clearAway(turn, fighter);
  return end;
}

/** One fighter takes hits that nobody aimed. */
export function suffer(turn: Turn, fighter: FighterId, attack: Attack, by = fighter, staging?: Staging) {
  const [cause, lingering] = [attack.volley?.strike.cause ?? '', staging?.lingering];
  turn.emit({ type: 'caught', fighter: by, target: fighter, cause, ...(lingering && { lingering }) });
  resolve(turn, attack, [by, fighter], staging);
}
