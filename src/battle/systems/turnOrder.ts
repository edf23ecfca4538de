import { loomingSystem } from '../hazards/conditions';
import { strideOf } from '../queries/fighters';
import { takesTurns } from '../queries/turns';
import { isGuided } from '../riding/mishaps';
import { baseHeldSystem } from '../scenario/props';
import { holdsStill } from '../scenario/standOff';
import { lookAround } from '../stealth/alarm';
import type { Turn } from '../turn';
import { USUAL_STRIDE } from '../world';
import { bottleSystem } from './bottle';
import { chargeSystem, smokeSystem } from './bursts';
import { followEvents } from './following';
import { breatheIn } from './gases';
import { spendModifiers } from './gmModifiers';
import { endWatch, wearOff } from './harm';
import { beginRound } from './initiative';
import { keepsNerve } from './nerve';
import { recoverySystem } from './recovery';
import { endOfRoundTrials, startsActivation } from './trials';
import { upkeep } from './upkeep';
import { roundLimitSystem, victorySystem } from './victory';

export function endActivation(turn: Turn) {
  const fighter = turn.world.activation?.fighter;
  if (fighter === undefined) return;
  lookAround(turn, fighter);
  wearOff(turn, fighter, 'activationEnd');
  turn.emit({ type: 'activationEnded', fighter });
}

/** Runs the battle on until somebody has a choice to make, or it is over. */
export function advance(turn: Turn) {
  const { world } = turn;
  let [settled, followed] = [0, 0];
  const settle = () => {
    followed = followEvents(turn, followed);
    if (!world.result) settled = upkeep(turn, settled);
  };
  if (world.deploying !== null) return settle();
  for (;;) {
    spendModifiers(turn);
    settle();
    if (world.activation && !takesTurns(world, world.activation.fighter)) endActivation(turn);
    followed = followEvents(turn, followed);
    victorySystem(turn);
    if (world.result || world.activation) return;
    const next = world.order.findIndex((id, place) => place > world.turn && takesTurns(world, id));
    if (chargeSystem(turn, next < 0 ? world.order.length : next)) continue;
    if (next < 0) endRound(turn, settle);
    else activate(turn, next);
  }
}

function activate(turn: Turn, place: number) {
  const fighter = turn.world.order[place];
  turn.emit({ type: 'activated', fighter, turn: place });
  endWatch(turn, fighter);
  wearOff(turn, fighter, 'activationStart');
  breatheIn(turn, fighter);
  if (![isGuided, holdsStill, startsActivation, keepsNerve].every((acts) => acts(turn, fighter)))
    return endActivation(turn);
  const stride = strideOf(turn, fighter);
  if (stride !== USUAL_STRIDE) turn.emit({ type: 'paced', fighter, stride });
}

function endRound(turn: Turn, settle: () => void) {
  turn.emit({ type: 'roundEnded', round: turn.world.round });
  if (turn.world.terms.rules) settle();
  for (const system of [loomingSystem, endOfRoundTrials, smokeSystem, recoverySystem, settle, baseHeldSystem])
    system(turn);
  if (turn.world.scenario) victorySystem(turn);
  if (!turn.world.result) bottleSystem(turn);
  settle();
  victorySystem(turn);
  roundLimitSystem(turn);
  if (!turn.world.result) beginRound(turn);
}
