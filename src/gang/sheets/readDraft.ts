// Makes a fighter of one sheet's words.

import { isNatural } from '../../content/arms';
import { fighterFileSchema, MAX_EXPERIENCE, type Stats } from '../../content/gang';
import { InputError } from '../../content/inputError';
import { parse } from '../../content/parse';
import { type Market, profileOf } from '../profiles';
import { isCreature, kitOfProfile } from '../stable/creatures';
import type { Draft } from './Draft';
import { Margin, quoted } from './doubt';
import { isDetail, isProse, splitTitle } from './headings';
import type { Lexicon } from './kit/Lexicon';
import { readKit } from './kit/readKit';
import { NO_PROFILE, roleIn } from './rankLine';
import { careerOf, hireNamedBy, likelyRole, stepsCalled } from './readRank';
import { asCharacter, careerNamed, takeScores } from './readScores';
import { readStats } from './readStats';
import { readSave } from './saves';
import { unshielded } from './text/shield';

const LONGEST_NAME = 60;

/** A note that is too long for the file goes on in the next, and is never cut inside a character. */
const NOTE_PIECE = /\S.{0,498}[^\ud800-\udbff]|\S/gs;

const sheetSchema = fighterFileSchema.omit({ stats: true });

function shortened(what: string, text: string, margin: Margin) {
  const line = unshielded(text).replace(/\s+/g, ' ').trim();
  if (line.length <= LONGEST_NAME) return line;
  margin.flag(`The ${what} is cut to ${LONGEST_NAME} characters, and kept whole as a note.`, line);
  return line.slice(0, LONGEST_NAME).replace(/\p{Cs}$/u, '');
}

function readIdentity({ values }: Draft, roleOf: (rank: string) => string, margin: Margin) {
  const title = splitTitle(values.get('name') ?? '');
  const name = shortened('name', title.name, margin);
  if (!name) margin.flag('The sheet has no name.');
  const role = shortened('rank', roleOf(values.get('rank') || title.rank || ''), margin) || undefined;
  const leads = values.get('leader');
  const leader = leads
    ? /^(?:y|yes|true)\b/i.test(leads)
    : /(?<!\b(?:be|become|future|former) (?:the |a )?)\bleader\b/i.test(`${role} ${title.rank}`);
  if (leads?.includes(' ')) margin.notes.push(`Leader: ${leads}`);
  return { name: name || 'Unnamed fighter', role, leader };
}

/** Null if the sheet says that it has none, and undefined if it does not say. */
function readProfile(market: Market, typed: string, margin: Margin) {
  if ([NO_PROFILE, 'none'].includes(typed.toLowerCase())) return null;
  try {
    return profileOf(market, { profile: typed });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const hire = hireNamedBy(market, typed);
  if (!hire) margin.flag(`No profile is called ${quoted(typed)}, so it is kept as a note.`, `Hired as ${typed}`);
  return hire;
}

function readExperience(typed: string, margin: Margin) {
  if (!/[\p{L}\d]/u.test(typed)) return;
  const [, digits, rest] = typed.match(/^(\d{1,3}(?:,\d{3})+|\d+)(?![.,]?\d) ?(?:xp|exp)?(.*)/is) ?? [];
  const experience = Number(digits?.replaceAll(',', ''));
  if (rest) margin.notes.push(`XP ${typed}`);
  if (experience <= MAX_EXPERIENCE) return experience;
  margin.flag(
    `XP ${quoted(typed)} is not a whole number up to ${MAX_EXPERIENCE}, so it is kept as a note.`,
    `XP ${typed}`,
  );
}

/** What the person reading has supplied about one sheet. */
export interface Choices {
  stats?: Partial<Stats>;
  /** A profile's id, or '' for none. */
  profile?: string;
  /** Kit to carry, although the sheet says that it is sold or lost. */
  carried?: readonly string[];
}

export function readDraft(
  market: Market,
  lexicons: Record<'gangers' | 'creatures', Lexicon>,
  draft: Draft,
  choices: Choices,
) {
  const { values } = draft;
  const { figures, extras, scores } = takeScores(market, draft);
  const margin = new Margin();
  for (const doubt of draft.doubts) margin.flag(doubt);
  const typedProfile = values.get('profile');
  const stated = typedProfile ? readProfile(market, typedProfile, margin) : careerNamed(market, draft);
  const experience = readExperience(values.get('experience') ?? '', margin);
  const roleOf = (rank: string) => (stated === undefined ? rank : roleIn(rank, experience, stated ?? undefined));
  const identity = readIdentity(draft, roleOf, margin);
  const { stats, lacking } = readStats(figures, choices.stats ?? {}, margin);
  const creature = stated && isCreature(stated) ? stated : undefined;
  const isBeastly = creature ?? (stated && kitOfProfile(market, stated).weapons.some(isNatural));
  const kit = readKit(draft.lists, isBeastly ? lexicons.creatures : lexicons.gangers, margin, choices.carried ?? []);
  const printedSave = figures.find(({ column }) => column === 'sv')?.typed ?? values.get('save') ?? '';
  const save = readSave(market, kit, printedSave, margin, Boolean(creature));
  const hates = kit.hates.map((foe) => shortened('hated name', foe, margin)).filter(Boolean);
  const bio = [...[...values].filter(([heading]) => isProse(heading) || isDetail(heading)), ...extras]
    .map((pair) => pair.map((text) => unshielded(text).trim()))
    .filter(([heading, text]) => heading && text);
  const notes = [...margin.notes, ...draft.notes].flatMap((note) => unshielded(note).match(NOTE_PIECE) ?? []);
  const fields = {
    ...identity,
    ...kit,
    ...(save && { save }),
    ...(scores && { scores }),
    ...(experience !== undefined && { experience }),
    ...(creature && { look: creature.look }),
    hates,
    notes: [...new Set(notes)],
  };
  const sheet = parse(sheetSchema, { ...fields, bio: Object.fromEntries(bio) });
  const hired = choices.profile === undefined ? stated : (profileOf(market, choices) ?? null);
  if (hired) asCharacter(market, hired, sheet, stats);
  const isRanked = identity.role && hired !== null && (!stated || stepsCalled(identity.role).length > 0);
  const career = isRanked ? careerOf(market, sheet, stats, hired ?? undefined) : { profile: hired?.id };
  const role = identity.role ?? hired?.role ?? likelyRole(market, sheet, stats);
  const fighter = { ...sheet, role, ...(career.profile && career) };
  return {
    fighter,
    stats,
    lacking,
    experienceAssumed: fighter.experience !== experience,
    doubts: margin.doubts.map((doubt) => ({ ...doubt, message: unshielded(doubt.message) })),
  };
}
