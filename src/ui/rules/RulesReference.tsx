import './rules.css';
import { useState } from 'preact/hooks';
import { useLoaded } from '../common/useLoaded';
import type { Place, PlaceProps } from './place';

async function load(campaign: boolean) {
  const [{ Reference }, lookUp] = await Promise.all([
    import('./Reference'),
    campaign
      ? import('./campaignPart').then((part) => part.campaignLookUp())
      : import('./search/lookUp').then((part) => part.lookUp),
  ]);
  return { Reference, lookUp };
}

/** The text and its search index are fetched only when somebody looks. */
export function LazyReference(props: PlaceProps) {
  const campaign = Boolean(props.place.campaign);
  const { value, error } = useLoaded(() => load(campaign), [campaign]);
  // The part that was open stays until the other has come, so that the keyboard keeps its place.
  if (value) return <value.Reference {...props} lookUp={value.lookUp} />;
  return (
    <p class="reference-absent display" role="status">
      {error ? 'The rules could not be fetched. Check the connection, and reload.' : 'Opening the rules'}
    </p>
  );
}

/** For a dialog, which has no address of its own. */
export function RulesReference() {
  const [place, setPlace] = useState<Place>({ query: '' });
  return <LazyReference place={place} onGo={setPlace} />;
}
