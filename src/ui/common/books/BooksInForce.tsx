import { listed } from '../../../content/words';
import { bookName, bookOf, loadedBooks } from '../../../ruleset/books/library';
import { term } from '../hint';
import { BookBadge } from './BookBadge';

function aboutBook(id: string, rules: readonly string[]) {
  if (!loadedBooks().includes(id)) return 'This release does not have this book.';
  const own = Object.entries(bookOf(id).traits).filter(([, { inForce }]) => inForce);
  const names = (inForce: boolean) => own.flatMap(([rule, { name }]) => (rules.includes(rule) === inForce ? name : []));
  const overruled = names(false).length ? ` An earlier book overrules ${listed(names(false))}.` : '';
  return `In force: ${listed(names(true))}.${overruled} The rules reference has the whole book.`;
}

/** The books that a battle is fought under. */
export const BooksInForce = ({ books, rules = [] }: { books?: readonly string[]; rules?: readonly string[] }) =>
  books ? (
    <div class="books-in-force">
      {books.map((id) => (
        <span key={id} {...term({ title: bookName(id), text: aboutBook(id, rules) })}>
          <BookBadge id={id} />
        </span>
      ))}
    </div>
  ) : null;
