import { batch, type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { FighterFile } from '../../../content/gang';
import type { Terms } from '../../../present/compareWeapons';
import { marketOf } from '../../../ruleset/books/market';
import type { Editor } from '../model/Editor';
import { liveryOf } from '../model/recruits';

export const CREATURE_TABS = ['Options', 'Look', 'Story'] as const;
export const TABS = ['Armoury', 'Skills', 'Look', 'Story', 'Compare'] as const;

/** What weapons are compared against, and how. */
export interface Duel extends Terms {
  /** A profile's id, or a fighter's place in the gang. */
  target: string;
  /** Blank for the target's own. */
  armour: string;
  modes: 'best' | 'single' | 'every';
  aisle: string;
}

/** What the builder is showing, apart from the gang. With `crew`, it makes that many of a campaign's fighters, and no gang. */
export const newView = (crew?: number) => ({
  crew,
  tab: signal<(typeof TABS | typeof CREATURE_TABS)[number]>('Armoury'),
  aisle: signal('Basic'),
  search: signal(''),
  commonOnly: signal(crew !== undefined),
  /** The weapon that ammunition and sights are being bought for. */
  slot: signal(0),
  duel: signal<Duel>({
    target: 'ganger',
    armour: '',
    range: 'short',
    cover: 0,
    moved: false,
    modes: 'best',
    aisle: 'Basic',
  }),
  dialog: signal<'hire' | 'paste' | 'personality' | 'books' | 'ledger' | 'share' | 'sheet' | undefined>(undefined),
});
export type View = ReturnType<typeof newView>;

export const Workshop = createContext(null as unknown as { editor: Editor; view: View });

export function useGang() {
  const { editor, view } = useContext(Workshop);
  const gang = editor.gang.value;
  return { editor, view, gang, livery: liveryOf(gang), market: marketOf(gang.books) };
}

/** For the parts that are shown only while there is a fighter. */
export function useFighter() {
  const workshop = useGang();
  return { ...workshop, fighter: workshop.editor.fighter.value as FighterFile };
}

/** On a small screen the page scrolls, and the bench is further down it. */
export function benchInView() {
  const bench = document.querySelector<HTMLElement>('.bench');
  bench?.scrollIntoView({ block: 'start' });
  return bench;
}

export function browse(view: View, tab: View['tab']['value'], aisle = view.aisle.value, slot = 0) {
  batch(() => {
    view.tab.value = tab;
    view.aisle.value = aisle;
    view.slot.value = slot;
    view.search.value = '';
  });
  benchInView()?.focus({ preventScroll: true });
}

export const setter =
  <Value>(target: Signal<Value>, value: NoInfer<Value>) =>
  () => {
    target.value = value;
  };
