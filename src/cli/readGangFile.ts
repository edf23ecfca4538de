import { gangFileSchema } from '../content/gang';
import { parse } from '../content/parse';
import { openGang } from '../ruleset/books/openGang';

/** The gang may use the books that were asked for, as well as its own. */
export function readGangFile(data: unknown, asked: readonly string[]) {
  const file = parse(gangFileSchema, data);
  return openGang(asked.length ? { ...file, books: [...asked, ...(file.books ?? [])] } : file);
}
