import { BATTLE_BOOKS } from '../../ruleset/books/library';
import { address } from '../address';
import { Page } from '../common/Page';
import type { Mark } from './content/section';
import type { Place } from './place';
import { LazyReference } from './RulesReference';

const LISTS: Record<Mark, string> = { Ruling: 'rulings', 'House rule': 'house-rules' };

function placeInAddress(): Place {
  const { id, query } = address.value;
  const only = (Object.keys(LISTS) as Mark[]).find((mark) => LISTS[mark] === query.get('only'));
  const book = BATTLE_BOOKS.find((each) => each.id === query.get('book'))?.id;
  return { campaign: query.has('campaign'), book, section: id, query: query.get('q') ?? '', only };
}

function go({ campaign, book, section, query, only }: Place) {
  const search = String(
    new URLSearchParams({
      ...(campaign && { campaign: '1' }),
      ...(book && { book }),
      ...(query && { q: query }),
      ...(only && { only: LISTS[only] }),
    }),
  );
  const hash = `#/rules${section ? `/${section}` : ''}${search && `?${search}`}`;
  const before = placeInAddress();
  // A search is one step for Back, however many keys it took.
  const typing =
    before.query &&
    before.campaign === Boolean(campaign) &&
    before.book === book &&
    before.section === section &&
    before.only === only &&
    (query || only);
  history[typing || hash === location.hash ? 'replaceState' : 'pushState'](null, '', hash);
  // At once, or the search box could be drawn with older text than has been typed.
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export const RulesScreen = () => (
  <Page title="Rules" name="rules">
    <div class="panel">
      <LazyReference place={placeInAddress()} onGo={go} />
    </div>
  </Page>
);
