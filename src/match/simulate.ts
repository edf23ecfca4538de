import { playOut } from '../ai/playOut';
import { startBattle } from '../battle/battle';
import type { Setup } from '../battle/setup';
import type { Gang } from '../content/gang';
import type { LevelFile } from '../content/level';
import { seededDice } from '../rules/dice';
import { RULESET } from '../ruleset/ruleset';
import { skirmish } from '../ruleset/skirmish';

/** Plain data, so that it can be handed to a worker. */
export interface Series {
  contenders: { gang: Gang; controller: string }[];
  levels: LevelFile[];
  seed: string;
}

export interface Bout {
  /** A place in `contenders`, or null for a draw. */
  winner: number | null;
  rounds: number;
  activations: number;
}

/** Battles come in pairs that share a seed and a level, with the contenders changing ends. */
export const seriesSetups = ({ contenders, levels }: Series): Setup[] =>
  levels.flatMap((level) =>
    [contenders, contenders.toReversed()].map((seats) =>
      skirmish(
        level,
        seats.map((seat, team) => ({ ...seat, team })),
      ),
    ),
  );

export function boutPlayer(series: Series) {
  const setups = seriesSetups(series);
  return (index: number): Bout => {
    let { battle, events } = startBattle(
      RULESET,
      setups[index % setups.length],
      seededDice(`${series.seed}/${index >> 1}`),
    );
    const countActivations = () => events.filter(({ type }) => type === 'activated').length;
    let activations = countActivations();
    for ({ battle, events } of playOut(RULESET, battle)) activations += countActivations();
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
