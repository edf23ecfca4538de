import { useLayoutEffect, useState } from 'preact/hooks';
import { Loading, Trouble } from './Notices';

/** An address that starts something, and then gives way to it. */
export function Launching({
  launch,
  query,
}: {
  launch(query: URLSearchParams): Promise<void>;
  query: URLSearchParams;
}) {
  const [error, setError] = useState<Error>();
  // It does not wait for a frame.
  useLayoutEffect(() => {
    setError(undefined);
    launch(query).catch(setError);
  }, [query]);
  return error ? <Trouble error={error} /> : <Loading />;
}
