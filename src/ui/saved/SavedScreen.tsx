import './saved.css';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../content/words';
import { listSlots } from '../../storage/campaignShelves';
import { CAMPAIGNS } from '../campaign/context';
import { FileButton } from '../common/controls/FileButton';
import { SearchBox } from '../common/controls/SearchBox';
import { useFileDrop } from '../common/hooks/useFileDrop';
import { useLoaded } from '../common/hooks/useLoaded';
import { Page } from '../common/Page';
import { Toast, tell } from '../common/Toast';
import { matcher, searchTextOf } from './facts';
import { importFiles } from './importFiles';
import { NoBattles } from './NoBattles';
import { SavedBattle } from './SavedBattle';
import { useLibrary } from './useLibrary';

const PAGE = 30;

export function SavedScreen() {
  const library = useLibrary();
  const { battles = [], refused } = library;
  const { value: slots = [] } = useLoaded(listSlots, []);
  const [query, setQuery] = useState('');
  const [most, setMost] = useState(PAGE);
  const [imported, setImported] = useState<string[]>([]);
  const searching = query.trim() !== '';
  const texts = useMemo(() => (searching ? battles.map(searchTextOf) : []), [library.battles, searching]);
  const matches = matcher(query);
  const isFresh = ({ id }: { id: string }) => imported.includes(id);
  // A battle that was already here may be far down the list.
  const found = battles
    .filter((_, place) => !searching || matches(texts[place]))
    .sort((a, b) => Number(isFresh(b)) - Number(isFresh(a)));

  function search(text: string) {
    setQuery(text);
    setMost(PAGE);
  }
  async function take(files: File[]) {
    const { ids, news, bad } = await importFiles(files);
    if (ids.length) {
      await library.refresh();
      setImported(ids);
      search('');
      scrollTo(0, 0);
    }
    if (news) tell(news, { bad });
  }
  const hovering = useFileDrop(take);

  return (
    <Page title="Battles and replays" name="saved">
      <div class="library-bar">
        {battles.length > 0 && <SearchBox label="Search by name, gang or map" value={query} onChange={search} />}
        <FileButton accept=".json,.html,application/json,text/html" primary={hovering} onPick={take}>
          {hovering ? 'Drop to import' : 'Import'}
        </FileButton>
        {battles.length > 0 && (
          <p class="note" role="status">
            {searching
              ? `${counted(found.length, 'match', 'matches')} for “${query.trim()}”.`
              : `${counted(battles.filter(({ restore }) => !restore).length, 'battle')}, kept in this browser only. Drop replay files here to import them.`}
          </p>
        )}
      </div>
      {(refused || library.battles?.length === 0) && <NoBattles refused={refused} />}
      <ul>
        {found.slice(0, most).map((battle) => (
          <SavedBattle key={battle.id} battle={battle} library={library} fresh={isFresh(battle)} />
        ))}
      </ul>
      {found.length > most && (
        <button type="button" class="button" onClick={() => setMost(most + PAGE)}>
          Show {Math.min(PAGE, found.length - most)} more
        </button>
      )}
      {slots.some(({ deletedAt }) => !deletedAt) && (
        <p class="note">
          A campaign’s battles are kept <a href={CAMPAIGNS}>with the campaign</a>.
        </p>
      )}
      <Toast />
    </Page>
  );
}
