import { startBattle } from '../battle/battle';
import type { Setup } from '../battle/setup';
import { generateLevel } from '../board/generator/generateLevel';
import type { Gang } from '../content/gang';
import type { LevelFile } from '../content/level';
import { readGang } from '../gang/readGang';
import { type BattleRecord, newRecord } from '../replay/record';
import { seededDice } from '../rules/dice';
import { musterGangs } from '../ruleset/musterGang';
import { ARMOURY, RULESET } from '../ruleset/ruleset';
import { skirmish } from '../ruleset/skirmish';
import { type Bout, fightOut } from './fairness/bout';

export { summariseBouts } from './fairness/tally';

/** Plain data, so that it can be handed to a worker. */
export interface Series {
  /** With `muster`, each pair of battles has a fresh roster of that built-in gang. */
  contenders: { gang: Gang; muster?: { id: string; budget: number }; controller: string }[];
  /** With `random`, each pair of battles has a map generated for it. */
  levels: LevelFile[] | 'random';
  seed: string;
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
    levels === 'random' ? generateLevel(`${seed}/${pair}`).file : levels[pair % levels.length],
    (index % 2 ? seats.toReversed() : seats).map((seat, team) => ({ ...seat, team })),
  );
}

/** A record is made only if there is something to `keep` it. A bout's teams and sides are places in `contenders`. */
export function boutPlayer(series: Series, keep?: (record: BattleRecord, index: number) => void) {
  return (index: number): Bout => {
    const [setup, seed] = [boutSetup(series, index), `${series.seed}/${index >> 1}`];
    const opening = startBattle(RULESET, setup, seededDice(seed));
    const { bout, record } = fightOut(opening, keep && newRecord(setup, seed, opening));
    if (record) keep?.(record, index);
    if (index % 2 === 0) return bout;
    return { ...bout, winner: bout.winner === null ? null : 1 - bout.winner, out: bout.out.toReversed() };
  };
}
