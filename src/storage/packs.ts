import { openBooks } from '../ruleset/books/openGang';

export const fetchBooks = openBooks;
