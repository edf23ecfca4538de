import cards from 'icon:id-card';
import share from 'icon:share';
import bin from 'icon:trash-can';
import { useState } from 'preact/hooks';
import type { GangFile } from '../../../content/gang';
import { counted } from '../../../content/words';
import { storedName } from '../../../storage/gangs';
import { BookBadges } from '../../common/books/BookBadge';
import { CopyIcon } from '../../common/controls/CopyIcon';
import { Tool } from '../../common/controls/Tool';
import { downloadJson } from '../../common/download';
import { Glyph, Icon } from '../../common/Icon';
import { teamStyle } from '../../common/SideMark';
import { builderAddress, cardsAddress, fightAddress } from '../addresses';
import { totalOf, verdictOf } from '../model/appraisal';
import { liveryOf } from '../model/recruits';
import { keepGang } from '../model/shelf';
import { Standing } from '../parts/Standing';
import { Thrones } from '../parts/Thrones';
import { ShareDialog } from '../sharing/ShareDialog';
import { LineUp } from './LineUp';
import type { Entry, Shelf } from './useShelf';

function Uses({ id, gang, shelf }: { id: string; gang: GangFile; shelf: Shelf }) {
  const [sharing, setSharing] = useState(false);
  const empty = !gang.fighters.length;
  const ready = !empty && !verdictOf(gang).barred;
  return (
    <>
      <a class="button" href={ready ? fightAddress(id) : builderAddress(id)}>
        {ready && <Icon name="melee" />}
        {ready ? 'Fight' : empty ? 'Hire' : 'Put right'}
      </a>
      <Tool label={`Share ${gang.name}`} disabled={empty} onClick={() => setSharing(true)}>
        <Glyph body={share} />
      </Tool>
      <Tool label={`Print cards for ${gang.name}`} disabled={empty} onClick={() => location.assign(cardsAddress(id))}>
        <Glyph body={cards} />
      </Tool>
      <Tool label={`Duplicate ${gang.name}`} onClick={() => keepGang(gang).then(shelf.refresh)}>
        <CopyIcon />
      </Tool>
      {sharing && <ShareDialog id={id} gang={gang} onClose={() => setSharing(false)} />}
    </>
  );
}

export function GangTile({ entry, shelf }: { entry: Entry; shelf: Shelf }) {
  const { stored, gang, fault, deleted } = entry;
  const name = storedName(stored);
  return (
    <li class={`panel gang-tile ${deleted ? 'deleted' : ''}`} style={gang && teamStyle(liveryOf(gang))}>
      {gang && <LineUp gang={gang} most={5} />}
      <h3>
        {gang && !deleted ? (
          <a class="whole" href={builderAddress(stored.id)}>
            {name}
          </a>
        ) : (
          name
        )}
      </h3>
      {gang ? (
        <p class="gang-facts">
          <span class="display">{counted(gang.fighters.length, 'fighter')}</span>
          <Thrones amount={totalOf(gang)} />
          {gang.fighters.length > 0 && <Standing gang={gang} />}
          <BookBadges ids={gang.books} />
        </p>
      ) : (
        <p class="bad">This gang cannot be read: {fault}. Save it as a file to mend it.</p>
      )}
      <footer>
        {deleted ? (
          <b class="display bad">Deleted</b>
        ) : gang ? (
          <Uses id={stored.id} gang={gang} shelf={shelf} />
        ) : (
          <button type="button" class="button" onClick={() => downloadJson(name, stored.file, 2)}>
            Save as a file
          </button>
        )}
        {/* One button does both, so that focus stays where it is. */}
        <Tool label={`${deleted ? 'Undo deleting' : 'Delete'} ${name}`} onClick={() => shelf.toggleDeleted(entry)}>
          {deleted ? <Icon name="undo" /> : <Glyph body={bin} />}
          {deleted && 'Undo'}
        </Tool>
      </footer>
    </li>
  );
}
