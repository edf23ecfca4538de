import bin from 'icon:trash-can';
import example from '../../../../docs/example-pack.json';
import type { OwnPack } from '../../../content/pack';
import { counted } from '../../../content/words';
import { packContents } from '../../../present/packContents';
import { keepPack, removePack } from '../../../storage/packs';
import { BookBadges } from '../../common/books/BookBadge';
import { BookEmblem } from '../../common/books/BookEmblem';
import { useOwnPacks } from '../../common/books/ownPacks';
import { FileButton } from '../../common/controls/FileButton';
import { Tool } from '../../common/controls/Tool';
import { downloadJson } from '../../common/download';
import { Glyph } from '../../common/Icon';
import { tell } from '../../common/Toast';
import { takeUploads } from '../model/uploads';
import type { Shelf } from './useShelf';

function PackTile({ pack, shelf }: { pack: OwnPack; shelf: Shelf }) {
  const { id, name, blurb, needs, file } = pack;
  const { length: users } = shelf.entries.filter(({ gang, deleted }) => !deleted && gang?.books?.includes(id));
  function remove() {
    const waiting = users
      ? ` ${counted(users, 'gang that uses it is', 'gangs that use it are')} kept, and will open once it is loaded again.`
      : '';
    removePack(id).then(
      () => tell(`Removed the pack ${name}.${waiting}`, { undo: () => keepPack(pack).then(() => tell(undefined)) }),
      () => tell('The browser refused to remove this pack.', { bad: true }),
    );
  }
  return (
    <li class="panel pack-tile" data-book={id}>
      <BookEmblem id={id} />
      <div>
        <h3>
          {name} <BookBadges ids={needs} />
        </h3>
        {blurb && <p>{blurb}</p>}
        <p class="note">{packContents(file)}.</p>
      </div>
      <footer>
        <button type="button" class="button" onClick={() => downloadJson(name, file, 2)}>
          Export <span class="unseen">{name}</span>
        </button>
        <Tool label={`Remove ${name}`} onClick={remove}>
          <Glyph body={bin} />
        </Tool>
      </footer>
    </li>
  );
}

export function Packs({ shelf }: { shelf: Shelf }) {
  async function open(files: File[]) {
    const { news, bad } = await takeUploads(files);
    tell(news || 'A pack is a JSON file.', { bad: bad || !news });
  }
  return (
    <section aria-label="A GM’s own packs">
      <h2>A GM’s own packs</h2>
      <ul class="pack-tiles">
        <li class="panel pack-tile" data-book>
          <BookEmblem id="" />
          <p class="note">
            A pack is a JSON file of your own weapons, gear, profiles and gangs. Load it or drop it here, and then
            switch it on under Books in the builder, a battle’s set-up or the odds calculator.
          </p>
          <footer>
            <button type="button" class="button" onClick={() => downloadJson(example.name, example, 2)}>
              Save an example
            </button>
            <FileButton accept=".json,application/json" onPick={open}>
              Load a pack
            </FileButton>
          </footer>
        </li>
        {useOwnPacks().map((pack) => (
          <PackTile key={pack.id} pack={pack} shelf={shelf} />
        ))}
      </ul>
    </section>
  );
}
