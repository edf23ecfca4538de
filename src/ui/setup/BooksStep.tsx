import { BookSwitches } from '../common/books/BookSwitches';
import { booksOn, currentDraft, revise } from './draft';
import { Step } from './Step';

export function BooksStep() {
  const draft = currentDraft();
  const brought = draft.seats.flatMap(({ choice: { file } }) =>
    (file.books ?? []).map((id) => [id, `Comes with ${file.name}`]),
  );
  return (
    <Step number={3} title="Books">
      <BookSwitches
        books={booksOn(draft)}
        fixed={Object.fromEntries(brought)}
        onChange={(books) => revise({ books })}
      />
    </Step>
  );
}
