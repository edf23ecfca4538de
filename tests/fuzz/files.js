// Gangs, levels, Tiled maps, packs, replays and links that have been changed.
import { equal } from 'node:assert';
import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { readLevel } from '../../src/board/level';
import { checkLevel } from '../../src/board/levelChecks';
import { addPack } from '../../src/cli/books';
import { readGangFile } from '../../src/cli/readGangFile';
import { parseJson } from '../../src/content/json';
import { gangCost } from '../../src/gang/cost';
import { faultsOf, faultText } from '../../src/gang/legality';
import { fighterOfProfile } from '../../src/gang/profiles';
import { fighterFrom, readGang } from '../../src/gang/readGang';
import { writeSheets } from '../../src/gang/sheets/writeSheet';
import { verify } from '../../src/present/verification';
import { branchOf } from '../../src/replay/branch';
import { copyFor } from '../../src/replay/copyFor';
import { checksumOf, readReplay, replayFile } from '../../src/replay/file';
import { eventsOf } from '../../src/replay/record';
import { bookOf, setOwnPacks, withBooksLoaded } from '../../src/ruleset/books/library';
import { gangFilesOf, marketOf } from '../../src/ruleset/books/market';
import { builtInLevels } from '../../src/ruleset/catalogue';
import { RULESET } from '../../src/ruleset/ruleset';
import { packGang, unpackGang } from '../../src/storage/gangLink';
import { packReplay, unpackReplay } from '../../src/storage/replayLink';
import { fillPage, readPage } from '../../src/storage/replayPage';
import { readTiledLevel } from '../../src/tiled/readTiledLevel';
import { writeTmj, writeTmx } from '../../src/tiled/writeMap';
import { fileOf, readSketch } from '../../src/ui/editor/model/sketch';
import { fixtureOf } from '../unit/support/records';
import { fightWith, meddledBattle, Sitting, watch } from './battles';
import { Chance } from './Chance';
import { asSaved, legible, once, readAndUse, unlessRefused } from './demands';
import { mutatedData, mutatedFile, mutatedText } from './mutations';
import { BOOK_IDS } from './tables';

export async function useGang(chance, file) {
  const market = marketOf(file.books);
  const faults = faultsOf(market, file).map((fault) => faultText(file, fault));
  legible([String(gangCost(market, file).total), faults, writeSheets(market, file.fighters)]);
  await fightWith(chance, { gangs: [readGang(market, file)], books: file.books ?? [] });
}

export const gangSamples = once(() => gangFilesOf(BOOK_IDS).map(({ value }) => asSaved(value)));

export const gangs = (chance) =>
  readAndUse(
    () => readGangFile(parseJson(mutatedFile(chance, gangSamples())), []),
    (file) => useGang(chance, file),
  );

async function useLevel(chance, level) {
  legible(checkLevel(level).map(({ reason }) => reason));
  equal(readTiledLevel(writeTmx(level)).terrain.pieces, level.terrain.pieces);
  await fightWith(chance, { level: level.file });
}

export const levelSamples = once(() => [
  ...builtInLevels().map(({ value }) => value.file),
  JSON.parse(/```json([^`]+)/.exec(readFileSync('docs/files.md', 'utf8'))[1]),
]);

export async function levels(chance) {
  const text = mutatedFile(chance, chance.one([levelSamples(), levelSamples().slice(-1)]));
  await unlessRefused(() => fileOf(readSketch(parseJson(text))));
  return readAndUse(
    () => readLevel(parseJson(text)),
    (level) => useLevel(chance, level),
  );
}

/** The same map with its layers in base 64, or in the chunks of an infinite map. */
function recoded(map) {
  const withLayers = (change) => map.layers.map((layer) => (layer.data ? { ...layer, ...change(layer) } : layer));
  const packed = (compression, compress) => ({
    ...map,
    layers: withLayers(({ data }) => ({
      encoding: 'base64',
      compression,
      data: compress(Buffer.from(Uint32Array.from(data).buffer)).toString('base64'),
    })),
  });
  const chunked = withLayers(({ data, width, height }) => ({
    data: undefined,
    chunks: [{ x: 0, y: 0, width, height, data }],
  }));
  return [
    map,
    packed('', (bytes) => bytes),
    packed('zlib', deflateSync),
    packed('gzip', gzipSync),
    { ...map, infinite: true, layers: chunked },
  ];
}

export const mapSamples = once(() => {
  const drawn = [levelSamples()[0], levelSamples().at(-1)].map(readLevel);
  return { xml: drawn.map(writeTmx), json: drawn.flatMap((level) => recoded(JSON.parse(writeTmj(level)))) };
});

export function tiledMaps(chance) {
  const { xml, json } = mapSamples();
  const text = chance.oneIn(2) ? mutatedText(chance, chance.one(xml), xml) : mutatedFile(chance, json);
  return readAndUse(
    () => readTiledLevel(text),
    (level) => chance.oneIn(4) && useLevel(chance, level),
  );
}

