import { isOnBoard, strideOf } from '../queries/fighters';
import type { Turn } from '../turn';
import { USUAL_STRIDE } from '../world';
import { bottleSystem } from './bottle';
import { chargeSystem, smokeSystem } from './bursts';
import { spendModifiers } from './gmModifiers';
import { endWatch, wearOff } from './harm';
import { beginRound } from './initiative';
import { keepsNerve } from './nerve';
import { recoverySystem } from './recovery';
import { endOfRoundTrials, startsActivation } from './trials';
import { lastTeamSystem, roundLimitSystem } from './victory';

const END_OF_ROUND = [endOfRoundTrials, smokeSystem, recoverySystem, bottleSystem, lastTeamSystem, roundLimitSystem];

export function endActivation(turn: Turn) {
  const fighter = turn.world.activation?.fighter;
  if (fighter === undefined) return;
  wearOff(turn, fighter, 'activationEnd');
  turn.emit({ type: 'activationEnded', fighter });
}

/** Runs the battle on until somebody has a choice to make, or it is over. */
export function advance(turn: Turn) {
  const { world } = turn;
  if (world.deploying !== null) return;
  spendModifiers(turn);
  for (lastTeamSystem(turn); !world.result && !world.activation; lastTeamSystem(turn)) {
    const next = world.order.findIndex((id, place) => place > world.turn && isOnBoard(world, id));
    if (!chargeSystem(turn, next < 0 ? world.order.length : next)) {
      if (next < 0) endRound(turn);
      else activate(turn, next);
    }
    spendModifiers(turn);
  }
}

function activate(turn: Turn, place: number) {
  const fighter = turn.world.order[place];
  turn.emit({ type: 'activated', fighter, turn: place });
  endWatch(turn, fighter);
  wearOff(turn, fighter, 'activationStart');
  if (!startsActivation(turn, fighter) || !keepsNerve(turn, fighter)) return endActivation(turn);
  const stride = strideOf(turn, fighter);
  if (stride !== USUAL_STRIDE) turn.emit({ type: 'paced', fighter, stride });
}

function endRound(turn: Turn) {
  turn.emit({ type: 'roundEnded', round: turn.world.round });
  for (const system of END_OF_ROUND) system(turn);
  if (!turn.world.result) beginRound(turn);
}
