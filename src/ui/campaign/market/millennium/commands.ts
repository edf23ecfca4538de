import type { MILLENNIUM_COMMANDS } from '../../../../books/dark-millennium/campaign/book';
import type { CommandsOf } from '../../../../campaign/submit';

export type MillenniumCommand = CommandsOf<typeof MILLENNIUM_COMMANDS>;
