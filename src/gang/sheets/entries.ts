// Says what each line could be, from its own words. Whether it is that depends on its place, which `sortEntries` judges.
import { type Heading, headingOf, isList, isProse, isRank, LONGEST_HEADING, PRICE } from './headings';
import type { Lexicon } from './kit/Lexicon';
import { isKitList, phrasesIn } from './kit/phrases';
import { columnOf, type Figure, statRun } from './statText';
import { masked, trimmed } from './text/brackets';
import type { Line } from './text/lines';

export type Entry = { line: Line; text: string } & (
  | { kind: 'text' | 'blank' | 'break' }
  /** `heading` is absent for one that we do not know. A field is `implied` when it was typed without its label. */
  | { kind: 'field'; heading?: Heading; label: string; value: string; implied?: boolean }
  | { kind: 'stats'; figures: Figure[]; doubt?: string }
);

const LONGEST_LIST = 600;
const YES_OR_NO = /^(?:y|yes|true|n|no|false)\b/i;
const DIVIDERS = ' |,;/–—-';
const LABELLED = /^([^"“'‘].{0,59}?) ?(?::[-:]?|=|\||\.{2,}| -+>?|-+ |[–—→»]|>+|$)/;

/** Cuts `Name: Vex | Age: 30 Rank: Juve` before each heading. */
function pieces(text: string) {
  const outside = masked(text);
  const cuts = [0];
  let previous = 0;
  for (const { index, 0: mark } of outside.matchAll(/[:|]/g)) {
    const words = [...outside.slice(previous, index).matchAll(/\p{L}+/gu)];
    const starts = (mark === ':' ? words.slice(-3) : words.slice(0, 1)).map((word) => previous + word.index);
    const start = starts.find((place) => headingOf(text.slice(place, index)));
    // In `Rank | Leader | Age | 30`, the cell after a heading is its value.
    const isValue = mark === '|' && headingOf(text.slice(cuts.at(-1), previous));
    if (start && previous && !isValue) cuts.push(start);
    previous = index + 1;
  }
  return cuts.map((cut, place) => text.slice(cut, cuts[place + 1]));
}

function fieldIn(text: string, line: Line, lexicon: Lexicon): Entry | undefined {
  const field = (label: string, rest: string): Entry => {
    const value = trimmed(rest, ' |');
    // "Leader: Grell" is a title, and no answer to whether this fighter leads.
    const isTitle = /^leader$/i.test(label) && value && !YES_OR_NO.test(value);
    return { kind: 'field', line, text, heading: isTitle ? undefined : headingOf(label), label, value };
  };
  const [opening = '', label = ''] = text.match(LABELLED) ?? [];
  if (headingOf(label) && !(isRank(text) || (label === text && /[.!?]$/.test(text))))
    return field(label, text.slice(opening.length));
  const [stressed, inside = stressed] = text.match(/^\[([\p{L} ]{1,30})\]:?/u) ?? [line.stressed];
  if (stressed && text.startsWith(stressed) && headingOf(inside) && !isRank(text))
    return field(inside, text.slice(stressed.length));
  // With no divider, only a value of the right sort shows that the first word is a heading.
  const [, word = '', gap, rest = ''] = text.match(/^(\p{L}+(?: points)?)([ ;-])(.+)/iu) ?? [];
  const heading = text.length < LONGEST_LIST ? headingOf(word) : undefined;
  const isNumber = ['experience', 'save', 'Age'].includes(heading ?? '') && /^\d+\+?$/.test(rest);
  const isName =
    /^name$/i.test(word) && (gap !== ' ' || /^(?:\S+ \S+|\S+|\p{Lu}\S*(?: [\p{Lu}\p{P}]\S*){0,3})$/u.test(rest));
  const isKit =
    isList(heading) && !phrasesIn(text, lexicon)[0]?.found && (/^none$/i.test(rest) || isKitList(rest, lexicon));
  if (isNumber || isName || isKit || (heading === 'rank' && isRank(rest))) return field(word, rest);
  if (opening.endsWith(':') && label.split(' ').length <= 4 && !text.startsWith('//', opening.length))
    return field(label, text.slice(opening.length));
}

function unlabelled(text: string, line: Line, lexicon: Lexicon): Entry[] {
  const implied = (heading: Heading, value = text): Entry => ({
    kind: 'field',
    line,
    text: value,
    heading,
    label: '',
    value,
    implied: true,
  });
  if (text.length > LONGEST_LIST) return [{ kind: 'text', line, text }];
  if (isRank(text)) return [implied('rank')];
  // Such as "Gang Champion, 121 XP (100 thrones)".
  const facts = text
    .split(/[,|()]| [-–—] /)
    .map((part) => part.trim())
    .filter((part) => part && !PRICE.test(part));
  const isExperience = (part: string) => /^\d{1,6} ?(?:xp|exp)$/i.test(part);
  if (facts.length && facts.every((part) => isRank(part) || isExperience(part)))
    return facts.map((part) => implied(isRank(part) ? 'rank' : 'experience', part));
  return [isKitList(text, lexicon) ? implied('equipment') : { kind: 'text', line, text }];
}

function fieldsIn(words: string, line: Line, lexicon: Lexicon): Entry[] {
  const text = trimmed(words, ' |');
  if (!text) return [];
  const whole = fieldIn(text, line, lexicon);
  if (whole?.kind !== 'field') return unlabelled(text, line, lexicon);
  if (isProse(whole.heading) || whole.heading === 'notes') return [whole];
  const parts = pieces(text);
  if (parts.length === 1) return [whole];
  return parts
    .map((part) => trimmed(part, DIVIDERS))
    .flatMap((part) => fieldIn(part, line, lexicon) ?? unlabelled(part, line, lexicon));
}

export function entriesIn(line: Line, lexicon: Lexicon, text = line.text): Entry[] {
  if (line.kind === 'break') return [{ kind: 'break', line, text }];
  if (!text) return line.bullet ? [] : [{ kind: 'blank', line, text }];
  if (line.literal) return [{ kind: 'text', line, text }];
  const { figures, before, after } = statRun(text);
  const [lead, rest] = [
    trimmed(before, `${DIVIDERS}([${/:.*:/.test(before) ? '' : ':'}`),
    trimmed(after, `${DIVIDERS}.`),
  ];
  if (figures.length > 3) {
    const stats: Entry = { kind: 'stats', line, text: text.slice(before.length, text.length - after.length), figures };
    return [...fieldsIn(lead, line, lexicon), stats, ...fieldsIn(rest.replace(/^[)\]][ ,.:-]*/, ''), line, lexicon)];
  }
  const opens = figures.length && (!lead || headingOf(lead) === 'stats');
  if (opens && (!rest || /^[\p{L} ]{1,16}[:=|]|^(?:ws|bs|ld)\b/iu.test(text))) {
    figures[figures.length - 1].typed += rest && after.replace(/ ?\|$/, '');
    return [{ kind: 'stats', line, text, figures }];
  }
  const [, label = '', typed] = text.slice(0, LONGEST_HEADING).match(/^(\p{L}{1,2}) ?:(.{0,20})$/u) ?? [];
  const column = columnOf(label);
  if (column) return [{ kind: 'stats', line, text, figures: [{ column, label, typed: typed.trim() }] }];
  return fieldsIn(text, line, lexicon);
}
