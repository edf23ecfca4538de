import { Loading, Trouble } from './Notices';
import { useLoaded } from './useLoaded';

/** An address that starts something, and then gives way to it. */
export function Launching({
  launch,
  query,
}: {
  launch(query: URLSearchParams): Promise<void>;
  query: URLSearchParams;
}) {
  const { error } = useLoaded(() => launch(query), [query]);
  return error ? <Trouble error={error} /> : <Loading />;
}
