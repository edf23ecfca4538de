import './booksDialog.css';
import { useState } from 'preact/hooks';
import { listed } from '../../../../content/words';
import { bookName } from '../../../../ruleset/books/library';
import { BookSwitches } from '../../../common/books/BookSwitches';
import { Icon } from '../../../common/Icon';
import { Overlay } from '../../../common/Overlay';
import { withBooks } from '../../model/withBooks';
import { useGang } from '../context';

export function BooksDialog({ onClose }: { onClose(): void }) {
  const { editor, gang } = useGang();
  const { books = [] } = gang;
  const [pending, setPending] = useState<string[]>();
  const dropped = listed(books.filter((id) => !pending?.includes(id)).map(bookName));

  function ask(wanted: string[]) {
    const { change, losses } = withBooks(editor.gang.value, wanted);
    setPending(losses.length ? wanted : undefined);
    if (!losses.length) editor.change(change);
  }
  const { change, losses = [] } = pending ? withBooks(gang, pending) : {};
  return (
    <Overlay class="books gang-books" title="This gang’s books" onClose={onClose}>
      <p class="note">
        A book adds its weapons, gear, skills and fighters to the builder. Its rules are on in every battle that this
        gang fights.
      </p>
      {change && (
        <div class="book-losses" role="alert">
          <h3>
            <Icon name="warning" /> Without {dropped}
          </h3>
          <ul>
            {losses.map((loss) => (
              <li key={loss}>{loss}</li>
            ))}
          </ul>
          <div class="button-row">
            <button type="button" class="button" onClick={() => setPending(undefined)}>
              Keep it on
            </button>
            <button
              type="button"
              class="button danger"
              onClick={() => {
                editor.change(change, { news: `Switched off ${dropped}, and took away what came from it.` });
                onClose();
              }}
            >
              Switch it off
            </button>
          </div>
        </div>
      )}
      <BookSwitches withPacks books={books} onChange={ask} />
    </Overlay>
  );
}