/** The example, and packs of one weapon that spell out every figure of a core weapon. */
export const packSamples = once(() => {
  const example = JSON.parse(readFileSync('docs/example-pack.json', 'utf8'));
  const { format, version, name } = example;
  const spelledOut = marketOf().weapons.map(({ id, book, aliases, fittings, ...weapon }) => ({
    ...{ format, version, name },
    weapons: [{ ...weapon, name: 'Oddgun', like: id }],
  }));
  const gear = [
    { name: 'Eel grease', cost: 5, traits: ['Dodge'] },
    { name: 'Long lens', kind: 'sight', cost: 5, costShare: 0.5, prefix: 'Long', fits: ['basic'], adjust: { long: 1 } },
  ];
  return [
    [
      { ...example, gear, books: [] },
      { ...example, books: BOOK_IDS },
    ],
    asSaved(spelledOut),
  ];
});

export async function packs(chance) {
  const text = mutatedFile(chance, chance.one(packSamples()));
  try {
    return await readAndUse(
      () => addPack(parseJson(text)),
      async ({ id }) => {
        const [market, [{ weapons, armour }], [own]] = [marketOf([id]), bookOf(id).packs, bookOf(id).gangs()];
        if (own) await useGang(chance, own.value);
        const kit = { weapons: weapons.map(({ name }) => name).slice(0, 4), armour: armour[0]?.name ?? null };
        const fighters = ['Ann', 'Bea', 'Cy'].map((name) =>
          fighterFrom(market, {
            ...fighterOfProfile(
              market.profiles.find(({ id }) => id === 'ganger'),
              undefined,
              { name },
            ),
            ...kit,
          }),
        );
        const gang = { name: 'Testers', books: [id], fighters };
        await fightWith(chance, { gangs: [gang, gang] }, 40);
      },
    );
  } finally {
    setOwnPacks([]);
  }
}

/** The released ones, and battles of several scenarios and books with a GM's rulings, whole and as one side saw them. */
const replaySamples = once(async () => {
  const sittings = [];
  for (const number of [7, 14, 21]) sittings.push(await meddledBattle(new Chance(`sample ${number}`), number, 100));
  const records = sittings.flatMap((sitting) => sitting?.record ?? []);
  return [
    ...['1', '2', '3', '3-books'].map((version) => JSON.parse(fixtureOf(version))),
    ...[...records, copyFor(records[0], 0).record].map((record) => asSaved(replayFile(record))),
  ];
});

async function useReplay(chance, record) {
  legible(verify(record).reason);
  for (const audience of ['gm', chance.one(['all', 0, 1])]) watch(chance, record, audience);
  const moment = chance.oneIn(2) ? Infinity : chance.below(eventsOf(record.entries).length);
  const controllers = record.setup.sides.map(() => 'human');
  const branch = await unlessRefused(() => branchOf(RULESET, record, { moment, name: '', seed: 'on', controllers }));
  if (branch) new Sitting(chance, branch).playOn(15, () => {});
}

/** Stored battles are read by the same schema. Anyone can work a checksum out again, so these have theirs mended. */
export async function replays(chance) {
  const text = mutatedFile(chance, await replaySamples(), (file) => ({ ...file, checksum: checksumOf(file) }));
  return readAndUse(
    () => withBooksLoaded(readReplay(parseJson(text))),
    (record) => useReplay(chance, record),
  );
}

const historySamples = once(async () =>
  (await replaySamples()).map(({ checksum, entries, ...rest }) => [rest, entries]),
);

/** Most of a file is its set-up, so these change only what happened. Version 1 needs no checksum. */
export async function histories(chance) {
  const [rest, entries] = chance.one(await historySamples());
  const file = { ...rest, version: 1, entries: asSaved(mutatedData(chance, [entries])) };
  return readAndUse(
    () => withBooksLoaded(readReplay(file)),
    (record) => useReplay(chance, record),
  );
}

const linkSamples = once(async () => {
  const record = readReplay(JSON.parse(fixtureOf(3)));
  return [
    [await packGang(gangSamples()[0]), async (link) => readGangFile(await unpackGang(link), []), useGang],
    [await packReplay(record), unpackReplay, useReplay],
    [await fillPage('<meta name="replay">', record, 3), async (page) => (await readPage(page)).record, useReplay],
  ];
});

/** Links and web pages, damaged on the way. What they unpack to is tried by the cases for files. */
export async function links(chance) {
  const [link, read, use] = chance.one(await linkSamples());
  const damaged = chance.oneIn(8) ? link + chance.one(['.', ').', '%20']) : mutatedText(chance, link);
  return readAndUse(
    () => read(damaged),
    (value) => use(chance, value),
  );
}
