import { playOut } from '../../ai/playOut';
import { controllerOf, type Progress } from '../../battle/battle';
import { membersOf } from '../../battle/queries/fighters';
import type { World } from '../../battle/world';
import { type BattleRecord, recorded } from '../../replay/record';
import { RULESET } from '../../ruleset/ruleset';

/** All that is kept of a simulated battle. */
export interface Bout {
  /** A place in `teamsIn`, or null for a draw. */
  winner: number | null;
  rounds: number;
  activations: number;
  /** By side: the places among its members of those who ended Out of Action. */
  out: number[][];
}

export const teamsIn = ({ sides }: World) => [...new Set(sides.map(({ team }) => team))].sort((a, b) => a - b);

const activationsIn = ({ events }: Progress) => events.filter(({ type }) => type === 'activated').length;

/** Lets the AIs finish a battle. If it comes with its record so far, that is finished too. */
export function fightOut(opening: Progress, recordSoFar?: BattleRecord) {
  let [{ battle }, activations, record] = [opening, activationsIn(opening), recordSoFar];
  for (const step of playOut(RULESET, battle)) {
    record &&= recorded(
      record,
      step.command,
      controllerOf(battle.world, battle.pending?.question ?? null) ?? null,
      step,
    );
    activations += activationsIn(step);
    battle = step.battle;
  }
  const { world } = battle;
  const team = world.result?.winner ?? null;
  const bout: Bout = {
    winner: team === null ? null : teamsIn(world).indexOf(team),
    rounds: world.round,
    activations,
    out: world.sides.map((_, side) =>
      membersOf(world, side).flatMap((id, place) => (world.body[id].state === 'out' ? place : [])),
    ),
  };
  return { bout, record };
}
