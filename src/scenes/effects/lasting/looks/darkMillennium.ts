import { LOOKS as CORE, dozing, type Look } from '../markLooks';

export const LOOKS: Record<string, Look> = { ablaze: CORE.burning, sedated: dozing, comatose: CORE.paralysed };
