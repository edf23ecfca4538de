// A replay as one web page: the built viewer, with the battle packed in an attribute. Packing leaves only letters,
// digits, - and _, so no name or note can be taken for markup.
import { InputError } from '../content/inputError';
import { MAX_REPLAY_MEGABYTES, readReplay, replayFile } from '../replay/file';
import type { BattleRecord } from '../replay/record';
import { withBooksLoaded } from '../ruleset/books/library';
import { pack, unpack } from './packing';

/** Built by scripts/vite/replayPage.js. It is not named .html, since some hosts rewrite those. */
export const PAGE_TEMPLATE = 'replay-page.txt';

const SLOT = '<meta name="replay"';
const FILLED_SLOT = /<meta name="replay" data-moment="(\d+)" data-replay="([^"]*)/;

export async function fillPage(template: string, record: BattleRecord, moment: number) {
  if (!template.includes(SLOT)) throw new Error(`the host sent something else for ${PAGE_TEMPLATE}`);
  const packed = await pack(replayFile(record));
  return template.replace(SLOT, `${SLOT} data-moment="${moment}" data-replay="${packed}"`);
}

/** `html` is the page, or only its slot. */
export async function readPage(html: string) {
  const [, moment, packed] = FILLED_SLOT.exec(html) ?? [];
  if (packed === undefined) throw new InputError('it is a web page with no Hive Ulysses replay in it');
  const record = await withBooksLoaded(readReplay(await unpack(packed, MAX_REPLAY_MEGABYTES)));
  return { record, moment: Number(moment) };
}
