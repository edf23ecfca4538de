// A campaign that has yet to be begun. It is stored as it is typed, so a reload loses nothing.
import { signal } from '@preact/signals';
import type { Charter, Founding } from '../../../campaign/founding';
import type { Share } from '../../../campaign/gangs/shares';
import { placeOf } from '../../../campaign/map/routes';
import { SCARS } from '../../../campaign/pasting/injuries';
import { fighterFileSchema } from '../../../content/gang';
import { liverySchema } from '../../../content/look';
import { counted, listed } from '../../../content/words';
import { z } from '../../../content/zod';
import { loadBooks, loadedBooks } from '../../../ruleset/books/library';
import {
  CAMPAIGN_BOOKS,
  CORE_RULES,
  READY_SHARES,
  USUAL_BOOKS,
  USUAL_SHARES,
  usualCharter,
} from '../../../ruleset/campaignRules';
import { builtInWardrobes } from '../../../ruleset/wardrobes';
import { draftOf, keepDraft } from '../../../storage/drafts';
import { restorePacks } from '../../../storage/packs';
import { fighterOf } from '../../gangs/model/appraisal';
import { freeName } from '../../gangs/model/names';
import { booksNeededBy } from './books';
import type { Pasted } from './PasteGame';
import { audit } from './shares';

const KEY = 'hive-ulysses-founding';

export interface Draft extends Omit<Founding, 'unattended' | 'packs'> {
  /** How many shares of ready-made survivors a solo player takes, or 0 for its own. */
  ready: number;
}

const isAtHand = (id: string) => loadedBooks().includes(id) || CAMPAIGN_BOOKS.some((book) => book.id === id);
const idIn = (entries: readonly { id: string }[]) => z.enum(entries.map(({ id }) => id));
const place = idIn(CORE_RULES.sector.places);
const newcomer = z.object({ sheet: fighterFileSchema.refine(fighterOf), scars: z.array(z.enum(SCARS)).optional() });
const charter = z.object({
  name: z.string(),
  livery: liverySchema,
  home: place,
  shares: z.array(z.object({ name: z.string(), fighters: z.array(newcomer), purse: z.int().optional() })).min(1),
  territories: z.array(z.object({ kind: idIn(CORE_RULES.territories), place: place.optional() })).optional(),
  bank: z.int().optional(),
  noticed: z.boolean().optional(),
});
const draftSchema: z.ZodType<Draft> = z.object({
  name: z.string(),
  mode: z.enum(['solo', 'gm']),
  seed: z.string(),
  // A pack may have been removed since.
  books: z.array(z.string()).transform((ids) => ids.filter(isAtHand)),
  pooled: z.boolean().optional(),
  ready: z.int(),
  gangs: z.array(charter).min(1),
});

/** Its player's name is one that no other has. */
export function newShare(gangs: readonly Charter[]): Share {
  const taken = gangs.flatMap(({ shares }) => shares.map(({ name }) => name));
  let number = taken.length + 1;
  while (taken.includes(`Player ${number}`)) number++;
  return { name: `Player ${number}`, fighters: [] };
}

/** A second gang has other colours, and a home that is still empty. */
export function newCharter(gangs: readonly Charter[], homes: readonly string[]): Charter {
  const usual = usualCharter(0);
  const liveries = [
    usual.livery,
    ...builtInWardrobes().map(({ value }) => ({ ...value.livery, style: usual.livery.style })),
  ];
  const worn = [...gangs.map(({ livery }) => livery.base), CORE_RULES.stockOf(CORE_RULES.rivals[0].id).livery.base];
  return {
    name: freeName(
      usual.name,
      gangs.map(({ name }) => name),
    ),
    livery: liveries.find(({ base }) => !worn.includes(base)) ?? usual.livery,
    home: [usual.home, ...homes].find((id) => !gangs.some(({ home }) => home === id)) ?? usual.home,
    shares: [newShare(gangs)],
  };
}

export const newDraft = (): Draft => ({
  name: 'The last of the Vipers',
  mode: 'solo',
  seed: '',
  books: USUAL_BOOKS,
  ready: USUAL_SHARES,
  gangs: [newCharter([], [])],
});

/** This tab's own comes first, so that two tabs can each found a campaign. */
const stored = () => draftOf(KEY) ?? JSON.parse(localStorage[KEY]);

