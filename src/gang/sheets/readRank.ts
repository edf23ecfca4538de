// What a sheet's rank says of how its fighter was hired. Ranks rise with XP, so a Gang Champion may have begun as a Juve.
import type { FighterFile, Stats } from '../../content/gang';
import { nameKey } from '../../content/names';
import type { Profile } from '../../content/profile';
import { sum } from '../../rules/dice';
import { STAT_KEYS } from '../advances';
import { candidateOf, isHeavy } from '../fighterRules';
import { fighterFaults } from '../legality';
import { PLAIN_FIGHTER } from '../prices';
import type { Market } from '../profiles';
import { RANKS, rankOf } from '../ranks';

type Unmeasured = Omit<FighterFile, 'stats'>;

export interface Career {
  profile?: string;
  experience?: number;
}

/** The word in a rank that names each hire. The first two are kinds of fighter, which nobody is promoted to. */
const TITLES = [
  ['squat-ganger', /\bsquat\b/i],
  ['heavy', /\bheavy\b/i],
  ['juve', /\bjuvi?e\b/i],
  ['gang-champion', /\b(?:champ(?:ion)?|gang hero|mighty ganger)\b/i],
  ['ganger', /\bganger\b/i],
] as const;
const KINDS = ['squat-ganger', 'heavy'];

export const hireNamedBy = ({ profiles }: Market, rank: string) => {
  const [title] = TITLES.find(([, word]) => word.test(rank)) ?? [];
  return profiles.find(({ id }) => id === title);
};

const rankKey = (rank: string) => nameKey(rank).replace(/^gang(?!er)|rank/g, '');

/** The least XP of each step on the table of ranks that goes by this name. */
export function stepsCalled(rank: string) {
  const keys = [rank, ...rank.split(/[,/(]| - /)].map(rankKey);
  const key = keys.find((typed) => RANKS.some(({ name }) => rankKey(name) === typed));
  return RANKS.filter(({ name }) => rankKey(name) === key).map(({ experience }) => experience);
}

const startOf = ({ experience = 0 }: Profile) => experience;

/** A bare "Juve" is a new hire before it is a rank. */
function likelyExperience(named: Profile, rank: string) {
  const steps = stepsCalled(rank);
  return steps.length && nameKey(rank) !== nameKey(named.name) ? steps : [startOf(named), ...steps];
}

/** Likeliest first: the hire that the rank names, unless it starts higher, and then those that could have risen to it. */
function likelyHires({ profiles }: Market, named: Profile, experience: number) {
  if (KINDS.includes(named.id)) return [named];
  const risen = profiles
    .filter((hire) => hire.origin === 'hire' && !hire.scores && hire !== named && hire.id !== 'squat-ganger')
    .filter((hire) => startOf(hire) <= Math.min(experience, startOf(named)))
    .sort((a, b) => startOf(b) - startOf(a));
  const isPromoted = experience < startOf(named) && rankOf(experience).startsWith(named.name);
  return isPromoted ? [...risen, named] : [named, ...risen];
}

/** The likeliest of the readings with fewest faults. With `hired`, only its XP is in question. */
export function careerOf(market: Market, sheet: Unmeasured, stats: Partial<Stats>, hired?: Profile): Career {
  const named = hireNamedBy(market, sheet.role);
  if (!named || (hired && hired.origin !== 'hire')) return { profile: hired?.id };
  const amounts = sheet.experience === undefined ? likelyExperience(named, sheet.role) : [sheet.experience];
  const readings = amounts.flatMap((experience) =>
    (hired ? [hired] : likelyHires(market, named, experience)).map((hire) => {
      const career = { profile: hire.id, experience };
      return { career, faults: fighterFaults(market, { ...sheet, ...career, stats: { ...hire.stats, ...stats } }) };
    }),
  );
  const [best] = readings.toSorted((a, b) => a.faults.length - b.faults.length);
  // The book's own Big Bob is a Juve who grew into a heavy weapon, which only a fighter with no profile may do.
  const grown = readings.find(
    ({ career, faults }) => career.profile === 'juve' && faults.every(({ rule }) => rule === 'heavy'),
  );
  return best.faults.length && grown && !hired && named.id !== 'juve' ? {} : best.career;
}

/** What to call a fighter whose sheet gives no rank. */
export function likelyRole(market: Market, sheet: Unmeasured, given: Partial<Stats>) {
  const stats = { ...PLAIN_FIGHTER.stats, ...given };
  if (isHeavy(candidateOf(market, { ...sheet, stats }))) return 'Heavy';
  if (sheet.experience) return rankOf(sheet.experience);
  const gap = (hire: Profile) => sum(STAT_KEYS.map((key) => Math.abs(stats[key] - hire.stats[key])));
  const hires = ['ganger', 'juve', 'heavy'].flatMap((id) => market.profiles.filter((hire) => hire.id === id));
  return hires.sort((a, b) => gap(a) - gap(b))[0].role;
}
