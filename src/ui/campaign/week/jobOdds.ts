import { scoutingNeed } from '../../../campaign/days/work';
import { kindOf } from '../../../campaign/map/territories';
import type { Job, Member } from '../../../campaign/state/member';
import { type Game, territoryOf } from '../../../campaign/step';
import { percent } from '../../../present/wording';
import type { Figure } from '../parts/Figures';
import { chanceAtMost, chanceOf, chanceOfDoubles, chanceOfFight, rollsOn } from '../parts/tableOdds';

const DIG_DIE = 20;
const DIG_BONUS = 20;

const risk = (name: string, chance: number, hint?: string): Figure => ({
  name,
  value: percent(chance),
  tone: chance ? 'bad' : undefined,
  hint,
});
const hope = (name: string, chance: number, hint?: string): Figure => ({ ...risk(name, chance, hint), tone: 'good' });

export const isDig = (game: Game, job: Job) =>
  job.kind === 'collect' && territoryOf(game, job.territory).kind === 'archeotech';

function incomeOdds(game: Game, job: Extract<Job, { kind: 'collect' }>): Figure[] {
  if (!isDig(game, job)) return [{ name: 'Income', value: kindOf(game, territoryOf(game, job.territory)).income }];
  const { dice = 1 } = job;
  return [
    { name: 'Income', value: `${dice}D${DIG_DIE}+${DIG_BONUS}` },
    { name: 'Average', value: (dice * (DIG_DIE + 1)) / 2 + DIG_BONUS },
    risk('Doubles', chanceOfDoubles(dice, DIG_DIE), 'If two dice match, it pays and then becomes Old Ruins.'),
  ];
}

function scoutingOdds(game: Game, scouts: readonly Member[]): Figure[] {
  if (!scouts.length) return [];
  const [best] = scouts.toSorted((a, b) => scoutingNeed(game, b) - scoutingNeed(game, a));
  const need = scoutingNeed(game, best);
  // A scout is spotted on a 6 that fails.
  const spotted = need < 6 ? 1 / 6 : 0;
  return [
    hope(`${best.sheet.name} succeeds`, chanceAtMost('D6', need), 'A party uses its best Initiative.'),
    risk('Spotted', spotted),
    risk('Fight', spotted * chanceOfFight(game, 'scout-spotted')),
  ];
}

/** For one day of it, not counting the way there. */
export function jobOdds(game: Game, job: Job, party: readonly Member[]): Figure[] {
  const odds = (table: string, ...kinds: string[]) => chanceOf(game, kinds, rollsOn(table));
  switch (job.kind) {
    case 'collect':
      return incomeOdds(game, job);
    case 'scout':
      return scoutingOdds(game, party);
    case 'search':
      return [
        hope('Territory', odds('search', 'territory'), 'Losing a fight over it may lose it again.'),
        risk('Fight', chanceOfFight(game, 'search'), 'Fights that you can choose to avoid are not counted.'),
      ];
    case 'scavenge':
      return [
        hope('Thrones', odds('scavenging', 'scrap'), 'Each scavenger rolls.'),
        risk('Fight', chanceOfFight(game, 'scavenging'), 'Meeting a rival’s scavengers is not counted.'),
      ];
    case 'wastes':
      return [
        hope('Treasure', odds('wastes-trip', 'rare-trade', 'thrones', 'territory', 'windfall')),
        risk('Fight', chanceOfFight(game, 'wastes-trip')),
      ];
    case 'train':
      return [risk('Fight', chanceOfFight(game, 'training-day'))];
    default:
      return [];
  }
}
