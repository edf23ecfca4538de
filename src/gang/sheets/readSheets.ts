// Reads the character sheets in a forum post. The stages are: markup to lines, lines to entries, entries to a draft for
// each sheet, and a draft to a fighter. Nothing is guessed without a doubt to say so.

import type { FighterFile, Stats } from '../../content/gang';
import { InputError, overLimit, within } from '../../content/inputError';
import { nameKey } from '../../content/names';
import { fighterCost } from '../cost';
import { fighterFaults } from '../legality';
import type { Market } from '../profiles';
import { forGangers } from '../stable/creatures';
import { type Doubt, quoted } from './doubt';
import type { Entry } from './entries';
import { Lexicon } from './kit/Lexicon';
import { isKitList } from './kit/phrases';
import { readDraft } from './readDraft';
import { sortEntries } from './sortEntries';
import type { Stat } from './statText';
import { entriesOf } from './tables';
import { type Line, linesOf } from './text/lines';
import { unshielded } from './text/shield';

export const MAX_POST_LENGTH = 300_000;
const MAX_POST_LINES = 10_000;
export const NO_SHEET =
  'no character sheet was found; one needs a line such as "Name: Vex", or stats such as "WS 3 BS 3 S 3"';
const GARBLED = 'Some letters were lost, and show as \ufffd. Save the text as UTF-8.';

/** What the person reading has supplied. */
export interface Answers {
  /** The item or skill that each unknown name stands for. */
  meanings?: ReadonlyMap<string, string>;
  /** Missing stats, by a reading's `key`. */
  stats?: ReadonlyMap<string, Partial<Stats>>;
  /** The id of a profile, or '' for none, by a reading's `key`. */
  profiles?: ReadonlyMap<string, string>;
  /** Kit that is marked as sold or lost and is to be carried after all, by a reading's `key`. */
  carried?: ReadonlyMap<string, readonly string[]>;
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
  /** The sheet gives no XP, so it has what its rank implies. */
  experienceAssumed: boolean;
  /** Its price and the rules that it breaks, once it has every stat. */
  cost: number | undefined;
  faults: string[];
}

export interface Post {
  readings: Reading[];
  /** The lines that were taken for talk. */
  skipped: { number: number; text: string }[];
  warnings: string[];
}

/** Kit or stats that no sheet claimed are more likely a slip of layout than talk. */
function strayWarnings(skipped: readonly Entry[], lexicon: Lexicon) {
  const strays = skipped.filter(
    (entry) => entry.kind === 'stats' || (entry.kind === 'field' && isKitList(entry.value, lexicon)),
  );
  if (!strays.length) return [];
  const [{ line, text }] = strays;
  const others = strays.length > 1 ? ` So are ${strays.length - 1} more such lines.` : '';
  return [
    `Line ${line.number}, ${quoted(unshielded(text))}, looks like part of a sheet but stands apart from any, and is left out.${others}`,
  ];
}

function twinWarnings(readings: readonly Reading[]) {
  const own = readings.filter((reading) => !reading.quoted);
  return own.flatMap(({ fighter: { name }, line }) => {
    const first = own.find(({ fighter }) => nameKey(fighter.name) === nameKey(name));
    return first && first.line < line
      ? `The sheets at lines ${first.line} and ${line} are both called ${quoted(name)}.`
      : [];
  });
}

function checkLines(count: number) {
  if (count > MAX_POST_LINES) throw overLimit('the text', MAX_POST_LINES, 'lines');
}

function checkText(text: string) {
  if (text.length > MAX_POST_LENGTH) throw overLimit('the text', MAX_POST_LENGTH, 'characters');
  checkLines(text.trim().split('\n').length);
  if (text.includes('\0')) throw new InputError('this is not plain text; save it as a UTF-8 text file');
}

/** `sift` may take out lines that are read elsewhere. */
export function readSheets(market: Market, text: string, answers: Answers = {}, sift = (lines: Line[]) => lines): Post {
  checkText(text);
  const lines = linesOf(text);
  // Tags make lines too.
  checkLines(lines.length);
  const lexicon = new Lexicon(forGangers(market), answers.meanings);
  const lexicons = { gangers: lexicon, creatures: new Lexicon(market, answers.meanings) };
  const { drafts, skipped } = sortEntries(entriesOf(sift(lines), lexicon), lexicon);
  const hasOwn = drafts.some((draft) => !draft.quoted);
  const names = drafts.map(({ values }) => values.get('name') ?? '');
  const readings = drafts.map((draft, place) => {
    const key = `${names.slice(0, place).filter((name) => name === names[place]).length} ${names[place]}`;
    const given = {
      stats: answers.stats?.get(key),
      profile: answers.profiles?.get(key),
      carried: answers.carried?.get(key),
    };
    const read = within(`the sheet at line ${draft.line}`, () => readDraft(market, lexicons, draft, given));
    const file = fighterOf(read);
    const cost = file && fighterCost(market, file).total;
    const faults = file ? [...new Set(fighterFaults(market, file).map(({ reason }) => reason))] : [];
    return { key, line: draft.line, quoted: draft.quoted && hasOwn, ...read, cost, faults };
  });
  return {
    readings,
    skipped: [...new Set(skipped.map(({ line }) => line))].map(({ number, text }) => ({
      number,
      text: unshielded(text),
    })),
    warnings: [
      ...(text.includes('\ufffd') ? [GARBLED] : []),
      ...twinWarnings(readings),
      ...(readings.length ? strayWarnings(skipped, lexicon) : []),
    ],
  };
}

/** The fighter, once it has every stat. */
export const fighterOf = ({
  fighter,
  stats,
  doubts,
}: Pick<Reading, 'fighter' | 'stats' | 'doubts'>): FighterFile | undefined =>
  doubts.some(({ kind }) => kind === 'stat') ? undefined : { ...fighter, stats: stats as Stats };
