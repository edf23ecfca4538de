import { expose } from 'comlink';
import { showingOf } from '../../../present/compareWeapons';
import { loadBooks } from '../../../ruleset/books/library';

async function fold(...[trial, target, terms]: Parameters<typeof showingOf>) {
  await loadBooks(terms.books);
  return showingOf(trial, target, terms);
}

expose(fold);
