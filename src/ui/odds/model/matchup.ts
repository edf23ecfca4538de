// All that the calculator is told, as plain data that fits in its address.
import { COVER_NAMES } from '../../../board/tiles';
import { type FighterFile, fighterFileSchema, MAX_LISTED } from '../../../content/gang';
import { MAX_MODIFIER } from '../../../content/gmModifier';
import { within } from '../../../content/inputError';
import { MAX_STOREYS } from '../../../content/level';
import { type Livery, liverySchema } from '../../../content/look';
import { parse } from '../../../content/parse';
import { z } from '../../../content/zod';
import { fighterFrom } from '../../../gang/readGang';
import { crewed } from '../../../gang/stable/creatures';
import { marketOf, wholeMarket } from '../../../ruleset/books/market';
import { builtInGangFiles } from '../../../ruleset/catalogue';
import { liveryOf } from '../../gangs/model/recruits';
import { stripped } from '../../gangs/model/withBooks';

export const PLIGHTS = ['ready', 'hiding', 'sprinting', 'speeding', 'dazzled', 'blinded', 'webbed', 'down'] as const;
export const MOST_FOES = 4;
export const DEEPEST = MAX_STOREYS - 1;

const flag = z.boolean().default(false);
const place = z.int().min(0).default(0);
const foes = z.int().min(1).max(MOST_FOES).default(1);

const duellistSchema = z.strictObject({
  fighter: fighterFileSchema,
  livery: liverySchema,
  /** Its place in `harmsOf`, and in `gripsOf`. Past the end of either means the last. */
  harm: place,
  grip: place,
  plight: z.enum(PLIGHTS).default('ready'),
});
export type Duellist = z.output<typeof duellistSchema>;

const situationSchema = z.strictObject({
  range: z.enum(['short', 'long', 'melee']).default('short'),
  cover: z.enum(COVER_NAMES).default('none'),
  pace: z.enum(['still', 'walked', 'ran', 'watch', 'overwatch']).default('still'),
  night: flag,
  smoke: flag,
  charging: flag,
  obstacle: flag,
  firedOverwatch: flag,
  afraid: flag,
  higher: z.enum(['neither', 'attacker', 'target']).default('neither'),
  onAttacker: foes,
  onTarget: foes,
  /** Beside the target, in storeys. */
  drop: z.union([z.int().min(0).max(DEEPEST), z.literal('pit')]).default(0),
  /** The GM's, on the attacker's roll to hit or score. */
  modifier: z.int().min(-MAX_MODIFIER).max(MAX_MODIFIER).default(0),
  gentlerHighImpact: flag,
  extra: flag,
});
export type Situation = z.output<typeof situationSchema>;

const matchupSchema = z.strictObject({
  attacker: duellistSchema,
  target: duellistSchema,
  situation: situationSchema.prefault({}),
  books: z.array(z.string()).max(MAX_LISTED).optional(),
  /** The `keyOf` the way to attack. With no such way, it is the first that the situation allows. */
  way: z.string().max(100).default(''),
});
export type Matchup = z.output<typeof matchupSchema>;

export const ROLES = ['attacker', 'target'] as const;
export type RoleName = (typeof ROLES)[number];

/** Its books must have been loaded. */
export function readMatchup(data: unknown): Matchup {
  const matchup = parse(matchupSchema, data);
  for (const role of ROLES) within(role, () => fighterFrom(marketOf(matchup.books), matchup[role].fighter));
  return matchup;
}

/** A sheet's story is left behind, since a link to the odds should not give it away. */
export const duellistOf = (fighter: FighterFile, livery: Livery): Duellist =>
  duellistSchema.parse({ fighter: { ...crewed(wholeMarket(), fighter), bio: {}, notes: [], hates: [] }, livery });

export function openingMatchup() {
  // A shot at a fighter with one wound shows every outcome.
  const [attacker, target] = builtInGangFiles()
    .slice(0, 2)
    .map(({ value: gang }) =>
      duellistOf(gang.fighters.find(({ stats }) => stats.w === 1) as FighterFile, liveryOf(gang)),
    );
  return readMatchup({ attacker, target });
}

const OTHER = { neither: 'neither', attacker: 'target', target: 'attacker' } as const;

/** Each fighter keeps its harm, its height and the enemies that engage it. */
export const swapped = ({ attacker, target, situation, books }: Matchup): Matchup => ({
  books,
  attacker: target,
  target: attacker,
  situation: {
    ...situation,
    higher: OTHER[situation.higher],
    onAttacker: situation.onTarget,
    onTarget: situation.onAttacker,
  },
  way: '',
});

/** The matchup under other books, and what its fighters lose by that. */
export function underBooks(matchup: Matchup, books: string[]) {
  const [attacker, target] = ROLES.map((role) => {
    const { kept, lost } = stripped(marketOf(books), { ...matchup[role].fighter, profile: undefined });
    return { duellist: lost.length ? { ...matchup[role], fighter: kept } : matchup[role], lost };
  });
  return {
    change: { books: books.length ? books : undefined, attacker: attacker.duellist, target: target.duellist },
    lost: [...new Set([...attacker.lost, ...target.lost])],
  };
}
