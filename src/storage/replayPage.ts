// A replay as one web page: the built viewer, with the battle packed in an attribute. Packing leaves only letters,
// digits, - and _, so no name or note can be taken for markup.
import { MAX_REPLAY_MEGABYTES, readReplay, replayFile } from '../replay/file';
import type { BattleRecord } from '../replay/record';
import { pack, unpack } from './packing';

/** Built by scripts/vite/replayPage.js. It is not named .html, since some hosts rewrite those. */
export const PAGE_TEMPLATE = 'replay-page.txt';

const SLOT = '<meta name="replay"';

export async function fillPage(template: string, record: BattleRecord, moment: number) {
  if (!template.includes(SLOT)) throw new Error(`the host sent something else for ${PAGE_TEMPLATE}`);
  const packed = await pack(replayFile(record));
  return template.replace(SLOT, `${SLOT} data-moment="${moment}" data-replay="${packed}"`);
}

export async function readPage(page: Document) {
  const { dataset } = page.querySelector('meta[name=replay]') as HTMLElement;
  const record = readReplay(await unpack(dataset.replay ?? '', MAX_REPLAY_MEGABYTES));
  return { record, moment: Number(dataset.moment) };
}
