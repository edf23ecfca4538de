import { startBattle } from '../battle/battle';
import type { Setup } from '../battle/setup';
import { generateLevel } from '../board/generator/generateLevel';
import type { Gang, GangFile } from '../content/gang';
import type { LevelFile } from '../content/level';
import { gangCost } from '../gang/cost';
import { readGang } from '../gang/readGang';
import { remember } from '../present/remember';
import { type BattleRecord, newRecord } from '../replay/record';
import { seededDice } from '../rules/dice';
import { termsUnder } from '../ruleset/books/inForce';
import { marketOf } from '../ruleset/books/market';
import { musterGangs } from '../ruleset/musterGang';
import { RULESET } from '../ruleset/ruleset';
import { SKIRMISH, scenarioNamed, staged } from '../ruleset/scenarios';
import { SKIRMISH_TERMS } from '../ruleset/skirmish';
import { type Bout, fightOut } from './fairness/bout';

/** Plain data, so that it can be handed to a worker. */
export interface Series {
  /** With `muster`, each pair of battles has a fresh roster of that built-in gang. */
  contenders: { gang: GangFile; muster?: { id: string; budget: number }; controller: string }[];
  /** With `random`, each pair of battles has a map generated for it. */
  levels: LevelFile[] | 'random';
  seed: string;
  scenario?: string;
  conditions?: string[];
  /** These must have been loaded, as must the gangs' own. */
  books?: string[];
}

/** The same objects for every battle, so that what the AI has worked out for a fighter is kept. */
const equipped = new WeakMap<GangFile, Gang>();

const gangOf = (file: GangFile) => remember(equipped, file, () => readGang(marketOf(file.books), file));

const termsKept = new Map<string, Setup['terms']>();

function termsOf({ scenario = SKIRMISH, conditions = [], books = [] }: Series) {
  const key = [scenario, ...conditions, ...books].join();
  const { value } = scenarioNamed(scenario);
  return remember(termsKept, key, () =>
    termsUnder({ ...SKIRMISH_TERMS, roundLimit: value.roundLimit, conditions }, books),
  );
}

/**
 * Battles come in pairs that share a seed, a level and rosters, with the contenders changing ends and so roles. Where
 * the other role is the creatures', the contenders face them in turn.
 */
export function boutSetup(series: Series, index: number): Setup {
  const { contenders, levels } = series;
  const seed = `${series.seed}/${index >> 1}`;
  const scenario = scenarioNamed(series.scenario ?? SKIRMISH);
  const musters = contenders.flatMap(({ muster }) => muster ?? []);
  const ids = musters.map(({ id }) => id);
  const files = musterGangs(ids, musters[0]?.budget, seed);
  const both = contenders.map(({ gang, muster, controller }) => ({
    file: muster ? files[musters.indexOf(muster)] : gang,
    controller,
  }));
  const playing = (index % 2 ? both.toReversed() : both).slice(0, scenario.value.creatures ? 1 : 2);
  return staged({
    scenario,
    level: levels === 'random' ? generateLevel(seed).file : levels[(index >> 1) % levels.length],
    seats: playing.map(({ file, controller }, team) => ({ gang: gangOf(file), controller, team })),
    rating: scenario.value.creatures ? gangCost(marketOf(playing[0].file.books), playing[0].file).total : 0,
    seed: `${series.seed}/${index}`,
    terms: termsOf(series),
  });
}

/** A bout, with its number and the team that won it. */
export type RoleBout = Bout & { index: number; team: number | null };

/** A record is made only if there is something to `keep` it. A bout's teams and sides are places in `contenders`. */
export function boutPlayer(series: Series, keep?: (record: BattleRecord, index: number) => void) {
  return (index: number): RoleBout => {
    const [setup, seed] = [boutSetup(series, index), `${series.seed}/${index >> 1}`];
    const opening = startBattle(RULESET, setup, seededDice(seed));
    const { bout, record } = fightOut(opening, keep && newRecord(setup, seed, opening));
    if (record) keep?.(record, index);
    const { winner: team } = bout;
    const wild = setup.sides[1].wild;
    // Whoever the scenario adds to a side, or leaves out of it, has no place in its gang's list.
    const out = bout.out.map((places, side) =>
      (wild && side ? [] : places).flatMap((place) => {
        const { name } = setup.sides[side].fighters[place];
        const { gang, muster } = series.contenders[(side + index) % 2];
        const own =
          muster || !setup.scenario
            ? place
            : gang.fighters.findIndex((each) => name === each.name || name === `${each.name} II`);
        return own < 0 ? [] : own;
      }),
    );
    const winner = team === null || (wild && team) ? null : (team + index) % 2;
    return { ...bout, index, team, winner, out: index % 2 ? out.toReversed() : out };
  };
}
