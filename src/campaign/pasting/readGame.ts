// Reads a game that is already under way from a forum post: its sheets, whose they are, and what the gang holds.
import { nameKey } from '../../content/names';
import { listed } from '../../content/words';
import { quoted } from '../../gang/sheets/doubt';
import { type Answers, type Post, type Reading, readSheets } from '../../gang/sheets/readSheets';
import { withoutBrackets } from '../../gang/sheets/text/brackets';
import type { CampaignRules } from '../rules';
import { type Fact, type FactKind, factKindOf, siftFacts } from './facts';
import { type InjuryDoubt, readInjuries } from './injuries';
import { type Holding, readTerritories } from './territories';
import { withoutNews } from './weekly';

export const MOST_THRONES = 1_000_000;
const LONGEST_NAME = 60;
const MOST_WARNINGS = 30;

export interface Career {
  player: string;
  purse?: number;
  scars: string[];
  doubts: InjuryDoubt[];
}

export interface GamePost extends Post {
  /** By a reading's `key`. */
  careers: ReadonlyMap<string, Career>;
  gang: { name?: string; bank?: number; territories: Holding[] };
}

type Told = Pick<Fact, 'kind' | 'line' | 'value'>;
type Warn = (fact: Told, message: string) => void;

function amountIn(fact: Told | undefined, warn: Warn) {
  if (!fact) return;
  const bare = withoutBrackets(fact.value).replace(/[.,]$/, '');
  if (/^(?:none|nil|broke|[-–—])$/i.test(bare)) return 0;
  const [, digits] = bare.match(/^(\d{1,3}(?:[, ]\d{3})+|\d+) ?(?:t|th|thrones?|cr|creds?|credits?)?$/i) ?? [];
  const amount = Number(digits?.replace(/\D/g, ''));
  if (amount <= MOST_THRONES) return amount;
  warn(
    fact,
    `${quoted(fact.value)} is not one whole number of thrones up to ${MOST_THRONES.toLocaleString('en')}, so it is not used.`,
  );
}

/** The first of a kind, with a warning for any that disagrees. */
function only(facts: readonly Told[], kind: FactKind, what: string, warn: Warn): Told | undefined {
  const [first, ...others] = facts.filter((fact) => fact.kind === kind && fact.value);
  for (const other of others.filter(({ value }) => nameKey(value) !== nameKey(first.value)))
    warn(other, `${what} is given again, as ${quoted(other.value)}. ${quoted(first.value)} is used.`);
  return first;
}

function nameIn(fact: Told | undefined, warn: Warn) {
  if (fact && fact.value.length > LONGEST_NAME) warn(fact, `the name is cut to ${LONGEST_NAME} characters.`);
  return fact?.value.replace(/^@|,$/g, '').slice(0, LONGEST_NAME).trim();
}

/** A player's line may head that player's sheets, or be part of one. Where the spacing does not say which, the first such line does. */
function sheetsFor(fact: Fact, players: readonly Fact[], readings: readonly Reading[]) {
  const above = readings.findLast(({ line }) => line <= fact.line);
  const below = readings.find(({ line }) => line > fact.line);
  const own = above ? [above] : [];
  if (fact.kind === 'injuries' || fact.kind === 'ailments' || !below) return own;
  const isLeadingStyle = players[0]?.line < readings[0].line;
  const isNext = fact.next === below.line;
  const heads = fact.joinsAbove
    ? isNext && fact.joinsBelow && isLeadingStyle
    : isLeadingStyle || (isNext && fact.joinsBelow);
  if (above && !heads) return own;
  const end = players.find(({ line }) => line >= below.line)?.line ?? Number.POSITIVE_INFINITY;
  return readings.filter(({ line }) => line >= below.line && (line < end || line === below.line));
}

/** A roster table's columns reach a fighter as free text. */
function withoutColumns(reading: Reading) {
  const { bio } = reading.fighter;
  const columns = Object.entries(bio).flatMap(([label, value]): Told[] => {
    const kind = factKindOf(label);
    return kind ? [{ kind, value, line: reading.line }] : [];
  });
  const kept = Object.fromEntries(Object.entries(bio).filter(([label]) => !factKindOf(label)));
  return { columns, reading: { ...reading, fighter: { ...reading.fighter, bio: kept } } };
}

