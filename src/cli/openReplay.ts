import { withinAsync } from '../content/inputError';
import { parseJson } from '../content/json';
import { inspectReplay } from '../replay/file';
import { loadBooks } from '../ruleset/books/library';
import { readPage } from '../storage/replayPage';

export const isWebPage = (text: string) => /^\s*<!doctype html/i.test(text);

/** `text` is a replay file, or a replay that was saved as a web page. */
export async function openReplay(path: string, text: string) {
  const opened = await withinAsync(path, async () =>
    isWebPage(text) ? { record: (await readPage(text)).record, edited: false } : inspectReplay(parseJson(text)),
  );
  await loadBooks(opened.record.setup.terms.books);
  return opened;
}
