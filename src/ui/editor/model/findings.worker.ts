import { expose } from 'comlink';
import { readLevel } from '../../../board/level';
import { checkLevel } from '../../../board/levelChecks';
import type { LevelFile } from '../../../content/level';

const inspect = (file: LevelFile) => checkLevel(readLevel(file));
export type Inspect = typeof inspect;

expose(inspect);
