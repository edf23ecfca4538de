import { isOnBoard } from '../queries/fighters';
import type { Turn } from '../turn';
import { bottleSystem } from './bottle';
import { endWatch } from './harm';
import { beginRound } from './initiative';
import { keepsNerve } from './nerve';
import { recoverySystem } from './recovery';
import { lastTeamSystem, roundLimitSystem } from './victory';

const END_OF_ROUND = [recoverySystem, bottleSystem, lastTeamSystem, roundLimitSystem];

export function endActivation({ world, emit }: Turn) {
  if (world.activation) emit({ type: 'activationEnded', fighter: world.activation.fighter });
}

/** Runs the battle on until somebody has a choice to make, or it is over. */
export function advance(turn: Turn) {
  const { world } = turn;
  if (world.deploying !== null) return;
  for (lastTeamSystem(turn); !world.result && !world.activation; lastTeamSystem(turn)) {
    const next = world.order.findIndex((id, place) => place > world.turn && isOnBoard(world, id));
    if (next < 0) endRound(turn);
    else activate(turn, next);
  }
}

function activate(turn: Turn, place: number) {
  const fighter = turn.world.order[place];
  turn.emit({ type: 'activated', fighter, turn: place });
  endWatch(turn, fighter);
  if (!keepsNerve(turn, fighter)) endActivation(turn);
}

function endRound(turn: Turn) {
  turn.emit({ type: 'roundEnded', round: turn.world.round });
  for (const system of END_OF_ROUND) system(turn);
  if (!turn.world.result) beginRound(turn);
}