const valuesOf = (facts: readonly Told[], kind: FactKind) =>
  facts.flatMap((fact) => (fact.kind === kind && fact.value ? fact.value : [])).join('\n');

function careerOf(facts: readonly Told[], warn: Warn): Career {
  for (const fact of facts.filter(({ kind, value }) => kind === 'ailments' && value))
    warn(fact, `${quoted(fact.value)} will pass, so it is not carried over.`);
  return {
    player: nameIn(only(facts, 'player', 'the player', warn), warn) ?? '',
    purse: amountIn(only(facts, 'purse', 'the purse', warn), warn),
    ...readInjuries(valuesOf(facts, 'injuries')),
  };
}

export function readGame(rules: CampaignRules, text: string, answers?: Answers): GamePost {
  let facts: Fact[] = [];
  const post = readSheets(rules.market, text, answers, (lines) => {
    const sifted = siftFacts(withoutNews(lines));
    facts = sifted.facts;
    return sifted.rest;
  });
  const warnings = new Set<string>();
  const warn: Warn = ({ line }, message) => warnings.add(`Line ${line}: ${message}`);
  const sheets = post.readings.map(withoutColumns);
  const told = new Map(post.readings.map((reading, place) => [reading, sheets[place].columns]));
  const shared: Told[] = [...told.values()].flat();
  const players = facts.filter(({ kind }) => kind === 'player');
  const opening = Math.min(...[players[0], post.readings[0]].map((first) => first?.line ?? Number.POSITIVE_INFINITY));
  const hasOwn = facts.some((fact) => !fact.quoted) || post.readings.some((reading) => reading.quoted);
  for (const fact of facts) {
    const isGangs = fact.kind === 'gang' || fact.kind === 'bank' || fact.kind === 'territories';
    if (isGangs && fact.quoted && hasOwn) warn(fact, `${quoted(fact.value)} is in a quotation, so it is left out.`);
    else if (isGangs) shared.push(fact);
    else if (fact.kind === 'purse' && fact.line < opening) {
      warn(fact, `${quoted(fact.value)} comes before any player or sheet, so it is read as the gang’s bank.`);
      shared.push({ ...fact, kind: 'bank' });
    } else {
      const owners = sheetsFor(fact, players, post.readings);
      for (const reading of owners) told.get(reading)?.push(fact);
      if (!owners.length && fact.value) warn(fact, `${quoted(fact.value)} belongs to no sheet, so it is left out.`);
    }
  }
  const careers = new Map([...told].map(([{ key }, own]) => [key, careerOf(own, warn)]));
  const { territories, doubts } = readTerritories(rules, valuesOf(shared, 'territories'));
  const name = nameIn(only(shared, 'gang', 'the gang’s name', warn), warn);
  const gang = { name, bank: amountIn(only(shared, 'bank', 'the bank', warn), warn), territories };
  const all = [...warnings, ...doubts];
  const more = all.length > MOST_WARNINGS ? [`There are ${all.length - MOST_WARNINGS} more such doubts.`] : [];
  const readings = sheets.map(({ reading }) => reading);
  return { ...post, readings, careers, gang, warnings: [...post.warnings, ...all.slice(0, MOST_WARNINGS), ...more] };
}

/** Careers by player, in the order of the post. A player has one purse, however many sheets give it. */
export function playersAmong<Each extends Pick<Career, 'player' | 'purse'>>(careers: readonly Each[]) {
  return [...new Set(careers.map(({ player }) => nameKey(player)))].map((key) => {
    const own = careers.filter(({ player }) => nameKey(player) === key);
    const purses = [...new Set(own.flatMap(({ purse }) => purse ?? []))];
    const name = own[0].player.trim();
    const whose = name ? `${name}’s sheets give` : 'The sheets with no player give';
    const doubt =
      purses.length > 1 &&
      `${whose} purses of ${listed(purses.map(String))}. A player has one, so ${purses[0]} is used.`;
    return { name, purse: purses.at(0), careers: own, doubt };
  });
}
