import './books.css';
import tome from 'icon:book-cover';
import blaze from 'icon:burning-skull';
import halberd from 'icon:halberd';
import psyker from 'icon:psychic-waves';
import { listed } from '../../../content/words';
import { bookName } from '../../../ruleset/books/library';
import { BOOKS } from '../../../ruleset/ruleset';
import { hint } from '../hint';
import { Glyph, Icon } from '../Icon';

const EMBLEMS = new Map([
  ['necro-99', blaze],
  ['dark-millennium', psyker],
  ['malice', halberd],
]);

export const BookEmblem = ({ id }: { id: string }) => <Glyph body={EMBLEMS.get(id) ?? tome} />;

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
    {books.slice(0, EMBLEMS.size).map((id) => (
      <span key={id} data-book={id}>
        <BookEmblem id={id} />
      </span>
    ))}
    {!books.length && <Icon name="rules" />} Books
  </button>
);
