import type { SETTLEMENT_COMMANDS } from '../../../../books/settlement-week/book';
import type { CommandsOf } from '../../../../campaign/submit';

export type TownCommand = CommandsOf<typeof SETTLEMENT_COMMANDS>;
