import { useState } from 'preact/hooks';
import { loadBooks } from '../../ruleset/books/library';
import { readUpload } from '../../storage/readUpload';
import { BookSwitches } from '../common/books/BookSwitches';
import { takePack } from '../common/books/ownPacks';
import { booksOn, currentDraft, revise } from './draft';
import { OpenFile } from './OpenFile';
import { Step } from './Step';

export function BooksStep() {
  const draft = currentDraft();
  const [news, setNews] = useState('');
  const brought = draft.seats.flatMap(({ choice: { file } }) =>
    (file.books ?? []).map((id) => [id, `Comes with ${file.name}`]),
  );
  async function open(file: File) {
    setNews('');
    const taken = await readUpload(file, takePack);
    await loadBooks([taken.pack.id]);
    return taken;
  }
  const tools = (
    <OpenFile
      label="Load a GM’s pack"
      read={open}
      onOpen={(taken) => {
        revise({ books: [...currentDraft().books, taken.pack.id] });
        setNews(taken.news);
      }}
    />
  );
  return (
    <Step number={3} title="Books" tools={tools}>
      <BookSwitches
        withPacks
        books={booksOn(draft)}
        fixed={Object.fromEntries(brought)}
        onChange={(books) => revise({ books })}
      />
      {news && (
        <p class="note" role="status">
          {news}
        </p>
      )}
    </Step>
  );
}
