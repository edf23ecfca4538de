// Reads the character sheets in a forum post. The stages are: markup to lines, lines to entries, entries to a draft for
// each sheet, and a draft to a fighter. Nothing is guessed without a doubt to say so.
import { type FighterFile, fighterFileSchema, type Stats } from '../../content/gang';
import { InputError, within } from '../../content/inputError';
import { nameKey } from '../../content/names';
import { parse } from '../../content/parse';
import type { Market } from '../profiles';
import { type Doubt, Margin, quoted } from './doubt';
import { type Draft, draftsOf } from './drafts';
import { isDetail, isProse, splitTitle } from './headings';
import { Lexicon } from './kit/Lexicon';
import { readKit } from './kit/readKit';
import { readStats } from './readStats';
import { readSave } from './saves';
import type { Stat } from './statText';
import { entriesOf } from './tables';
import { linesOf } from './text/lines';
import { unshielded } from './text/shield';

export const MAX_POST_LENGTH = 300_000;
export const MAX_POST_LINES = 10_000;
export const NO_SHEET =
  'no character sheet was found; one needs a line such as "Name: Vex", or stats such as "WS 3 BS 3 S 3"';
const LONGEST_NAME = 60;
const MAX_EXPERIENCE = 100_000;

/** What the person reading has supplied. */
export interface Answers {
  /** The item or skill that each unknown name stands for. */
  meanings?: ReadonlyMap<string, string>;
  /** Missing stats, by a reading's `key`. */
  stats?: ReadonlyMap<string, Partial<Stats>>;
}

export interface Reading {
  /** Stays the same while other parts of the post are edited. */
  key: string;
  line: number;
  /** It is in a quotation, in a post that has sheets of its own. */
  quoted: boolean;
  fighter: Omit<FighterFile, 'stats'>;
  stats: Partial<Stats>;
  /** The stats that the sheet itself does not give, whether or not they have been supplied. */
  lacking: Stat[];
  doubts: Doubt[];
}

export interface Post {
  readings: Reading[];
  /** The lines that were taken for talk. */
  skipped: { number: number; text: string }[];
  warnings: string[];
}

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
  if (leads && !/^(?:y|yes|true|n|no|false)$/i.test(leads)) margin.notes.push(`Leader: ${leads}`);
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

function readDraft(market: Market, lexicon: Lexicon, draft: Draft, given: Partial<Stats>) {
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
  const bio = [...[...values].filter(([heading]) => isProse(heading) || isDetail(heading)), ...draft.extras]
    .map((pair) => pair.map((text) => unshielded(text).trim()))
    .filter(([heading, text]) => heading && text);
  const notes = [...margin.notes, ...draft.notes].flatMap(
    (note) => unshielded(note).match(/\S.{0,498}[^\ud800-\udbff]|\S/gs) ?? [],
  );
  const fields = {
    ...identity,
    ...kit,
    profile,
    save,
    experience,
    hates: kit.hates.map(unshielded),
    notes: [...new Set(notes)],
  };
  const fighter = parse(sheetSchema, JSON.parse(JSON.stringify({ ...fields, bio: Object.fromEntries(bio) })));
  return {
    fighter,
    stats,
    lacking,
    doubts: margin.doubts.map((doubt) => ({ ...doubt, message: unshielded(doubt.message) })),
  };
}

function checkText(text: string) {
  if (text.length > MAX_POST_LENGTH)
    throw new InputError(`the text is over the limit of ${MAX_POST_LENGTH.toLocaleString('en')} characters`);
  if (text.includes('\0')) throw new InputError('this is not plain text; save it as a UTF-8 text file');
}

export function readSheets(market: Market, text: string, answers: Answers = {}): Post {
  checkText(text);
  const lines = linesOf(text);
  if (lines.length > MAX_POST_LINES)
    throw new InputError(`the text is over the limit of ${MAX_POST_LINES.toLocaleString('en')} lines`);
  const lexicon = new Lexicon(market, answers.meanings);
  const { drafts, skipped } = draftsOf(entriesOf(lines, lexicon), lexicon);
  const hasOwn = drafts.some((draft) => !draft.quoted);
  const names = drafts.map(({ values }) => values.get('name') ?? '');
  const readings = drafts.map((draft, place) => {
    const key = `${names.slice(0, place).filter((name) => name === names[place]).length} ${names[place]}`;
    const given = answers.stats?.get(key) ?? {};
    const read = within(`the sheet at line ${draft.line}`, () => readDraft(market, lexicon, draft, given));
    return { key, line: draft.line, quoted: draft.quoted && hasOwn, ...read };
  });
  return {
    readings,
    skipped: skipped.map(({ number, text }) => ({ number, text: unshielded(text) })),
    warnings: text.includes('\ufffd') ? ['Some letters were lost, and show as \ufffd. Save the text as UTF-8.'] : [],
  };
}

/** The fighter, once it has every stat. */
export const fighterOf = ({ fighter, stats, doubts }: Reading): FighterFile | undefined =>
  doubts.some(({ kind }) => kind === 'stat') ? undefined : { ...fighter, stats: stats as Stats };
