// What a fighter has beyond the profile that it was hired as.
import type { FighterFile, Sheet, Stats } from '../content/gang';
import type { Skill } from '../content/items';
import type { Profile } from '../content/profile';
import { creationOf } from './creation';
import type { Armoury } from './equip';
import { learntOf } from './levels';
import { STAT_PRICES, skillPrice } from './prices';
import { ranksGained } from './ranks';

export const STAT_KEYS = Object.keys(STAT_PRICES) as (keyof Stats)[];
export const MAX_STATS: Stats = { ws: 8, bs: 8, s: 5, t: 5, w: 5, i: 6, a: 6, ld: 10 };

export interface Advance {
  /** "+1 WS", or a skill's name. */
  name: string;
  price: number;
  /** It has a price of its own, which a free advance does not waive. */
  neverFree?: true;
}

type Body = Pick<Sheet, 'stats' | 'skills'>;

export const skillsOf = (armoury: Armoury, sheet: Pick<Sheet, 'skills'>) => [
  ...new Set(learntOf(armoury, sheet).map(({ skill }) => skill)),
];

const statGains = (base: Stats, stats: Stats): Advance[] =>
  STAT_KEYS.flatMap((key) =>
    Array.from({ length: stats[key] - base[key] }, () => ({
      name: `+1 ${key.toUpperCase()}`,
      price: STAT_PRICES[key],
    })),
  );

/** One for each level. Those that it began with may have gone into any specialisation. */
function skillGains(armoury: Armoury, base: Body, fighter: Body): Advance[] {
  const levelsOf = (sheet: Body) =>
    learntOf(armoury, sheet).flatMap(({ skill, level }) => Array<Skill>(level).fill(skill));
  const gained = levelsOf(fighter);
  for (const skill of levelsOf(base)) if (gained.includes(skill)) gained.splice(gained.indexOf(skill), 1);
  return gained.map((skill) => ({
    name: skill.name,
    price: skillPrice(skill),
    ...(skill.cost && { neverFree: true }),
  }));
}

/** One for each point gained and each new skill, dearest first. */
export function advancesOver(armoury: Armoury, base: Profile, fighter: FighterFile): Advance[] {
  const points = creationOf(armoury, base)?.shifts(base, fighter).gains ?? statGains(base.stats, fighter.stats);
  return [...points, ...skillGains(armoury, base, fighter)].sort((a, b) => b.price - a.price);
}

export const maximaOf = (armoury: Armoury, sheet: Pick<Sheet, 'skills'>) =>
  creationOf(armoury, sheet)?.maxima ?? MAX_STATS;

/** The free advances, and one for each rank gained since it was hired. */
export const advancesAllowed = (profile: Profile, { experience = 0 }: Pick<FighterFile, 'experience'>) =>
  profile.freeAdvances + ranksGained(profile.experience ?? 0, experience);

export const statsBelow = (base: Stats, stats: Stats) => STAT_KEYS.filter((key) => stats[key] < base[key]);
