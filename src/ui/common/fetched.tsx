import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useMemo } from 'preact/hooks';
import { Loading, Trouble } from './Notices';

const UNFETCHED = 'Part of the game could not be loaded. Check your connection, and then reload.';

/** A screen whose code is fetched when it is first opened. After that it opens with no wait. */
export function fetched(load: () => Promise<ComponentType>) {
  const outcome = signal<{ Screen?: ComponentType; error?: Error }>({});
  async function fetchScreen() {
    outcome.value = await load().then(
      (Screen) => ({ Screen }),
      (cause) => ({ error: new Error(UNFETCHED, { cause }) }),
    );
  }
  return () => {
    const { Screen, error } = outcome.value;
    useMemo(() => Screen ?? fetchScreen(), []);
    return Screen ? <Screen /> : error ? <Trouble error={error} canRetry /> : <Loading />;
  };
}
