// What a fighter has beyond the profile that it was hired as.
import type { FighterFile, Sheet, Stats } from '../content/gang';
import type { Profile } from '../content/profile';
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
}

type Body = Pick<Sheet, 'stats' | 'skills'>;

export const skillsOf = (armoury: Armoury, sheet: Pick<Sheet, 'skills'>) => [
  ...new Set(learntOf(armoury, sheet).map(({ skill }) => skill)),
];

/** One for each point gained and each new skill, dearest first. */
export function advancesOver(armoury: Armoury, base: Body, fighter: Body): Advance[] {
  const known = skillsOf(armoury, base);
  const points = STAT_KEYS.flatMap((key) =>
    Array.from({ length: fighter.stats[key] - base.stats[key] }, () => ({
      name: `+1 ${key.toUpperCase()}`,
      price: STAT_PRICES[key],
    })),
  );
  const skills = skillsOf(armoury, fighter)
    .filter((skill) => !known.includes(skill))
    .map((skill) => ({ name: skill.name, price: skillPrice(skill) }));
  return [...points, ...skills].sort((a, b) => b.price - a.price);
}

/** The free advances, and one for each rank gained since it was hired. */
export const advancesAllowed = (profile: Profile, { experience = 0 }: Pick<FighterFile, 'experience'>) =>
  profile.freeAdvances + ranksGained(profile.experience ?? 0, experience);

export const statsBelow = (base: Stats, stats: Stats) => STAT_KEYS.filter((key) => stats[key] < base[key]);
