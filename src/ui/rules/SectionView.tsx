import { BookBadge } from '../common/books/BookBadge';
import { Icon } from '../common/Icon';
import { idOf, type Passage, type Section } from './content/section';
import { Plan } from './Plan';
import { Rich } from './Rich';
import { TableView } from './TableView';

const PassageView = ({ text, mark, table, list, plan, sample, cards }: Passage) => (
  <div class="passage" data-mark={mark}>
    {text && (
      <p>
        {mark && <b class="stamp display">{mark}</b>} <Rich text={text} />
      </p>
    )}
    {table && <TableView {...table} />}
    {plan && <Plan plan={plan} />}
    {sample && <pre class="sample">{sample}</pre>}
    {list && (
      <ol>
        {list.map((item) => (
          <li key={item}>
            <Rich text={item} />
          </li>
        ))}
      </ol>
    )}
    {cards && (
      <ul class="primer">
        {cards.map(({ icon, title, text }) => (
          <li key={title}>
            <Icon name={icon} />
            <h3>
              <Rich text={title} />
            </h3>
            <p>
              <Rich text={text} />
            </p>
          </li>
        ))}
      </ul>
    )}
  </div>
);

/** With `onOpen` it is a search result, whose heading leads to the whole section. */
export function SectionView({ section, onOpen }: { section: Section; onOpen?(id: string, book?: string): void }) {
  const { title, within, book, passages } = section;
  const Heading = within && !onOpen ? 'h3' : 'h2';
  return (
    <section data-section={idOf(title)} data-chapter={idOf(within ?? title)}>
      <Heading>
        {onOpen ? (
          <button type="button" onClick={() => onOpen(idOf(title), book)}>
            <span>
              <Rich text={within ? `${within}: ${title}` : title} /> {book && <BookBadge id={book} />}
            </span>{' '}
            <small>Read it all ›</small>
          </button>
        ) : (
          title
        )}
      </Heading>
      {passages.map((passage, place) => (
        <PassageView key={passage.text || place} {...passage} />
      ))}
    </section>
  );
}
