// The one price of a fighter or a gang. Items and hires cost what the book says, and prices.ts has the rest.
import type { FighterFile, GangFile, Kit, Sheet } from '../content/gang';
import type { Profile } from '../content/profile';
import { sum } from '../rules/dice';
import { advancesOver, STAT_KEYS, statsBelow } from './advances';
import { creationOf, scoresPrice } from './creation';
import { type Armoury, equip } from './equip';
import { learntOf } from './levels';
import { LEAST_PRICE, PLAIN_FIGHTER, STAT_PRICES, skillPrice } from './prices';
import { fighterOfProfile, type Market, profileOf, variantsOf } from './profiles';
import { remembered } from './remembered';
import { upgraded, upgradeName, upgradePrice, upgradesOf } from './stable/upgrades';

export interface CostLine {
  kind: 'hire' | 'advance' | 'weapon' | 'fitting' | 'armour' | 'gear' | 'rate';
  name: string;
  count: number;
  /** For all `count` of it. It is 0 for free advances and starting kit, and a rate's may be negative. */
  cost: number;
  /** The price is ours, since the book gives none. */
  ours: boolean;
}

export interface Cost {
  total: number;
  lines: CostLine[];
}

const line = (kind: CostLine['kind'], name: string, cost: number, ours = false): CostLine => ({
  kind,
  name,
  count: 1,
  cost,
  ours,
});
const totalOf = (lines: CostLine[]) => sum(lines.map(({ cost }) => cost));

/** Our price for stats and skills. */
export function bodyPrice(armoury: Armoury, sheet: Pick<Sheet, 'stats' | 'skills' | 'scores'>) {
  const stats = sum(STAT_KEYS.map((key) => (sheet.stats[key] - PLAIN_FIGHTER.stats[key]) * STAT_PRICES[key]));
  const skills = sum(learntOf(armoury, sheet).map(({ skill, level }) => level * skillPrice(skill)));
  return Math.max(LEAST_PRICE, PLAIN_FIGHTER.cost + stats + skills + scoresPrice(armoury, sheet));
}

/** The dearest advances are the free ones. */
function advanceLines(market: Market, profile: Profile, file: FighterFile) {
  const advances = advancesOver(market, upgraded(profile, file), file);
  const free = advances.filter(({ neverFree }) => !neverFree).slice(0, profile.freeAdvances);
  const moved = creationOf(market, profile)?.shifts(profile, file).price;
  return [
    ...(moved ? [line('advance', 'Moved points', moved, true)] : []),
    ...advances.map((advance) =>
      free.includes(advance) ? line('advance', advance.name, 0) : line('advance', advance.name, advance.price, true),
    ),
  ];
}

const hireLines = (market: Market, profile: Profile, file: FighterFile) => [
  line(
    'hire',
    profile.name,
    profile.cost ?? bodyPrice(market, profile),
    profile.cost === undefined || Boolean(creationOf(market, profile)),
  ),
  ...upgradesOf(profile, file).map((upgrade, bought) =>
    line('advance', upgradeName(upgrade), upgradePrice(profile, bought)),
  ),
  ...advanceLines(market, profile, file),
];

/** A fighter with no profile costs no more than it would as a hire, so that a pasted sheet is not penalised. */
function freelanceLines(market: Market, file: FighterFile) {
  const hires = market.profiles.filter(
    ({ origin, stats, scores }) =>
      origin === 'hire' && !scores && !file.scores && !statsBelow(stats, file.stats).length,
  );
  const offers = [
    ...hires.map((hire) => hireLines(market, hire, file)),
    [line('hire', 'Stats and skills', bodyPrice(market, file), true)],
  ];
  return offers.sort((a, b) => totalOf(a) - totalOf(b))[0];
}

/** A printed save is priced as the cheapest armour that gives it. */
function armourLines(armoury: Armoury, { armour }: Kit, { save }: Sheet) {
  if (!armour) return [];
  if (!save || armour.traits.length) return [line('armour', armour.name, armour.cost, Boolean(armour.ruling))];
  const prices = armoury.armour.filter((suit) => suit.save <= save).map(({ cost }) => cost);
  return [line('armour', `${armour.name} (${save}+)`, Math.min(...prices), true)];
}

/** A line for each single item. */
function kitLines(armoury: Armoury, sheet: Sheet) {
  const kit = equip(armoury, sheet);
  const weapons = kit.weapons.flatMap(({ id, name, cost, uses, ruling, fittings }) => {
    const plain = armoury.weapons.find((weapon) => weapon.id === id);
    const bought = line('weapon', plain?.name ?? name, cost, /cost|^Every figure\.$/.test(ruling ?? ''));
    return [
      ...Array.from({ length: (uses ?? 1) / (plain?.uses ?? 1) }, () => bought),
      ...fittings.map((fitting) => line('fitting', fitting.name, fitting.cost)),
    ];
  });
  const gear = kit.gear.map(({ name, cost }) => line('gear', name, cost));
  return [...weapons, ...armourLines(armoury, kit, sheet), ...gear];
}

const issuesOf = remembered((market, profile: Profile) =>
  variantsOf(profile).map((variant) => kitLines(market, fighterOfProfile(profile, variant))),
);

/** Those of the lines that are the profile's own kit, under the variant that accounts for most. */
function issuedAmong(market: Market, profile: Profile, lines: CostLine[]) {
  const matches = issuesOf(market, profile).map((issue) => {
    const places = new Set<number>();
    for (const issued of issue)
      places.add(lines.findIndex(({ name }, place) => name === issued.name && !places.has(place)));
    return { places, worth: totalOf(lines.filter((_, place) => places.has(place))) };
  });
  return matches.sort((a, b) => b.worth - a.worth)[0];
}

function merged(lines: CostLine[]) {
  const kept: CostLine[] = [];
  for (const next of lines) {
    const same = kept.find(
      ({ kind, name, cost, count }) => kind === next.kind && name === next.name && cost === next.cost * count,
    );
    if (same) Object.assign(same, { count: same.count + 1, cost: same.cost + next.cost });
    else kept.push({ ...next });
  }
  return kept;
}

function linesOf(market: Market, file: FighterFile): CostLine[] {
  const profile = profileOf(market, file);
  // A beast's better hide is paid for as an upgrade.
  const hide = profile && file.save === upgraded(profile, file).save ? { save: profile.save } : {};
  const kit = kitLines(market, { ...file, ...hide });
  if (!profile) return [...freelanceLines(market, file), ...kit];
  const hire = hireLines(market, profile, file);
  const issued = issuedAmong(market, profile, kit);
  if (profile.origin === 'hire' || profile.origin === 'stable' || (profile.origin === 'wild' && profile.cost))
    return [
      ...hire,
      ...kit.map((item, place) => (issued.places.has(place) ? { ...item, cost: 0, ours: false } : item)),
    ];
  const change = Math.round((hire[0].cost + issued.worth) * (profile.rate - 1));
  const rate = line('rate', `${profile.groupName} rate of ${Math.round(100 * profile.rate)}%`, change, true);
  return [...hire, ...kit, ...(change ? [rate] : [])];
}

/** Throws an InputError if the sheet names something that does not exist. */
export const fighterCost = remembered((market, file: FighterFile): Cost => {
  const lines = merged(linesOf(market, file));
  return { total: totalOf(lines), lines };
});

export function gangCost(market: Market, gang: Pick<GangFile, 'fighters'>) {
  const fighters = gang.fighters.map((file) => fighterCost(market, file));
  return { total: sum(fighters.map(({ total }) => total)), fighters };
}
