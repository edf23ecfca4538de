// Making a character: its Wounds roll, the points that it moves, and what its career demands.
import type { FighterFile, Kit, Sheet, Stats } from '../../../content/gang';
import type { Profile } from '../../../content/profile';
import { counted } from '../../../content/words';
import { type Advance, STAT_KEYS } from '../../../gang/advances';
import { type Creation, creationOf } from '../../../gang/creation';
import { type Breach, type Candidate, when } from '../../../gang/fighterRules';
import { levelOf } from '../../../gang/levels';
import { STAT_PRICES } from '../../../gang/prices';
import { ranksGained } from '../../../gang/ranks';
import { kitOfProfile } from '../../../gang/stable/creatures';
import { sum } from '../../../rules/dice';
import { MAX_POOL, POINTS_PER_WOUND } from '../combat/pool';
import { isClumsyInArmour } from './actionSkills';
import { AVERAGE_SCORE, SCORE_NAMES, type Score, scoreOf } from './scores';
import { unfamiliarArms } from './weaponSkills';

/** The book's. W counts dice of wounds here, and it is the pool that has the book's limit. */
const MAXIMA: Stats = { ws: 6, bs: 6, s: 4, t: 4, w: 5, i: 6, a: 3, ld: 10 };
const MOST_SCORE = 10;
const SCORE_PRICE = 3;
const WOUND_PRICE = 6;
const ROLLS = 2;
const SIDES = 6;
/** The powers that each career may have. */
const POWERS: Record<string, number> = { 'renegade-psyker': 4, 'ratskin-shaman': 2 };

const USES: Record<Score, string> = {
  dex: 'Each point from 7 is +1 or −1 to leap, dodge, keep a footing or break away.',
  int: 'Tested for first aid. Each point from 7 is +1 or −1 to spot an enemy or open a lock.',
  wp: 'Tested on 2D6 to use a psychic power.',
  cl: 'Tested on 2D6 against fear. Each point from 7 is +1 or −1 to nerve tests.',
  fel: 'Each point from 7 is +1 or −1 to a bottle test that this fighter takes.',
};
const SHORT: Record<Score, string> = { dex: 'Dex', int: 'Int', wp: 'WP', cl: 'Cl', fel: 'Fel' };
const SCORES = Object.keys(SCORE_NAMES) as Score[];

const isScore = (key: string): key is Score => key in SCORE_NAMES;

function lineOf(key: keyof Stats | Score) {
  const read = (sheet: Sheet) => (isScore(key) ? scoreOf(sheet, key) : sheet.stats[key]);
  return isScore(key)
    ? { key, read, short: SHORT[key], most: MOST_SCORE, price: SCORE_PRICE, moves: true }
    : {
        key,
        read,
        short: key.toUpperCase(),
        most: MAXIMA[key],
        price: STAT_PRICES[key],
        moves: key !== 'w' && key !== 'a',
      };
}
const LINES = [...STAT_KEYS, ...SCORES].map(lineOf);

const changesOf = (profile: Profile, file: Sheet) =>
  LINES.map((line) => ({ ...line, by: line.read(file) - line.read(profile) }));

const ranksOf = (profile: Profile, { experience = 0 }: FighterFile) => ranksGained(profile.experience ?? 0, experience);

function shifts(profile: Profile, file: FighterFile) {
  const changes = changesOf(profile, file);
  const lowered = changes.filter(({ by, moves }) => moves && by < 0);
  // The cheapest are taken as the moved ones, so that advances pay for the dearest.
  const moved = changes
    .filter(({ by, moves }) => moves && by > 0)
    .sort((a, b) => a.price - b.price)
    .slice(0, lowered.length);
  const gains = changes.flatMap((change): Advance[] =>
    Array.from({ length: change.by - Number(moved.includes(change)) }, () => ({
      name: `+1 ${change.short}`,
      price: change.price,
    })),
  );
  const worth = (some: typeof changes) => sum(some.map(({ price }) => price));
  return {
    gains,
    spare: lowered.length - moved.length,
    owed: Math.max(0, gains.length - ranksOf(profile, file)),
    price: Math.max(0, worth(moved) - worth(lowered)),
  };
}

const poolOf = ({ scores, stats }: Pick<Sheet, 'scores' | 'stats'>) => scores?.pool ?? POINTS_PER_WOUND + stats.t;

