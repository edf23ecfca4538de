import { worldAfter } from '../../battle/applyEvent';
import { RULES_VERSION } from '../../battle/battle';
import { isOverride } from '../../battle/events';
import { checkSetup } from '../../battle/setup';
import { readLevel } from '../../board/level';
import { floorAt } from '../../board/terrain';
import { CAMPAIGN_FORMAT, weekOf } from '../../campaign/state/campaign';
import { InputError, within, withinAsync } from '../../content/inputError';
import { checkFileSize, parseJson, withoutFences } from '../../content/json';
import { PACK_FORMAT, PACK_LISTS } from '../../content/pack';
import { counted, listed } from '../../content/words';
import { gangCost } from '../../gang/cost';
import { faultsOf, faultText } from '../../gang/legality';
import { NO_SHEET, readSheets } from '../../gang/sheets/readSheets';
import { readCampaignFile } from '../../match/campaign/campaignFile';
import { packContents } from '../../present/packContents';
import { teamName, verdictOf } from '../../present/result';
import { MAX_REPLAY_MEGABYTES, readReplay } from '../../replay/file';
import { type BattleRecord, eventsOf, RECORD_FORMAT } from '../../replay/record';
import { bookName, bookOf, withBooksLoaded } from '../../ruleset/books/library';
import { marketOf } from '../../ruleset/books/market';
import { contentsOf } from '../../ruleset/packs/checkPack';
import { isTiled } from '../../tiled/isTiled';
import { readMap } from '../../tiled/readMap';
import { addPack, type BookOptions, booksAsked } from '../books';
import { isWebPage, openReplay } from '../openReplay';
import { print, printJson } from '../output';
import { readGangFile } from '../readGangFile';
import { filesBeside, readText } from '../readInput';
import { type FighterReport, fighterLines, reportOfFile, reportOfKit } from './checkFighters';
import { checkMap } from './checkMap';

interface Report {
  kind: string;
  summary: string;
  warnings: string[];
  fighters?: FighterReport[];
  [detail: string]: unknown;
}

const underBooks = (ids: readonly string[] = []) => (ids.length ? `, under ${listed(ids.map(bookName))}` : '');

function checkSheets(text: string, books: string[]): Report {
  const { readings, skipped, warnings } = readSheets(marketOf(books), text);
  if (!readings.length) throw new InputError(NO_SHEET);
  const own = readings.filter(({ quoted }) => !quoted);
  const doubts = readings.flatMap(({ line, quoted, fighter, doubts }) =>
    (quoted ? ['This sheet is in a quotation, so it is left out.'] : doubts.map(({ message }) => message)).map(
      (message) => `${fighter.name} (line ${line}): ${message}`,
    ),
  );
  const talk = skipped.length ? `, and ${counted(skipped.length, 'line')} of talk` : '';
  return {
    kind: 'sheet',
    summary: `${counted(own.length, 'character sheet')}${talk}`,
    warnings: [...warnings, ...doubts],
    fighters: own.map(({ fighter, stats, cost, faults }) => reportOfFile(fighter, stats, cost, faults)),
    skipped,
  };
}

async function checkGang(data: unknown, books: string[]): Promise<Report> {
  const gang = await readGangFile(data, books);
  const market = marketOf(gang.books);
  const { name } = gang;
  const { total: cost, fighters: costs } = gangCost(market, gang);
  const faults = faultsOf(market, gang);
  const reasonsAt = (place: number) => faults.filter(({ fighter }) => fighter === place).map(({ reason }) => reason);
  const allowed = gang.allowAnyway ? '; a GM has allowed its faults' : '';
  return {
    kind: 'gang',
    summary: `The gang ${name}: ${counted(gang.fighters.length, 'fighter')}, ${cost} thrones${underBooks(gang.books)}${allowed}`,
    warnings: faults.map((fault) => faultText(gang, fault)),
    name,
    books: gang.books ?? [],
    cost,
    fighters: gang.fighters.map((fighter, place) =>
      reportOfFile(fighter, fighter.stats, costs[place].total, reasonsAt(place)),
    ),
  };
}

async function checkOwnPack(data: unknown): Promise<Report> {
  const { id, name, needs, file } = await addPack(data);
  const book = bookOf(id);
  const contents = contentsOf(book);
  return {
    kind: 'pack',
    summary: `The pack ${name}${underBooks(needs)}: ${packContents(file)}`,
    warnings: book
      .gangs()
      .flatMap(({ value: gang }) =>
        faultsOf(marketOf([id]), gang).map((fault) => `${gang.name}: ${faultText(gang, fault)}`),
      ),
    id,
    name,
    books: needs,
    ...Object.fromEntries(PACK_LISTS.map((list) => [list, contents[list].map((entry) => entry.name)])),
  };
}

