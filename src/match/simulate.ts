import { playOut } from '../ai/playOut';
import { controllerOf, type Progress, startBattle } from '../battle/battle';
import type { Setup } from '../battle/setup';
import type { Gang } from '../content/gang';
import type { LevelFile } from '../content/level';
import { readGang } from '../gang/readGang';
import { type BattleRecord, newRecord, recorded } from '../replay/record';
import { seededDice } from '../rules/dice';
import { musterGangs } from '../ruleset/musterGang';
import { ARMOURY, RULESET } from '../ruleset/ruleset';
import { skirmish } from '../ruleset/skirmish';

/** Plain data, so that it can be handed to a worker. */
export interface Series {
  /** With `muster`, each pair of battles has a fresh roster of that built-in gang. */
  contenders: { gang: Gang; muster?: { id: string; budget: number }; controller: string }[];
  levels: LevelFile[];
  seed: string;
}

export interface Bout {
  /** A place in `contenders`, or null for a draw. */
  winner: number | null;
  rounds: number;
  activations: number;
}

/** Battles come in pairs that share a seed, a level and rosters, with the contenders changing ends. */
export function boutSetup({ contenders, levels, seed }: Series, index: number): Setup {
  const pair = index >> 1;
  const musters = contenders.flatMap(({ muster }) => muster ?? []);
  const ids = musters.map(({ id }) => id);
  const files = musterGangs(ids, musters[0]?.budget, `${seed}/${pair}`);
  const seats = contenders.map(({ gang, muster, controller }) => ({
    gang: muster ? readGang(ARMOURY, files[musters.indexOf(muster)]) : gang,
    controller,
  }));
  return skirmish(
    levels[pair % levels.length],
    (index % 2 ? seats.toReversed() : seats).map((seat, team) => ({ ...seat, team })),
  );
}

/** A record is made only if there is something to `keep` it. */
export function boutPlayer(series: Series, keep?: (record: BattleRecord, index: number) => void) {
  return (index: number): Bout => {
    const [setup, seed] = [boutSetup(series, index), `${series.seed}/${index >> 1}`];
    const opening = startBattle(RULESET, setup, seededDice(seed));
    const activationsIn = ({ events }: Progress) => events.filter(({ type }) => type === 'activated').length;
    let [{ battle }, activations] = [opening, activationsIn(opening)];
    let record = keep && newRecord(setup, seed, opening);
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
    if (record) keep?.(record, index);
    const team = battle.world.result?.winner ?? null;
    return { winner: team === null ? null : (team + index) % 2, rounds: battle.world.round, activations };
  };
}

export function summariseBouts(bouts: readonly Bout[]) {
  const rounds = bouts.map((bout) => bout.rounds).sort((a, b) => a - b);
  const won = (by: Bout['winner']) => bouts.filter(({ winner }) => winner === by).length;
  return {
    battles: bouts.length,
    wins: [won(0), won(1)],
    draws: won(null),
    meanRounds: rounds.reduce((total, count) => total + count) / bouts.length,
    medianRounds: (rounds[(bouts.length - 1) >> 1] + rounds[bouts.length >> 1]) / 2,
    activations: bouts.reduce((total, { activations }) => total + activations, 0),
  };
}