function storedBooks() {
  try {
    return z.object({ books: z.array(z.string()) }).parse(stored()).books;
  } catch {
    return [];
  }
}

function storedDraft() {
  try {
    return draftSchema.parse(stored());
  } catch {
    return newDraft();
  }
}

/** Its fighters cannot be read until its books are in. */
export async function loadDraftBooks() {
  await restorePacks();
  await loadBooks(storedBooks());
  return true;
}

export function openDraft() {
  const draft = signal(storedDraft());
  const isKept = signal(true);
  /** With none, it is forgotten. */
  function store(value?: Draft) {
    keepDraft(KEY, value);
    try {
      if (value) localStorage.setItem(KEY, JSON.stringify(value));
      else localStorage.removeItem(KEY);
      isKept.value = true;
    } catch {
      isKept.value = false;
    }
  }
  function change(part: Partial<Draft>) {
    const changed = { ...draft.value, ...part };
    draft.value = { ...changed, books: [...new Set([...changed.books, ...Object.keys(booksFixedIn(changed))])] };
    store(draft.value);
  }
  return { draft, isKept, change, forget: () => store() };
}

const READY = usualCharter(READY_SHARES).shares;

/** The gangs that would be founded. A solo player's shares are only budgets, and an empty one is none. */
export function chartersOf({ mode, ready, gangs }: Draft): Charter[] {
  if (mode === 'gm') return gangs;
  const [{ name, livery, home, shares }] = gangs;
  if (!ready)
    return [
      {
        ...gangs[0],
        shares: shares
          .map((share, place) => ({ ...share, name: crewName(place) }))
          .filter(({ fighters }) => fighters.length),
      },
    ];
  return [{ name, livery, home, shares: READY.slice(0, ready) }];
}

export const booksFixedIn = ({ gangs }: Draft) =>
  booksNeededBy(gangs.flatMap(({ shares }) => shares.flatMap(({ fighters }) => fighters.map(({ sheet }) => sheet))));

export const crewName = (place: number) => `Crew ${place + 1}`;

export const isReadyMade = ({ mode, ready }: Draft) => mode === 'solo' && ready > 0;

/** Ready-made survivors are priced by the book, whatever the house rule. */
export const isPooled = (draft: Draft) => Boolean(draft.pooled) && !isReadyMade(draft);

/** The first thing that stands in the way, of those that need no dice to see. */
export function whyNotBegin(draft: Draft) {
  const charters = chartersOf(draft);
  const reasons = charters.flatMap(({ name, shares }) =>
    [
      !name.trim() && 'A gang needs a name.',
      !shares.length && 'The gang needs a fighter.',
      ...shares.flatMap((share) => [
        !share.name.trim() && 'A player needs a name.',
        !share.fighters.length && `${share.name} needs a fighter.`,
        ...audit(share, isPooled(draft)).faults.map((fault) => `${share.name}: ${fault}`),
      ]),
    ].flatMap((reason) => (reason ? (charters.length > 1 && name.trim() ? `${name}: ${reason}` : reason) : [])),
  );
  return draft.name.trim() ? reasons.at(0) : 'The campaign needs a name.';
}

/** What was pasted joins what the gang has, and players who have no fighters yet make way. */
export function withPastedGame(gangs: readonly Charter[], place: number, pasted: Pasted): Charter {
  const gang = gangs[place];
  const shares = gang.shares.filter(({ fighters }) => fighters.length);
  for (const { name, fighters, purse = 0 } of pasted.shares)
    shares.push({ name: name || newShare(gangs.with(place, { ...gang, shares })).name, fighters, purse });
  const territories = [...(gang.territories ?? []), ...(pasted.territories ?? [])];
  return {
    ...gang,
    name: pasted.name ?? gang.name,
    home: territories[0]?.place ?? gang.home,
    shares,
    territories,
    bank: pasted.bank ?? gang.bank,
  };
}

export function summaryOf(draft: Draft) {
  const charters = chartersOf(draft);
  const shares = charters.flatMap((each) => each.shares);
  const survivors = counted(shares.flatMap(({ fighters }) => fighters).length, 'survivor');
  const homes = listed([...new Set(charters.map(({ home }) => placeOf({ rules: CORE_RULES }, home).name))]);
  return `${draft.mode === 'gm' ? `${counted(shares.length, 'player')} with ` : ''}${survivors}, at home in ${homes}.`;
}
