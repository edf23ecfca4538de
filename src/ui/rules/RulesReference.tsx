import './rules.css';
import { useState } from 'preact/hooks';
import { useLoaded } from '../common/hooks/useLoaded';
import type { Place, PlaceProps } from './place';

async function lookUpOf({ campaign, book }: Place, books: readonly string[]) {
  if (book) return (await import('./bookPart')).bookLookUp(book);
  if (campaign) return (await import('./campaignPart')).campaignLookUp();
  return books.length ? (await import('./bookPart')).lookUpUnder(books) : (await import('./search/lookUp')).lookUp;
}

async function load({ place, books = [] }: PlaceProps) {
  const [{ Reference }, lookUp] = await Promise.all([import('./Reference'), lookUpOf(place, books)]);
  return { Reference, lookUp };
}

/** The text and its search index are fetched only when somebody looks. */
export function LazyReference(props: PlaceProps) {
  const { campaign, book } = props.place;
  const { value, error } = useLoaded(() => load(props), [Boolean(campaign), book]);
  // The part that was open stays until the other has come, so that the keyboard keeps its place.
  if (value) return <value.Reference {...props} lookUp={value.lookUp} />;
  return (
    <p class="reference-absent display" role="status">
      {error ? 'The rules could not be fetched. Check the connection, and reload.' : 'Opening the rules'}
    </p>
  );
}

/** For a dialog, which has no address of its own. */
export function RulesReference({ books }: { books?: readonly string[] }) {
  const [place, setPlace] = useState<Place>({ query: '' });
  return <LazyReference place={place} onGo={setPlace} books={books} />;
}
