import './books.css';
import { listed } from '../../../content/words';
import { BATTLE_BOOKS, bookName } from '../../../ruleset/books/library';
import { BOOKS } from '../../../ruleset/ruleset';
import { hint } from '../hint';
import { Icon } from '../Icon';
import { BookEmblem } from './BookEmblem';

/** Nothing for what is always in the game. */
export const BookBadge = ({ id }: { id: string }) =>
  id && !BOOKS.some((book) => book.id === id) ? (
    <small class="book-badge" data-book={id}>
      <BookEmblem id={id} /> {bookName(id)}
    </small>
  ) : null;

export const BookBadges = ({ ids = [] }: { ids?: readonly string[] }) =>
  ids.map((id) => <BookBadge key={id} id={id} />);

interface BooksButtonProps {
  books?: readonly string[];
  small?: boolean;
  onClick(): void;
}

/** It wears the emblems of the books that are on. */
export const BooksButton = ({ books = [], small, onClick }: BooksButtonProps) => (
  <button
    type="button"
    class={`button books-button ${small ? 'small' : ''}`}
    {...hint(listed(books.map(bookName)))}
    onClick={onClick}
  >
    {books.slice(0, BATTLE_BOOKS.length).map((id) => (
      <span key={id} data-book={id}>
        <BookEmblem id={id} />
      </span>
    ))}
    {!books.length && <Icon name="rules" />} Books
  </button>
);
