import { InputError } from '../content/inputError';
import { MAX_REPLAY_MEGABYTES, readReplay, replayFile } from '../replay/file';
import type { BattleRecord } from '../replay/record';
import { withBooksLoaded } from '../ruleset/books/library';
import { checkLinkLength, pack, unpack } from './packing';

/** Generous: no forum takes a link of this length. */
export const MAX_REPLAY_LINK = 500_000;

export const packReplay = async (record: BattleRecord) =>
  checkLinkLength(await pack(replayFile(record)), MAX_REPLAY_LINK);

export async function unpackReplay(packed: string) {
  try {
    const data = await unpack(checkLinkLength(packed, MAX_REPLAY_LINK), MAX_REPLAY_MEGABYTES);
    return await withBooksLoaded(readReplay(data));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`This replay's link cannot be opened: ${error.message}.`)
      : error;
  }
}
