import { useState } from 'preact/hooks';
import type { Item } from '../../../campaign/members/kit';
import { Choices } from '../../common/Choices';
import { SearchBox } from '../../common/SearchBox';
import { AISLES, search } from '../../gangs/bench/aisles';

const MOST_FOUND = 30;

/** The armoury's shelves and search, with only what is `stocked`. There is no `aisle` during a search. */
export function useShelves(stocked: (item: Item) => boolean) {
  const aisles = Object.keys(AISLES).filter((name) => AISLES[name].some(stocked));
  const [chosen, setAisle] = useState(aisles.includes('Basic') ? 'Basic' : aisles[0]);
  const [text, setText] = useState('');
  const typed = text.trim();
  const aisle = typed ? undefined : chosen;
  const items = aisle ? AISLES[aisle].filter(stocked) : search(typed).filter(stocked).slice(0, MOST_FOUND);
  const controls = (
    <div class="chips shelves">
      <Choices
        label="Shelf"
        options={aisles.map((name) => ({ value: name, name }))}
        value={aisle ?? ''}
        onChange={(name) => {
          setText('');
          setAisle(name);
        }}
      />
      <SearchBox label="Search" value={text} onChange={setText} />
    </div>
  );
  return { aisle, items, controls };
}
