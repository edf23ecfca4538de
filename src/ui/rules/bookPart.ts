import { remember } from '../../present/remember';
import { bookSections } from './content/bookSections';
import { SECTIONS } from './content/sections';
import { type LookUp, searchOver } from './search/searchOver';

const parts = new Map<string, LookUp>();

export async function bookLookUp(book: string) {
  const sections = await bookSections(book);
  return remember(parts, book, () => searchOver(sections));
}

/** The battle's rules, where a search also covers the books that are on. */
export async function lookUpUnder(books: readonly string[]): Promise<LookUp> {
  const added = (await Promise.all(books.map(bookSections))).flat();
  const search = remember(parts, `battle ${books}`, () => searchOver([...SECTIONS, ...added]));
  return (query, only) => (query || only ? search(query, only) : { sections: SECTIONS, terms: new Set() });
}
