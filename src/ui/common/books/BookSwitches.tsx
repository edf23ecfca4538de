import './books.css';
import { useRef, useState } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { InputError } from '../../../content/inputError';
import { listed } from '../../../content/words';
import { packContents } from '../../../present/packContents';
import { battleBooksIn, claimsOf } from '../../../ruleset/books/inForce';
import { BATTLE_BOOKS, bookName, loadBooks } from '../../../ruleset/books/library';
import { MATTERS } from '../../../traits/matters';
import { Alert } from '../Alert';
import { Choices } from '../controls/Choices';
import { Icon } from '../Icon';
import { BookEmblem } from './BookEmblem';
import { useOwnPacks } from './ownPacks';

export interface BookSwitchesProps {
  /** The ids of those that are on, the winner of any clash first. They must have been loaded. */
  books: readonly string[];
  /** By id, why a book that is on cannot be switched off. */
  fixed?: Record<string, string>;
  /** The GM's own packs are offered too. */
  withPacks?: boolean;
  /** Called once they have all been loaded. */
  onChange(books: string[]): void;
}

function Clashes({ books, onChange }: BookSwitchesProps) {
  const order = battleBooksIn(books);
  const clashes = [...claimsOf(order)].filter(([, claimants]) => claimants.length > 1);
  if (!clashes.length) return null;
  return (
    <div class="book-clashes">
      <p class="note">
        <b>Where they clash, the earlier book wins:</b> {order.map(bookName).join(', then ')}. Choose a winner to put it
        first.
      </p>
      <ul aria-label="Clashes">
        {clashes.map(([matter, claimants]) => (
          <li key={matter}>
            <b class="display">{MATTERS[matter]}</b>
            <Choices
              label={MATTERS[matter]}
              options={BATTLE_BOOKS.filter(({ id }) => claimants.includes(id)).map(({ id, name }) => ({
                value: id,
                name,
              }))}
              value={claimants[0]}
              onChange={(winner) =>
                winner !== claimants[0] && onChange([winner, ...books.filter((id) => id !== winner)])
              }
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function BookSwitches({ withPacks, ...props }: BookSwitchesProps) {
  const packs = useOwnPacks();
  const { books, fixed = {} } = props;
  const [fault, setFault] = useState('');
  // Another switch may be thrown while a book is on its way.
  const latest = useRef(props);
  latest.current = props;

  async function switchOn(id: string) {
    try {
      await loadBooks([id]);
    } catch (error) {
      if (error instanceof InputError) return setFault(`${error.message}.`);
      return setFault(`${bookName(id)} could not be fetched. Check the connection, and reload the page.`);
    }
    setFault('');
    latest.current.onChange([...new Set([...latest.current.books, id])]);
  }
  function whyFixed(id: string) {
    const needy = packs.filter((pack) => books.includes(pack.id) && pack.needs.includes(id));
    return fixed[id] ?? (needy.length ? `Needed by ${listed(needy.map(({ name }) => name))}` : '');
  }
  const offered = [
    ...BATTLE_BOOKS,
    ...(withPacks ? packs.map((pack) => ({ ...pack, blurb: pack.blurb || `${packContents(pack.file)}.` })) : []),
  ];
  return (
    <div class="book-switches">
      <ul aria-label="Rulebooks">
        {offered.map(({ id, name, blurb }) => {
          const why = whyFixed(id);
          const on = books.includes(id) || Boolean(why);
          function toggle() {
            if (why) return;
            playSound('click');
            if (on) props.onChange(books.filter((other) => other !== id));
            else switchOn(id);
          }
          return (
            <li key={id} data-book={id} class={on ? 'on' : ''}>
              <BookEmblem id={id} />
              <button
                type="button"
                class="switch"
                role="switch"
                aria-checked={on}
                aria-disabled={Boolean(why)}
                onClick={toggle}
              >
                <span>{name}</span>
                <i />
              </button>
              <p>{blurb}</p>
              {why && (
                <small>
                  <Icon name="secret" /> {why}
                </small>
              )}
            </li>
          );
        })}
      </ul>
      <Alert text={fault} />
      <Clashes {...props} />
    </div>
  );
}
