// A book's own way of making fighters. Legality, costs, forum sheets and the builder all work from this record.
import type { FighterFile, Kit, Sheet, Stats } from '../content/gang';
import type { Profile } from '../content/profile';
import { sum } from '../rules/dice';
import type { Advance } from './advances';
import type { Armoury } from './equip';
import type { Breach, Candidate } from './fighterRules';
import { learntOf, withLevels } from './levels';
import { type Market, profileOf } from './profiles';

/** One of a sheet's `scores`. */
export interface ScoreName {
  id: string;
  name: string;
  /** Only a characteristic has these: its heading on a card, and what it does. */
  short?: string;
  text?: string;
  /** Our price for each point over the usual. */
  worth?: { usual: number; price: number };
}

export interface Creation {
  scores: readonly ScoreName[];
  /** The score that is rolled, and stands in for a stat. */
  rolled: { score: string; stat: keyof Stats };
  maxima: Stats;
  /** What a player is told about moving points. */
  guide: string;
  /** The rules that any fighter may break while the book is on. */
  breaches(fighter: Candidate): Breach[];
  /** For one made this way, as are the rest: the points that it has moved, and those that it has had to gain. */
  shifts(profile: Profile, file: FighterFile): { spare: number; owed: number; price: number; gains: Advance[] };
  /** What is legal but may be a slip. */
  caution(kit: Kit): string | undefined;
  /** `key` is a stat or a score. Undefined where it can go no further. */
  stepped(profile: Profile, file: FighterFile, key: string, by: number): FighterFile | undefined;
  /** Its die so far, and how many more times that may be thrown. */
  rollOf(file: FighterFile): { face: number; made: number; left: number; working: string };
  withRoll(file: FighterFile, face: number): FighterFile;
}

const creationsAmong = ({ traits }: Armoury, skills: Armoury['skills']) =>
  skills.flatMap((skill) => skill.traits.flatMap((id) => traits[id].creation ?? []));

const known = new WeakMap<Armoury['skills'], Creation[]>();

/** Those of the books that are on. */
export function creationsIn(armoury: Armoury) {
  const creations = known.get(armoury.skills) ?? creationsAmong(armoury, armoury.skills);
  known.set(armoury.skills, creations);
  return creations;
}

/** The way that a profile is made, which one of its skills gives. Undefined for an ordinary hire. */
export const creationOf = (armoury: Armoury, profile: Pick<Sheet, 'skills'> | undefined): Creation | undefined =>
  profile && creationsIn(armoury).length
    ? creationsAmong(
        armoury,
        learntOf(armoury, profile).map(({ skill }) => skill),
      )[0]
    : undefined;

export const scoreNamesIn = (armoury: Armoury) => creationsIn(armoury).flatMap(({ scores }) => scores);

/** The scores that a sheet gives, in the book's order. */
export const scoresOf = (armoury: Armoury, { scores = {} }: Pick<Sheet, 'scores'>) =>
  scoreNamesIn(armoury).flatMap((named) =>
    Object.hasOwn(scores, named.id) ? { ...named, value: scores[named.id] } : [],
  );

export const scoresPrice = (armoury: Armoury, sheet: Pick<Sheet, 'scores'>) =>
  sum(scoresOf(armoury, sheet).map(({ value, worth }) => (worth ? (value - worth.usual) * worth.price : 0)));

/** A stat as a card prints it, which for a rolled one is its score. */
export function printedStat(armoury: Armoury, { stats, scores }: Pick<Sheet, 'stats' | 'scores'>, key: keyof Stats) {
  const rolled = scores && creationsIn(armoury).find((creation) => creation.rolled.stat === key)?.rolled;
  return (rolled && scores[rolled.score]) || stats[key];
}

/** A fighter that counts as another profile. It gives up what one career began with, and gains what the next does. */
export function countedAs(market: Market, file: FighterFile, profile: Profile | undefined): FighterFile {
  const former = profileOf(market, file);
  const next = { ...file, profile: profile?.id };
  const change = (career: Profile | undefined, sign: number) => {
    if (!career || !creationOf(market, career)) return;
    for (const learnt of learntOf(market, career))
      next.skills = withLevels(market, next, { ...learnt, level: sign * learnt.level });
    next.scores = sign > 0 ? { ...career.scores, ...file.scores } : undefined;
  };
  if (profile) change(former, -1);
  change(profile, 1);
  return next;
}
