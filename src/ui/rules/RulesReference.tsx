import './rules.css';
import { useState } from 'preact/hooks';
import { useLoaded } from '../common/useLoaded';
import type { Place, PlaceProps } from './place';

/** The text and its search index are fetched only when somebody looks. */
export function LazyReference(props: PlaceProps) {
  const { value, error } = useLoaded(() => import('./Reference'), []);
  if (value) return <value.Reference {...props} />;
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
