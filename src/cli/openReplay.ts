import { within } from '../content/inputError';
import { parseJson } from '../content/json';
import { inspectReplay } from '../replay/file';
import { readPage } from '../storage/replayPage';

export const isWebPage = (text: string) => /^\s*<!doctype html/i.test(text);

/** `text` is a replay file, or a replay that was saved as a web page. */
export async function openReplay(path: string, text: string) {
  if (!isWebPage(text)) return within(path, () => inspectReplay(parseJson(text)));
  const { record } = await readPage(text).catch((error) =>
    within(path, () => {
      throw error;
    }),
  );
  return { record, edited: false };
}
