// The files that the screens and commands are timed on. They take minutes to make, so they are kept between runs,
// whatever the seed. Delete dist/tenfold to make them afresh.
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { generateLevel } from '../../../src/board/generator/generateLevel';
import { Luck } from '../../../src/board/generator/Luck';
import { writeSheets } from '../../../src/gang/sheets/writeSheet';
import { marketOf } from '../../../src/ruleset/books/market';
import { builtInLevels } from '../../../src/ruleset/catalogue';
import { writeTmx } from '../../../src/tiled/writeMap';
import { gangsOf, SMALL } from '../inputs';
import { finishedBattle, postedRound } from './battles';
import { longCampaign } from './longCampaign';

const FOLDER = resolve('dist/tenfold');
const GUNS = ['pistol', 'basic', 'special', 'heavy'];
const STATS = { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7 };

const QUICK = { ...SMALL, level: (seed) => new Luck(seed).shuffled(builtInLevels())[0].value };

const several = (length, make) => Array.from({ length }, (_, place) => make(place + 1));

function packOf(entries) {
  const models = ['Autogun', 'Laspistol', 'Sword', 'Frag grenade', 'Heavy stubber'];
  return {
    format: 'hive-ulysses-pack',
    version: 1,
    name: 'Surplus',
    weapons: several(entries, (number) => ({
      name: `Arm ${number}`,
      like: models[number % models.length],
      cost: number,
    })),
    armour: several(entries, (number) => ({ name: `Coat ${number}`, cost: number, save: 4 + (number % 3) })),
    skills: several(entries, (number) => ({ name: `Knack ${number}`, traits: ['Dodge'] })),
    profiles: several(entries, (number) => ({ name: `Hand ${number}`, stats: STATS, weapons: [`Arm ${number}`] })),
    gangs: several(entries / 10, (number) => ({
      name: `Crew ${number}`,
      fighters: several(6, (place) => ({
        name: `Mate ${place}`,
        profile: `Hand ${number + place}`,
        leader: place === 1,
      })),
    })),
  };
}

/** Shots and fights by turns, between any two fighters of the built-in gangs. */
function casesOf(count, seed) {
  const luck = new Luck(`cases ${seed}`);
  const guns = marketOf().weapons.filter(({ kind, tags }) => GUNS.includes(kind) && !tags.includes('launcher'));
  return several(count, (number) => {
    const [attacker, target] = gangsOf(SMALL, `${seed} ${number}`).map(({ fighters }) => {
      const [{ stats, weapons, armour, skills }] = luck.shuffled(fighters);
      return { stats, weapons, armour, skills };
    });
    const shot = { kind: 'shoot', weapon: luck.shuffled(guns)[0].name, range: 'short', cover: 'light' };
    return { attacker, target, attack: number % 2 ? shot : { kind: 'melee', charging: true } };
  });
}

/** By file name. A name with no extension is a folder of numbered files. */
const makersOf = ({ board, replays, weeks, gangs, maps, entries, cases }, seed) => ({
  'campaign.json': () => longCampaign(weeks, seed),
  replays: () => several(replays, (number) => finishedBattle(QUICK, `${seed} ${number}`)),
  'replay.json': () => finishedBattle(board, seed),
  'round.json': () => postedRound(board, seed).replay,
  'posts.txt': () => postedRound(board, seed).posts,
  gangs: () => several(gangs, (number) => ({ ...gangsOf(SMALL, `${seed} ${number}`)[0], name: `Gang ${number}` })),
  'gang.json': () => gangsOf(board, seed)[0],
  'sheets.txt': () => writeSheets(marketOf(), gangsOf(board, seed)[0].fighters, 'bbcode'),
  'pack.json': () => packOf(entries),
  maps: () => several(maps, (number) => generateLevel(`${seed} ${number}`).file),
  'level.json': () => board.level(seed).file,
  'level.tmx': () => writeTmx(board.level(seed)),
  'cases.json': () => casesOf(cases, seed),
});

function write(path, data, isFolder) {
  if (!isFolder) return writeFileSync(path, typeof data === 'string' ? data : JSON.stringify(data));
  mkdirSync(path, { recursive: true });
  for (const [place, each] of data.entries()) write(join(path, `${place + 1}.json`), each);
}

/** Gives each file's path by its name, and for a folder the paths of its files. */
export async function filesFor(scale, seed) {
  mkdirSync(join(FOLDER, scale.name), { recursive: true });
  const paths = {};
  for (const [name, make] of Object.entries(makersOf(scale, seed))) {
    const [path, isFolder] = [join(FOLDER, scale.name, name), !name.includes('.')];
    if (!existsSync(path)) {
      console.error(`Making ${path}`);
      write(`${path}.part`, await make(), isFolder);
      renameSync(`${path}.part`, path);
    }
    paths[name] = isFolder ? readdirSync(path).map((file) => join(path, file)) : path;
  }
  return paths;
}
