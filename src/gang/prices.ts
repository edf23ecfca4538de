// Our prices for what the book does not sell. `npm run balance` measures how fair they are.
import type { Stats } from '../content/gang';
import type { Skill } from '../content/items';

/** A fighter with the Ganger's stats and no skill. */
export const PLAIN_FIGHTER: { stats: Stats; cost: number } = {
  stats: { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 6 },
  cost: 40,
};
export const LEAST_PRICE = 15;

/** For each point of a characteristic. */
export const STAT_PRICES: Stats = { ws: 6, bs: 14, s: 4, t: 20, w: 100, i: 2, a: 6, ld: 3 };

const SKILL_PRICE = 10;
const IDLE_IN_A_SKIRMISH = [
  'barter',
  'escape-artist',
  'fence',
  'fixer',
  'haggle',
  'infiltration',
  'informant',
  'inventor',
  'sneak-up',
];

/** A skill that stands for several costs as much as they do. One with levels costs this for each. */
export const skillPrice = ({ id, traits, cost, levelled }: Skill) =>
  cost ?? (IDLE_IN_A_SKIRMISH.includes(id) ? 0 : SKILL_PRICE * (levelled ? 1 : traits.length));
