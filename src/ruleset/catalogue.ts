// The gangs and maps that come with the game.
import { type Level, readLevel } from '../board/level';
import type { Gang } from '../content/gang';
import { readGang } from '../gang/readGang';
import { listOnFirstUse } from './listOnFirstUse';
import { ARMOURY } from './ruleset';

export const builtInGangs = listOnFirstUse<Gang>(
  import.meta.glob('../../assets/gangs/*.json', { eager: true, import: 'default' }),
  (data) => readGang(ARMOURY, data),
  (gang) => gang.name,
);

export const builtInLevels = listOnFirstUse<Level>(
  import.meta.glob('../../levels/*.json', { eager: true, import: 'default' }),
  readLevel,
  (level) => level.file.name,
);
