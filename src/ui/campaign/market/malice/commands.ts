import type { MALICE_COMMANDS } from '../../../../books/malice/campaign/book';
import type { CommandsOf } from '../../../../campaign/submit';

export type MaliceCommand = CommandsOf<typeof MALICE_COMMANDS>;
