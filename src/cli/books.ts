import { withinAsync } from '../content/inputError';
import { parseJson } from '../content/json';
import { booksNamed, loadBooks, ownPacks, setOwnPacks, withNeeds } from '../ruleset/books/library';
import { checkPack } from '../ruleset/packs/checkPack';
import { readText } from './readInput';

export interface BookOptions {
  books?: string;
  pack?: string[];
}

export async function addPack(data: unknown) {
  const pack = await checkPack(data);
  setOwnPacks([...ownPacks().filter(({ id }) => id !== pack.id), pack]);
  await loadBooks([pack.id]);
  return pack;
}

/** Loads what `--books` and `--pack` name, and gives the ids. */
export async function booksAsked({ books = '', pack: paths = [] }: BookOptions) {
  for (const path of paths) await withinAsync(path, () => addPack(parseJson(readText(path))));
  const ids = withNeeds([...booksNamed(books), ...ownPacks().map(({ id }) => id)]);
  await loadBooks(ids);
  return ids;
}
