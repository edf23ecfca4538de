// The copies of a GM's packs that a campaign keeps. They owe nothing to the browser's own, which may have changed or gone.
import { InputError, within } from '../../content/inputError';
import type { PackFile } from '../../content/pack';
import { bookName, bookOf } from '../books/library';
import { lend, marketOf, marketWith } from '../books/market';
import type { OpenBook } from '../books/openBook';
import { clashesOf, ownPackOf } from './checkPack';
import { openPack } from './openPack';

/** The wares of some battle books, which must have been loaded, and of the packs. */
export function marketCarrying(books: readonly string[], files: readonly PackFile[]) {
  const opened: OpenBook[] = [];
  for (const file of files)
    within(`the pack ${file.name}`, () => {
      const pack = ownPackOf(file);
      const lacking = pack.needs.find((id) => !books.includes(id));
      if (lacking) throw new InputError(`it needs ${bookName(lacking)}, which the campaign does not use`);
      const book = openPack(pack);
      const [clash] = clashesOf(book, [...books.map(bookOf), ...opened]);
      if (clash) throw new InputError(clash);
      opened.push(book);
      lend(JSON.stringify(file), book);
    });
  return marketWith(marketOf(books), opened);
}
