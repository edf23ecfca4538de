// Takes a campaign's lines out of a post before its sheets are read, since many of them stand between sheets.
import { nameKey } from '../../content/names';
import { headingOf } from '../../gang/sheets/headings';
import { columnOf, statHeader, statRun } from '../../gang/sheets/statText';
import { masked, trimmed, withoutBrackets } from '../../gang/sheets/text/brackets';
import type { Line } from '../../gang/sheets/text/lines';
import { unshielded } from '../../gang/sheets/text/shield';

const HURTS = '(?:(?:serious|lasting|permanent|old|current|battle) )?(?:injur(?:y|ies|ys)|mutations?|scars)';
const LABELS = {
  injuries: `${HURTS}(?: ?(?:and|&|/) ?${HURTS})?`,
  ailments: 'for now|ailments?',
  player: "player(?:['’]?s)?(?: name)?|played by|owner",
  bank: "(?:gang(?:['’]?s)? )?(?:bank|treasury|coffers)|gang(?:['’]?s)? (?:thrones|funds|money)",
  purse: '(?:personal |own |spare )?(?:thrones|purse|money|cash|funds|credits|creds)(?: left| remaining)?',
  territories: '(?:gang |our )?(?:territor(?:y|ies|ys)|turf|holdings)',
  gang: 'gang(?: name)?',
};
export type FactKind = keyof typeof LABELS;
const MATCHERS = Object.entries(LABELS).map(([kind, words]) => [kind, new RegExp(`^(?:${words})$`, 'i')] as const);
const ANY_LABEL = Object.values(LABELS).join('|');
const OPENING = new RegExp(`^(${ANY_LABEL})(?: ?\\([^()]{0,30}\\))? ?(:-?|=|\\||[-–—]+ |$)?`, 'i');
const LATER = new RegExp(`(?<=[|,;/\\d] ?)\\b(?:${ANY_LABEL}) ?:`, 'gi');
const LONGEST_LINE = 5000;

export const factKindOf = (label: string) =>
  MATCHERS.find(([, pattern]) => pattern.test(withoutBrackets(label)))?.[0] as FactKind | undefined;

export interface Fact {
  kind: FactKind;
  line: number;
  value: string;
  quoted: boolean;
  /** A sheet's line is right above it, with no gap. */
  joinsAbove: boolean;
  joinsBelow: boolean;
  /** The number of the next line that is not a fact. */
  next?: number;
}

/** With no divider, only bold type or a figure shows that the words are a heading. */
function factIn(text: string, { stressed }: Line) {
  const [opening, label, divider] = text.match(OPENING) ?? [];
  if (opening === undefined) return;
  const value = trimmed(text.slice(opening.length), ' |,;/');
  const isHeading = divider !== undefined || nameKey(stressed) === nameKey(label) || /^\d+$/.test(value);
  const isTableHead = divider === '|' && value.includes('|');
  const kind = factKindOf(label);
  return kind && isHeading && !isTableHead ? { kind, value } : undefined;
}

/** Cuts `XP: 45 | Injuries: none | Age: 30` before each heading that follows or starts a fact. */
function piecesOf(line: Line) {
  const text = trimmed(line.text, ' |');
  const outside = masked(text);
  const starts = [...outside.matchAll(LATER)].map(({ index }) => index);
  if (!starts.length && !OPENING.test(text)) return [text];
  const ours = [...outside.matchAll(/(?<=[|,;/] ?)\b([\p{L} ]{1,20}):/gu)].filter(([, label]) => headingOf(label));
  const cuts = [...new Set([0, ...starts, ...ours.map(({ index }) => index)])].sort((a, b) => a - b);
  return cuts.map((cut, place) => trimmed(text.slice(cut, cuts[place + 1]), ' |'));
}

function isHeaded({ text }: Line) {
  const [label] = text.split(/ ?(?:[:=|]| [-–—] )/);
  const isStats = statRun(text).figures.length > 2 || statHeader(text).labels.length > 0;
  return Boolean(factKindOf(label) ?? headingOf(label) ?? columnOf(label)) || isStats;
}

export function siftFacts(lines: readonly Line[]) {
  const facts: Fact[] = [];
  const rest: Line[] = [];
  /** Those that no other line has followed yet, with how many lines had been kept before each. */
  let waiting: { fact: Fact; kept: number }[] = [];
  let open: { fact: Fact; isBare: boolean } | undefined;

  function keep(line: Line) {
    if (line.text) {
      for (const { fact, kept } of waiting)
        Object.assign(fact, { next: line.number, joinsBelow: kept === rest.length });
      waiting = [];
    }
    rest.push(line);
    // Markdown leaves a blank line between a heading and its list.
    if (line.text || line.kind === 'break' || open?.fact.value) open = undefined;
    else if (open) open.isBare = false;
  }

  function goesOn(line: Line) {
    if (!open || !line.text || line.text.length > LONGEST_LINE || isHeaded(line)) return false;
    const { fact, isBare } = open;
    const isList = fact.kind === 'injuries' || fact.kind === 'territories';
    const isItem = line.bullet || fact.value.endsWith(',') || (isBare && !line.stressed);
    if (!isItem || (!isList && fact.value)) return false;
    fact.value += (fact.value && '\n') + unshielded(line.text);
    return true;
  }

  for (const line of lines) {
    if (goesOn(line)) continue;
    const pieces = line.literal || line.text.length > LONGEST_LINE ? [] : piecesOf(line);
    const found = pieces.map((piece) => factIn(piece, line));
    if (!found.some(Boolean)) {
      keep(line);
      continue;
    }
    const others = pieces.filter((_, place) => !found[place]).map((piece) => trimmed(piece, ' ,;/'));
    if (others.length) keep({ ...line, text: others.join(' | ') });
    for (const { kind, value } of found.flatMap((each) => each ?? [])) {
      const place = {
        line: line.number,
        quoted: line.quoted,
        joinsAbove: Boolean(rest.at(-1)?.text),
        joinsBelow: false,
      };
      const fact = { kind, value: unshielded(value) + (value && line.text.endsWith(`${value},`) ? ',' : ''), ...place };
      facts.push(fact);
      waiting.push({ fact, kept: rest.length });
      open = { fact, isBare: !value };
    }
  }
  return { facts, rest };
}
