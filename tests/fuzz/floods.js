// Inputs of the largest size allowed, in which one short piece is repeated. A pattern that backtracks crawls on them.
import { createWorld } from '../../src/battle/world';
import { readLevel } from '../../src/board/level';
import { readGame } from '../../src/campaign/pasting/readGame';
import { addPack } from '../../src/cli/books';
import { readGangFile } from '../../src/cli/readGangFile';
import { MAX_FILE_MEGABYTES, parseJson } from '../../src/content/json';
import { MAX_POST_LENGTH, readSheets } from '../../src/gang/sheets/readSheets';
import { readPosts } from '../../src/orders/reading/readPosts';
import { MAX_ORDERS } from '../../src/replay/record';
import { setOwnPacks } from '../../src/ruleset/books/library';
import { CORE_RULES } from '../../src/ruleset/campaignRules';
import { MARKET } from '../../src/ruleset/profiles';
import { readTiledLevel } from '../../src/tiled/readTiledLevel';
import { starterSetup } from '../unit/support/records';
import { once, readAndUse } from './demands';
import { gangSamples, levelSamples, mapSamples, packSamples } from './files';
import { anyPost, CAREER, HOLDINGS, posts } from './texts';

const PIECES = [...' \t\n,-*_|([<>"\\:=~1a.+', '\u0301\u0323', '\x1b[1', '[b]', '> ', '- ', '1 ', 'a ', 'x2 ', ' or '];
const FILE = MAX_FILE_MEGABYTES * 1e6;

const world = once(() => createWorld(starterSetup()));
const jsonOf = (samples) => (chance) => JSON.stringify(chance.one(samples().flat()));

/** A sample, its reader, and how long it may be. */
const READERS = {
  sheets: [({ one }) => one(posts()), (text) => readSheets(MARKET, text), MAX_POST_LENGTH],
  game: [() => `${HOLDINGS}Name: Vex\n${CAREER}`, (text) => readGame(CORE_RULES, text), MAX_POST_LENGTH],
  orders: [(chance) => anyPost(chance, world()), (text) => readPosts(world(), text), MAX_ORDERS],
  gang: [jsonOf(gangSamples), (text) => readGangFile(parseJson(text), []), FILE],
  level: [jsonOf(levelSamples), (text) => readLevel(parseJson(text)), FILE],
  pack: [jsonOf(() => packSamples()[0]), (text) => addPack(parseJson(text)).finally(() => setOwnPacks([])), FILE],
  map: [({ one }) => one(mapSamples().xml), readTiledLevel, FILE],
};

export function floods(chance) {
  const { one, below } = chance;
  const name = one([...Object.keys(READERS), 'sheets', 'game', 'orders']);
  const [sampleOf, read, most] = READERS[name];
  const sample = sampleOf(chance);
  const found = one([...sample.matchAll(one([/\w+\W?/g, /.*\n|\{[^{}]*\},|"[^"]*",/g, /\W/g]))]);
  const [piece, at] = [chance.oneIn(2) ? one(PIECES) : (found?.[0] ?? ' '), found?.index ?? below(sample.length)];
  chance.did(`${name}, after ${JSON.stringify(sample.slice(0, at).slice(-30))}:`, piece);
  // Many long lines may be slower than one that is too long to be read.
  const longest = one([most, most, most, 500, 1900, 4900]);
  const run = piece.repeat(Math.max(0, Math.min(longest, most - sample.length)) / piece.length);
  const text = sample.slice(0, at) + run + sample.slice(at);
  return readAndUse(
    () => read(most < FILE ? text.repeat(most / text.length) : text),
    () => {},
  );
}