function checkLevel(data: unknown): Report {
  const { file, terrain, deployment } = readLevel(data);
  const { width, height, storeys } = terrain;
  const area = width * height;
  const layers = Array.from({ length: storeys }, (_, storey) => ({
    name: storey ? `Level ${storey}` : 'Ground',
    tiles: Array.from({ length: area }).filter((_, cell) => floorAt(terrain, storey * area + cell).id !== 'air').length,
  }));
  const teams = deployment.length;
  const summary = `The level ${file.name}: ${width} x ${height} cells, ${counted(storeys, 'storey')}, ${teams} teams`;
  return { kind: 'level', summary, warnings: [], name: file.name, width, height, teams, layers };
}

function checkBattle({ name, setup, entries, notes, seed, copyFor, rulesVersion }: BattleRecord): Report {
  within('setup', () => checkSetup(setup));
  const events = eventsOf(entries);
  const world = worldAfter(setup, events);
  const sides = setup.sides.map(({ name }) => name);
  const result = world.result ? verdictOf(world, world.result).headline : null;
  const otherRules = `It was played under rules version ${rulesVersion}, and this release has version ${RULES_VERSION}.`;
  return {
    kind: 'battle',
    summary: `A battle of ${listed(sides)} at ${setup.level.name}${underBooks(setup.terms.books)}, round ${world.round}: ${result ?? 'unfinished'}`,
    warnings: [
      ...(rulesVersion === RULES_VERSION ? [] : [otherRules]),
      ...(typeof copyFor === 'number' ? [`It holds only what was known to ${teamName(world, copyFor)}.`] : []),
      ...(seed === null ? ['It keeps its seed back, so its dice cannot be verified.'] : []),
    ],
    name,
    overrides: events.filter(isOverride).length,
    notes: notes.length,
    level: setup.level.name,
    books: setup.terms.books ?? [],
    round: world.round,
    result,
    sides,
    fighters: setup.sides.flatMap(({ fighters }) => fighters.map(reportOfKit)),
  };
}

const CHECKS = new Map<string, (data: unknown, books: string[]) => Report | Promise<Report>>([
  ['hive-ulysses-gang', checkGang],
  [PACK_FORMAT, checkOwnPack],
  ['hive-ulysses-level', checkLevel],
  [RECORD_FORMAT, async (data) => checkBattle(await withBooksLoaded(readReplay(data)))],
]);

/** A post may open with `[b]`, so a bracket alone does not make it JSON. */
const JSON_OPENING = /^\s*(?:\/[/*]|\{\s*(?:["'“}/]|\w+:|$)|\[\s*[{\]])/;

function reportOn(path: string, text: string, books: string[]): Report | Promise<Report> {
  const isJson = /\.jsonc?$/i.test(path) || JSON_OPENING.test(withoutFences(text));
  // Only a replay or a campaign has the higher limit.
  if (!(isJson && [RECORD_FORMAT, CAMPAIGN_FORMAT].some((format) => text.includes(format))))
    checkFileSize(Buffer.byteLength(text));
  if (!text.trim()) throw new InputError('the file is empty');
  if (isTiled(path, text)) return checkMap(readMap(text, filesBeside(path)));
  if (!isJson) return checkSheets(text, books);
  const data = parseJson(text);
  const { format } = Object(data);
  if (format === CAMPAIGN_FORMAT) return checkSavedCampaign(path, data);
  const read = CHECKS.get(format);
  if (read) return withinAsync(path, () => read(data, books));
  throw new InputError(`format: expected one of ${[...CHECKS.keys(), CAMPAIGN_FORMAT].join(', ')}`);
}

async function checkSavedCampaign(path: string, data: unknown): Promise<Report> {
  const { game, replays } = await readCampaignFile(path, data);
  const { name, mode, books, ending, gangs, aftermaths } = game.campaign;
  const week = weekOf(game.campaign);
  const result = ending && (ending.won ? 'won' : 'lost');
  const kept = `${counted(aftermaths.length, 'battle')} and ${counted(replays.size, 'replay')}`;
  return {
    kind: 'campaign',
    summary: `The ${mode === 'gm' ? 'GM’s' : 'solo'} campaign ${name}: week ${week}${result ? `, ${result}` : ''}, with ${kept}`,
    warnings: [],
    name,
    mode,
    books,
    week,
    result,
    gangs: gangs.map((gang) => gang.name),
    battles: aftermaths.length,
    replays: replays.size,
  };
}

export async function check(path: string, { json, ...options }: BookOptions & { json?: boolean }) {
  const books = await booksAsked(options);
  const text = within(path, () => readText(path, MAX_REPLAY_MEGABYTES));
  const page = !isTiled(path, text) && isWebPage(text) && (await openReplay(path, text));
  const { summary, ...report } = await within(path, () =>
    page ? checkBattle(page.record) : reportOn(path, text, books),
  );
  if (json) return printJson(report);
  const { fighters = [], warnings } = report;
  const illegal = fighters.filter(({ faults }) => faults?.length).map(({ name }) => name);
  const findings = [
    ...warnings.map((warning) => `warning: ${warning}`),
    ...(illegal.length ? [`Not legal: ${listed(illegal)}.`] : []),
  ];
  const verdict = findings.length ? findings : ['No warnings.'];
  print([[summary], ...fighters.map(fighterLines), verdict].map((lines) => lines.join('\n')).join('\n\n'));
}
