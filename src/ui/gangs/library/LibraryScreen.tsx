import './library.css';
import banner from 'icon:tattered-banner';
import { useState } from 'preact/hooks';
import type { GangFile } from '../../../content/gang';
import { counted } from '../../../content/words';
import { BATTLE_BOOKS } from '../../../ruleset/books/library';
import { gangFilesOf } from '../../../ruleset/books/market';
import { fetchBooks } from '../../../storage/packs';
import { BookBadges } from '../../common/books/BookBadge';
import { Switch } from '../../common/controls/Switch';
import { useOnce } from '../../common/hooks/useOnce';
import { Glyph } from '../../common/Icon';
import { Page } from '../../common/Page';
import { teamStyle } from '../../common/SideMark';
import { Toast, tell } from '../../common/Toast';
import { builderAddress } from '../addresses';
import { totalOf } from '../model/appraisal';
import { liveryOf, newGang } from '../model/recruits';
import { keepGang } from '../model/shelf';
import { StorageWarning } from '../parts/StorageWarning';
import { Thrones } from '../parts/Thrones';
import { GangTile } from './GangTile';
import { LineUp } from './LineUp';
import { OpenGangs } from './OpenGangs';
import { Packs } from './Packs';
import { useShelf } from './useShelf';

export function LibraryScreen() {
  const shelf = useShelf();
  const once = useOnce();
  const [books, setBooks] = useState<string[]>([]);
  const showBooks = () =>
    fetchBooks(BATTLE_BOOKS.map(({ id }) => id)).then(setBooks, () =>
      tell('The books could not be fetched. Check the connection, and reload the page.', { bad: true }),
    );
  const start = (gang: GangFile) =>
    once(async () => {
      location.hash = builderAddress((await keepGang(gang)).id);
    });
  return (
    <Page title="Gangs" name="gangs library">
      {shelf.refused && <StorageWarning />}
      <section aria-label="Your gangs">
        <h2>Your gangs</h2>
        <ul class="gang-tiles">
          <li class="panel founding">
            <Glyph body={banner} />
            <button type="button" class="button primary" onClick={() => start(newGang())}>
              New gang
            </button>
            <OpenGangs onOpened={shelf.refresh} />
            <p class="note">Or drop gang files, packs or forum sheets on this page.</p>
          </li>
          {shelf.entries.map((entry) => (
            <GangTile key={entry.stored.id} entry={entry} shelf={shelf} />
          ))}
        </ul>
      </section>
      <section aria-label="Start from a known gang">
        <h2>Start from a known gang</h2>
        <ul class="gang-tiles known">
          {gangFilesOf(books).map(({ id, value: gang }) => (
            <li key={id} class="panel gang-tile" style={teamStyle(liveryOf(gang))}>
              <LineUp gang={gang} most={3} />
              <h3>
                <button
                  type="button"
                  class="whole"
                  aria-label={`Start from ${gang.name}`}
                  onClick={() => start({ ...gang, ours: undefined })}
                >
                  {gang.name}
                </button>
              </h3>
              <p class="gang-facts">
                <span class="display">{counted(gang.fighters.length, 'fighter')}</span>
                <Thrones amount={totalOf(gang)} />
                {gang.books ? <BookBadges ids={gang.books} /> : gang.ours && <small>Our roster</small>}
              </p>
              <p class="note">{gang.blurb}</p>
            </li>
          ))}
        </ul>
        <Switch on={books.length > 0} onChange={(on) => (on ? showBooks() : setBooks([]))}>
          The optional books’ gangs too
        </Switch>
      </section>
      <Packs shelf={shelf} />
      <Toast />
    </Page>
  );
}
