// A record as a file. Its checksum tells of an edit or of damage; only verifying tells of a careful forgery.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { checkSetup } from '../battle/setup';
import { createWorld } from '../battle/world';
import { InputError, within } from '../content/inputError';
import { parse } from '../content/parse';
import { canonical } from './canonical';
import { checkEvents } from './checkEvents';
import { type BattleRecord, RECORD_FORMAT, RECORD_VERSION, recordSchema } from './record';

export const MAX_REPLAY_MEGABYTES = 50;

/** It covers what happened, and leaves out the name and the notes. */
export const checksumOf = ({ seed, setup, entries }: Partial<Record<keyof BattleRecord, unknown>>) =>
  bytesToHex(sha256(utf8ToBytes(canonical({ seed, setup, entries })))).slice(0, 32);

export const replayFile = (record: BattleRecord) => ({
  ...record,
  version: RECORD_VERSION,
  checksum: checksumOf(record),
});

/** For a verifier, which has more to say about an edited file than that it is edited. */
export function inspectReplay(data: unknown) {
  const file = Object(data);
  if (file.format !== RECORD_FORMAT) {
    const kind = /^hive-ulysses-([a-z]{1,20})$/.exec(typeof file.format === 'string' ? file.format : '')?.[1];
    throw new InputError(kind ? `it is a ${kind} file, not a replay` : 'it is not a Hive Ulysses replay');
  }
  const record = parse(recordSchema, data);
  within('setup.level', () => createWorld(record.setup));
  within('setup', () => checkSetup(record.setup));
  checkEvents(record);
  // Version 1 has no checksum.
  const edited = (record.version > 1 || 'checksum' in file) && file.checksum !== checksumOf(file);
  return { record, edited };
}

export const EDITED = 'it has been edited or damaged since it was saved, and no longer matches its checksum';

export function unedited({ record, edited }: ReturnType<typeof inspectReplay>) {
  if (edited) throw new InputError(EDITED);
  return record;
}

/** Throws an InputError that names the cause. */
export const readReplay = (data: unknown): BattleRecord => unedited(inspectReplay(data));
