import { type OpenBeside, readMap } from './readMap';
import { mapAsLevel } from './toLevel';

export const readTiledLevel = (text: string, open?: OpenBeside) => mapAsLevel(readMap(text, open));