/** Each Wound gained after the first is one more die, unthrown. */
export function countGainedWounds(kit: Kit) {
  kit.scores = { ...kit.scores, pool: Math.min(MAX_POOL, poolOf(kit) + POINTS_PER_WOUND * (kit.stats.w - 1)) };
}

function stepped(profile: Profile, file: FighterFile, key: string, by: number) {
  const [line] = changesOf(profile, file).filter((change) => change.key === key);
  const value = line.read(file) + by;
  const isBarred = by > 0 ? value > line.most : line.by <= (line.moves ? -1 : 0);
  const needsRank = by > 0 && line.by >= Number(line.moves) && !ranksOf(profile, file);
  if (isBarred || needsRank) return;
  if (isScore(key)) return { ...file, scores: { ...file.scores, [key]: value } };
  const pool = poolOf(file) + (key === 't' ? by : 0);
  return { ...file, stats: { ...file.stats, [key]: value }, scores: { ...file.scores, pool } };
}

function careerBreaches({ market, file, kit }: Candidate, profile: Profile): Breach[] {
  const { owed } = shifts(profile, file);
  const overreach = changesOf(profile, file).filter(({ by, moves }) => owed && by > Number(moves));
  const schooling = kitOfProfile(market, profile);
  const mostWounds = Math.min(MAX_POOL, SIDES + file.stats.t);
  return [
    ...changesOf(profile, file).flatMap(({ short, read, by, moves, most }) => [
      ...when(by < -Number(moves), short, `${short} cannot be lower than ${read(profile) - Number(moves)}.`),
      ...when(read(file) > most, short, `${short} ${read(file)} is over a character's maximum of ${most}.`),
    ]),
    ...overreach.map(({ short }): Breach => [short, `${short} can rise further only with experience.`]),
    ...when(
      owed && !overreach.length,
      'Characteristics',
      `Lower ${counted(owed, 'more characteristic')} by one, to pay for what is raised.`,
    ),
    ...when(poolOf(file) > mostWounds, 'W', `Wounds are D6 + Toughness, which is at most ${mostWounds}.`),
    ...market.skills.flatMap(({ id, name }) =>
      when(levelOf(kit, id) < levelOf(schooling, id), name, `Every ${profile.name} starts with ${name}.`),
    ),
  ];
}

function powerBreaches({ skills, profile }: Candidate): Breach[] {
  const powers = skills.filter(({ table }) => table === 'Psychic');
  if (profile?.origin !== 'hire' || powers.length <= (POWERS[profile.id] ?? 0)) return [];
  return POWERS[profile.id]
    ? [['Powers', `A ${profile.name} may have ${POWERS[profile.id]} psychic powers, not ${powers.length}.`]]
    : powers.map(({ name }) => [name, `${name} is for a Renegade Psyker or a Ratskin Shaman.`]);
}

export const CREATION: Creation = {
  scores: [
    ...SCORES.map((id) => ({
      id,
      name: SCORE_NAMES[id],
      short: SHORT[id],
      text: USES[id],
      worth: { usual: AVERAGE_SCORE, price: SCORE_PRICE },
    })),
    { id: 'm', name: 'Movement', short: 'M', text: 'How fast it moves. A human has 4.' },
    { id: 'pool', name: 'Wound pool', worth: { usual: 7, price: WOUND_PRICE } },
    { id: 'rolls', name: 'Wound rolls made' },
  ],
  rolled: { score: 'pool', stat: 'w' },
  maxima: MAXIMA,
  guide:
    'Lower one characteristic by a point to raise another by a point. None moves by more than one, and Wounds and Attacks never do. Each rank gained may buy one more.',
  breaches(fighter) {
    const { market, profile } = fighter;
    return [
      ...(profile && creationOf(market, profile) ? careerBreaches(fighter, profile) : []),
      ...powerBreaches(fighter),
    ];
  },
  caution(kit) {
    const strange = [...new Set(unfamiliarArms(kit)), ...(isClumsyInArmour(kit) ? ['Power armour'] : [])];
    return strange.length ? `Unskilled, at −1: ${strange.join(', ')}.` : undefined;
  },
  shifts,
  stepped,
  rollOf(file) {
    const made = file.scores?.rolls ?? 0;
    const face = poolOf(file) - file.stats.t;
    return { face, made, left: Math.max(0, ROLLS - made), working: `${face} + T ${file.stats.t}` };
  },
  withRoll: (file, face) => ({
    ...file,
    scores: { ...file.scores, pool: face + file.stats.t, rolls: (file.scores?.rolls ?? 0) + 1 },
  }),
};
