// The rolls that marks and manias force on a fighter as its activation begins and as the round ends.

import { draftStrike } from '../../rules/attack/planStrike';
import { flameHit } from '../hazards/conditions';
import type { Trial, Upshot } from '../hooks';
import { combatantOf, contextOf, fightersWhere, isOnBoard, mishapTo } from '../queries/fighters';
import { trialsOf } from '../queries/trials';
import { passesTest, type Turn } from '../turn';
import type { FighterId } from '../world';
import { noteSpent, shedMark } from './harm';
import { lashOut } from './lashOut';
import { rage } from './rage';
import { suffer } from './resolve';

export function spendWaiver(turn: Turn, fighter: FighterId, trait: string | undefined) {
  if (trait) noteSpent(turn, fighter, trait);
}

function hitFrom(turn: Turn, fighter: FighterId, { harm }: Upshot, cause: Trial['cause']) {
  if (typeof harm !== 'string') return harm;
  const source = turn.world.afflictions[fighter][harm];
  if (!source) return flameHit();
  const { by, slot } = source;
  return { ...draftStrike(contextOf(turn), 'mishap', combatantOf(turn.world, by), slot), cause };
}

/** Says whether the fighter keeps its activation. */
function undergo(turn: Turn, fighter: FighterId, when: 'activate' | 'endRound') {
  const { world } = turn;
  for (const { cause, roll, pass, fail } of trialsOf(turn, fighter, when)) {
    const upshot = roll && passesTest(turn, fighter, { purpose: 'trial', cause, ...roll }) ? pass : fail;
    if (upshot.sheds) shedMark(turn, fighter, upshot.sheds);
    const hit = hitFrom(turn, fighter, upshot, cause);
    if (hit) suffer(turn, fighter, mishapTo(turn, fighter, hit), fighter, upshot);
    if (upshot.rages) rage(turn, fighter);
    if (upshot.lashesOut) lashOut(turn, fighter);
    if (upshot.idles || upshot.rages || upshot.lashesOut || !isOnBoard(world, fighter)) return false;
  }
  return true;
}

export const startsActivation = (turn: Turn, fighter: FighterId) => undergo(turn, fighter, 'activate');

export function endOfRoundTrials(turn: Turn) {
  for (const fighter of fightersWhere(turn.world, (id) => isOnBoard(turn.world, id)))
    undergo(turn, fighter, 'endRound');
}
