import { useState } from 'preact/hooks';
import type { Item } from '../../../campaign/members/kit';
import { Choices } from '../../common/controls/Choices';
import { SearchBox } from '../../common/controls/SearchBox';
import { shopOf } from '../../gangs/bench/aisles';
import { useCampaign } from '../context';

const MOST_FOUND = 30;

/** The armoury's shelves and search, with only what is `stocked`. There is no `aisle` during a search. */
export function useShelves(stocked: (item: Item) => boolean) {
  const { aisles: shelves, search } = shopOf(useCampaign().game.rules.market);
  const aisles = Object.keys(shelves).filter((name) => shelves[name].some(stocked));
  const [wanted, setAisle] = useState('Basic');
  const chosen = aisles.includes(wanted) ? wanted : aisles[0];
  const [text, setText] = useState('');
  const typed = text.trim();
  const aisle = typed ? undefined : chosen;
  const items = aisle ? shelves[aisle].filter(stocked) : search(typed).filter(stocked).slice(0, MOST_FOUND);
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
