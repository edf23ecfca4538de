// Makes a fighter of one sheet's words.
import { fighterFileSchema, type Stats } from '../../content/gang';
import { nameKey } from '../../content/names';
import { parse } from '../../content/parse';
import type { Market } from '../profiles';
import type { Draft } from './Draft';
import { Margin, quoted } from './doubt';
import { isDetail, isProse, splitTitle } from './headings';
import type { Lexicon } from './kit/Lexicon';
import { readKit } from './kit/readKit';
import { readStats } from './readStats';
import { readSave } from './saves';
import { unshielded } from './text/shield';

const LONGEST_NAME = 60;
const MAX_EXPERIENCE = 100_000;
/** A note that is too long for the file goes on in the next, and is never cut inside a character. */
const NOTE_PIECE = /\S.{0,498}[^\ud800-\udbff]|\S/gs;

const sheetSchema = fighterFileSchema.omit({ stats: true });

function shortened(what: string, text: string, margin: Margin) {
  const line = unshielded(text).replace(/\s+/g, ' ').trim();
  if (line.length <= LONGEST_NAME) return line;
  margin.flag(`The ${what} is cut to ${LONGEST_NAME} characters, and kept whole as a note.`, line);
  return line.slice(0, LONGEST_NAME).replace(/\p{Cs}$/u, '');
}

function readIdentity({ values }: Draft, margin: Margin) {
  const title = splitTitle(values.get('name') ?? '');
  const name = shortened('name', title.name, margin);
  if (!name) margin.flag('The sheet has no name.');
  const role = shortened('rank', values.get('rank') || title.rank || '', margin) || undefined;
  const leads = values.get('leader');
  const leader = leads ? /^(?:y|yes|true)\b/i.test(leads) : /\bleader\b/i.test(`${role} ${title.rank}`);
  if (leads?.includes(' ')) margin.notes.push(`Leader: ${leads}`);
  return { name: name || 'Unnamed fighter', role, leader };
}

function readProfile({ profiles }: Market, typed: string, margin: Margin) {
  const key = nameKey(typed);
  const profile = profiles.find(({ id }) => nameKey(id) === key) ?? profiles.find(({ name }) => nameKey(name) === key);
  if (typed && !profile)
    margin.flag(`No profile is called ${quoted(typed)}, so it is kept as a note.`, `Hired as ${typed}`);
  return profile?.id;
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

export function readDraft(market: Market, lexicon: Lexicon, draft: Draft, given: Partial<Stats>) {
  const { values, figures } = draft;
  const margin = new Margin();
  for (const doubt of draft.doubts) margin.flag(doubt);
  const identity = readIdentity(draft, margin);
  const profile = readProfile(market, values.get('profile') ?? '', margin);
  const { stats, lacking } = readStats(figures, given, margin);
  const kit = readKit(draft.lists, lexicon, margin);
  const printedSave = figures.find(({ column }) => column === 'sv')?.typed ?? values.get('save') ?? '';
  const save = readSave(market, kit, printedSave, margin);
  const experience = readExperience(values.get('experience') ?? '', margin);
  const hates = kit.hates.map((foe) => shortened('hated name', foe, margin)).filter(Boolean);
  const bio = [...[...values].filter(([heading]) => isProse(heading) || isDetail(heading)), ...draft.extras]
    .map((pair) => pair.map((text) => unshielded(text).trim()))
    .filter(([heading, text]) => heading && text);
  const notes = [...margin.notes, ...draft.notes].flatMap((note) => unshielded(note).match(NOTE_PIECE) ?? []);
  const fields = {
    ...identity,
    ...kit,
    ...(profile && { profile }),
    ...(save && { save }),
    ...(experience !== undefined && { experience }),
    hates,
    notes: [...new Set(notes)],
  };
  const fighter = parse(sheetSchema, { ...fields, bio: Object.fromEntries(bio) });
  return {
    fighter,
    stats,
    lacking,
    doubts: margin.doubts.map((doubt) => ({ ...doubt, message: unshielded(doubt.message) })),
  };
}
