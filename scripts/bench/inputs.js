// The benchmark's battles. The seed builds the board and picks the gangs, so that nothing can be tuned to them.
import { generateLevel } from '../../src/board/generator/generateLevel';
import { Luck } from '../../src/board/generator/Luck';
import { readLevel } from '../../src/board/level';
import { readGang } from '../../src/gang/readGang';
import { marketOf } from '../../src/ruleset/books/market';
import { builtInGangFiles } from '../../src/ruleset/catalogue';
import { skirmish } from '../../src/ruleset/skirmish';
import { townOf } from './town';

/** One of the game's random maps, which are a little larger, without its last rows and columns. */
function trimmedMap(side, seed) {
  const { file } = generateLevel(seed);
  const storeys = file.storeys.map((rows) => rows.slice(0, side).map((row) => row.slice(0, 2 * side)));
  const leadsOff = (rows) => rows.at(-1).includes('v') || rows.some((row) => row.endsWith('>'));
  if (storeys[0][0].length < 2 * side || storeys.some(leadsOff)) return trimmedMap(side, `${seed}+`);
  return readLevel({
    ...file,
    deployment: file.deployment.map((zone) => zone.map((area) => area.replace(/\d+$/, (row) => Math.min(row, side)))),
    storeys,
  });
}

export const SMALL = { name: 'Small', fighters: 6, level: (seed) => trimmedMap(24, seed) };
export const LARGE = { name: 'Large', fighters: 60, level: (seed) => townOf(64, seed) };
export const SIZES = [SMALL, LARGE];

/** The files of two built-in gangs, each cut or repeated to the size. */
export function gangsOf(size, seed) {
  return new Luck(`gangs ${seed}`)
    .shuffled(builtInGangFiles())
    .slice(0, 2)
    .map(({ value: gang }) => ({
      ...gang,
      fighters: Array.from({ length: size.fighters }, (_, place) => {
        const [model, copy] = [gang.fighters[place % gang.fighters.length], Math.floor(place / gang.fighters.length)];
        return copy ? { ...model, leader: false, name: `${model.name} ${copy + 1}` } : model;
      }),
    }));
}

/** A controller is an AI's id, or `human`. */
export const setupOf = (size, seed, controllers = ['normal', 'normal']) =>
  skirmish(
    size.level(seed).file,
    gangsOf(size, seed).map((file, team) => ({
      gang: readGang(marketOf(), file),
      team,
      controller: controllers[team],
    })),
  );
