import type { GangFile } from '../../content/gang';
import { InputError } from '../../content/inputError';
import { parse } from '../../content/parse';
import { z } from '../../content/zod';
import { checkedGang } from '../../gang/readGang';
import { bookIds, loadBooks } from './library';
import { marketOf } from './market';

const namingSchema = z.looseObject({ books: z.array(z.string()).optional() });

/** The books that any file names, before the rest of it can be read. */
export const booksIn = (data: unknown) => parse(namingSchema, data).books;

/** Loads the books that a file names, and gives their ids. */
export async function openBooks(names: readonly string[] = []) {
  let ids: string[];
  try {
    ids = bookIds(names);
  } catch (error) {
    throw new InputError(`books: ${(error as Error).message}. If it is a GM’s own pack, load that first`);
  }
  await loadBooks(ids);
  return ids;
}

/** Refuses a gang that has anything from outside the core and its books. */
export async function openGang(file: GangFile, open = openBooks) {
  const books = await open(file.books);
  return checkedGang(marketOf(books), file.books ? { ...file, books } : file);
}
