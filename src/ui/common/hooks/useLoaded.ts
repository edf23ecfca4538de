import { type Inputs, useEffect, useState } from 'preact/hooks';

/** The result of some slow work, once it is in. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: Inputs): { value?: Value; error?: Error } {
  const [state, setState] = useState({});
  useEffect(() => {
    load().then(
      (value) => setState({ value }),
      (error) => setState({ error }),
    );
  }, inputs);
  return state;
}
