// Whether a gang keeps to the rules of hiring.
//
// To ask why a fighter could not take something, make the changed fighter and call `whyNot`:
//   whyNot(market, gang, 2, { ...gang.fighters[2], weapons: [...gang.fighters[2].weapons, 'Flamer'] })
// It works for any change: a skill, a stat, armour, a fitting, the leadership, or a new hire at the next free place.
import type { FighterFile, GangFile } from '../content/gang';
import { InputError } from '../content/inputError';
import type { Profile } from '../content/profile';
import { gangCost } from './cost';
import { type Breach, type Candidate, candidateOf, FIGHTER_RULES, isHeavy } from './fighterRules';
import { fighterOfProfile, type Market, variantsOf } from './profiles';
import { remembered } from './remembered';
import { isHandless } from './stable/creatures';
import { CREATURE_RULES, whyUnhandled } from './stable/rules';

export const MAX_HEAVIES = 3;

export interface Fault {
  rule: keyof typeof FIGHTER_RULES | 'budget' | 'handler' | 'heavies' | 'leaders' | 'repairer' | 'unknown';
  /** The fighter's place in the gang, or null for a fault of the whole gang. */
  fighter: number | null;
  /** The item, skill or characteristic that it concerns. */
  subject: string;
  /** A sentence for the player. It does not name the fighter. */
  reason: string;
}

type Roster = Pick<GangFile, 'fighters' | 'budget' | 'allowAnyway'>;

const judged = <Judged>(rules: Record<string, (fighter: Judged) => Breach[]>, fighter: Judged) =>
  Object.entries(rules).flatMap(([rule, check]) =>
    check(fighter).map(([subject, reason]) => ({ rule: rule as Fault['rule'], subject, reason })),
  );

function breachesOf(candidate: Candidate) {
  const { market, profile } = candidate;
  return isHandless(market, profile)
    ? judged(CREATURE_RULES, { ...candidate, profile })
    : judged(FIGHTER_RULES, candidate);
}

/** Whatever a profile is printed with is allowed to it. */
const excusesOf = remembered((market, profile: Profile) =>
  variantsOf(profile)
    .flatMap((variant) => breachesOf(candidateOf(market, fighterOfProfile(profile, variant))))
    .map(({ reason }) => reason),
);

const ownFaults = remembered((market, candidate: Candidate) =>
  breachesOf(candidate).filter(
    ({ reason }) => !candidate.profile || !excusesOf(market, candidate.profile).includes(reason),
  ),
);

/** The rules that a fighter breaks whatever gang it is in. */
export const fighterFaults = (market: Market, file: FighterFile) => ownFaults(market, candidateOf(market, file));

function sharedFaults(market: Market, gang: Roster, candidates: Candidate[]) {
  const faults: Fault[] = [];
  const placesOf = (test: (candidate: Candidate) => boolean) =>
    candidates.flatMap((candidate, place) => (test(candidate) ? [place] : []));
  const blame = (places: (number | null)[], rule: Fault['rule'], subject: string, reason: string) =>
    faults.push(...places.map((fighter) => ({ rule, fighter, subject, reason })));

  const over = gang.budget ? gangCost(market, gang).total - gang.budget : 0;
  if (over > 0) blame([null], 'budget', 'Budget', `The gang is ${over} over its budget of ${gang.budget} thrones.`);
  const heavies = placesOf(isHeavy);
  blame(heavies.slice(MAX_HEAVIES), 'heavies', 'Heavy', `A gang may have only ${MAX_HEAVIES} Heavies.`);
  blame(placesOf(({ file }) => file.leader).slice(1), 'leaders', 'Leader', 'A gang has only one leader.');
  const repairers = heavies.length ? [] : placesOf(({ kit }) => kit.gear.some(({ id }) => id === 'auto-repairer'));
  blame(repairers, 'repairer', 'Auto repairer', 'An auto repairer needs a Heavy in the gang.');
  for (const [place, candidate] of candidates.entries()) {
    const reason = whyUnhandled(candidate, candidates);
    if (reason) blame([place], 'handler', candidate.file.name, reason);
  }
  return faults;
}

/** Every fault, whether or not a GM has allowed it. A name that does not exist is the only one reported until it is mended. */
export function faultsOf(market: Market, gang: Roster): Fault[] {
  const candidates: Candidate[] = [];
  for (const [fighter, file] of gang.fighters.entries()) {
    try {
      candidates.push(candidateOf(market, file));
    } catch (error) {
      if (error instanceof InputError) return [{ rule: 'unknown', fighter, subject: 'Sheet', reason: error.message }];
      throw error;
    }
  }
  const own = candidates.flatMap((candidate, fighter) =>
    ownFaults(market, candidate).map((fault) => ({ ...fault, fighter })),
  );
  return [...sharedFaults(market, gang, candidates), ...own];
}

/**
 * The faults that `changed` would add by taking that place in the gang; none means that it may.
 * A new launcher's want of a supply is left out, since the supply is bought next.
 */
export function whyNot(market: Market, gang: Roster, place: number, changed: FighterFile): Fault[] {
  const fighters = [...gang.fighters.slice(0, place), changed, ...gang.fighters.slice(place + 1)];
  const before = faultsOf(market, gang);
  const costsMore = () => gangCost(market, { fighters }).total > gangCost(market, gang).total;
  const isNew = ({ rule, fighter, reason }: Fault) =>
    !before.some((old) => old.fighter === fighter && old.reason === reason) && (rule !== 'budget' || costsMore());
  return faultsOf(market, { ...gang, fighters }).filter((fault) => fault.rule !== 'supply' && isNew(fault));
}

/** The reason, after the fighter's name. */
export const faultText = ({ fighters }: Roster, { fighter, reason }: Fault) =>
  fighter === null ? reason : `${fighters[fighter].name}: ${reason}`;

/** A gang is held to the rules only if it has a budget, and no GM has allowed it. */
export const isBarred = (gang: Roster, faults: readonly Fault[]) =>
  faults.length > 0 && gang.budget !== undefined && !gang.allowAnyway;
