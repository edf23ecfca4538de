// The gangs and maps that come with the game.
import { type Level, readLevel } from '../board/level';
import { type Gang, gangFileSchema } from '../content/gang';
import { parse } from '../content/parse';
import { readGang } from '../gang/readGang';
import { type Listed, listOnFirstUse } from './listOnFirstUse';
import { ARMOURY } from './ruleset';

export const STARTER_GANGS = ['crimson-vipers', 'bloody-fang'];

const GANGS = import.meta.glob('../../assets/gangs/*.json', { eager: true, import: 'default' });
const STARTER_PATHS = STARTER_GANGS.map((id) => `../../assets/gangs/${id}.json`);

/** Each gang's standing roster, with the starters first. */
export const builtInGangFiles = listOnFirstUse(
  Object.fromEntries([...STARTER_PATHS, ...Object.keys(GANGS)].map((path) => [path, GANGS[path]])),
  (data) => parse(gangFileSchema, data),
  (file) => file.name,
);

let gangs: Listed<Gang>[] | undefined;

/** The same gangs, equipped. */
export function builtInGangs() {
  gangs ??= builtInGangFiles().map((entry) => ({ ...entry, value: readGang(ARMOURY, entry.value) }));
  return gangs;
}

const LEVELS = import.meta.glob('../../levels/*.json', { eager: true, import: 'default' });
const STANDARD_PATHS = ['cinder-foundry', 'hab-stack', 'sump-outfall'].map((id) => `../../levels/${id}.json`);

const listLevels = (paths: string[]) =>
  listOnFirstUse<Level>(
    Object.fromEntries(paths.map((path) => [path, LEVELS[path]])),
    readLevel,
    (level) => level.file.name,
  );

/** The maps that seeds choose among and that figures are measured on. A change to them or their order changes both. */
export const standardLevels = listLevels(STANDARD_PATHS);
const otherLevels = listLevels(Object.keys(LEVELS).filter((path) => !STANDARD_PATHS.includes(path)));

/** Every map, with the standard ones first. */
export const builtInLevels = () => [...standardLevels(), ...otherLevels()];
