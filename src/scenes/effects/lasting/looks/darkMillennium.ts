import { LOOKS as CORE, type Look } from '../markLooks';

export const LOOKS: Record<string, Look> = { ablaze: CORE.burning, sedated: CORE.dazzled, comatose: CORE.paralysed };
