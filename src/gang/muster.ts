// Draws rosters to a budget from a gang's profiles, and gives their fighters names and looks.
import type { FighterFile } from '../content/gang';
import type { Look, Wardrobe } from '../content/look';
import type { Profile } from '../content/profile';
import { sum } from '../rules/dice';
import { fighterCost } from './cost';
import { MAX_HEAVIES } from './legality';
import { fighterOfProfile, type Market, type Variant, variantsOf } from './profiles';

export const MUSTER_BUDGETS = { least: 300, most: 3000, usual: 1500 };
export const MOST_MUSTERED = 20;

const DRAWS = 60;
/** How little of its budget a strong gang may be held to. */
const LEAST_SPENT = 0.62;
const THRONES_PER_HEAVY = 1200;
const LEADER_SHARE = 0.4;
/** How much each fighter already there with the very same kit counts against another. */
const VARIETY = 0.6;

export interface Recruit {
  profile: Profile;
  variant: Variant;
  cost: number;
  /** Its part of its profile's share. */
  weight: number;
}

/** Everything that one gang is mustered from. */
export interface MusterRoll {
  gang: string;
  recruits: readonly Recruit[];
  names: readonly string[];
  wardrobe: Wardrobe;
}

type Random = () => number;

export const recruitsOf = (market: Market, profiles: readonly Profile[]): Recruit[] =>
  profiles.flatMap((profile) =>
    variantsOf(profile).map((variant, _, { length }) => ({
      profile,
      variant,
      cost: fighterCost(market, fighterOfProfile(profile, variant)).total,
      weight: 1 / length,
    })),
  );

export const costOf = (roster: readonly Recruit[]) => sum(roster.map(({ cost }) => cost));

export function pick<Item>(random: Random, items: readonly Item[], weightOf: (item: Item) => number) {
  const weights = items.map(weightOf);
  let left = random() * sum(weights);
  return items.find((_, place) => {
    left -= weights[place];
    return left < 0;
  });
}

const shuffled = <Item>(random: Random, items: readonly Item[]) =>
  items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);

/** The grander the leader that the budget can bear, the likelier. With no money for one, anybody goes first. */
function drawLeader(random: Random, recruits: readonly Recruit[], budget: number, share: number) {
  const fit = recruits.filter(({ profile, cost }) => profile.leads && cost <= budget);
  const leaders = (fit.length ? fit : recruits).toSorted((a, b) => a.cost - b.cost);
  const affordable = leaders.filter(({ cost }) => cost <= Math.max(budget * share, leaders[0].cost));
  return pick(random, affordable, ({ cost, weight }) => weight * cost * cost * cost) ?? leaders[0];
}

function drawRoster(random: Random, recruits: readonly Recruit[], budget: number, leaderShare: number) {
  const roster = [drawLeader(random, recruits, budget, leaderShare)];
  const count = (test: (recruit: Recruit) => boolean) => roster.filter(test).length;
  const chanceOf = (recruit: Recruit) => {
    const { profile, cost, weight } = recruit;
    const isFull =
      count((other) => other.profile === profile) >= (profile.most ?? MOST_MUSTERED) ||
      (profile.heavy &&
        count((other) => other.profile.heavy) >= Math.min(MAX_HEAVIES, Math.ceil(budget / THRONES_PER_HEAVY)));
    if (isFull || cost > budget - costOf(roster)) return 0;
    // Cheap fighters would fill the ranks before a large budget was spent.
    const perPlace = (budget - costOf(roster)) / (MOST_MUSTERED - roster.length);
    const worth = Math.min(1, cost / perPlace);
    return (profile.share * weight * worth * worth * worth) / (1 + VARIETY * count((other) => other === recruit));
  };
  while (roster.length < MOST_MUSTERED) {
    const next = pick(random, recruits, chanceOf);
    if (!next) break;
    roster.push(next);
  }
  return roster;
}

/** Once the wardrobe has been worn through, its looks come round again with another's colouring. */
function drawLooks(random: Random, { looks }: Wardrobe, count: number): Look[] {
  const rack = shuffled(random, looks);
  return Array.from({ length: count }, (_, place) => {
    const { skin, hairColour } = rack[(place + Math.floor(place / rack.length)) % rack.length];
    return { ...rack[place % rack.length], skin, hairColour };
  });
}

export function dressed(
  random: Random,
  { names, wardrobe }: MusterRoll,
  [leader, ...followers]: Recruit[],
): FighterFile[] {
  const brawn = ({ profile: { stats, heavy } }: Recruit) => stats.s + stats.t + Number(heavy);
  const ranked = followers.toSorted((a, b) => b.cost - a.cost);
  const slightestFirst = [...ranked.keys()].sort((a, b) => brawn(ranked[a]) - brawn(ranked[b]));
  const looks = drawLooks(random, wardrobe, ranked.length).sort((a, b) => a.bulk - b.bulk);
  const unused = shuffled(random, names);
  return [leader, ...ranked].map(({ profile, variant }, place) =>
    fighterOfProfile(profile, variant, {
      name: profile.character ? profile.name : unused[place],
      leader: place === 0 && profile.leads,
      named: place === 0 || profile.leads,
      look: profile.look ?? (place ? looks[slightestFirst.indexOf(place - 1)] : wardrobe.leader),
    }),
  );
}

/** Rosters to choose among, each with its leader first. Half aim at the whole budget and the rest at less. */
export const drawRosters = (random: Random, { recruits }: MusterRoll, budget: number) =>
  Array.from({ length: DRAWS }, (_, draw) => {
    const purse = draw % 2 ? budget * (LEAST_SPENT + (1 - LEAST_SPENT) * random()) : budget;
    // A gang of two or three may need a grander leader to use its budget.
    return drawRoster(random, recruits, purse, draw < DRAWS / 2 ? LEADER_SHARE : 1);
  });
