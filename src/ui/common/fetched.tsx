import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useMemo } from 'preact/hooks';
import { Loading, Trouble } from './Notices';

/** A screen whose code is fetched when it is first opened. After that it opens with no wait. */
export function fetched(load: () => Promise<ComponentType>) {
  const outcome = signal<{ Screen?: ComponentType; error?: Error }>({});
  async function fetchScreen() {
    outcome.value = await load().then(
      (Screen) => ({ Screen }),
      (error) => ({ error }),
    );
  }
  return () => {
    const { Screen, error } = outcome.value;
    useMemo(() => Screen ?? fetchScreen(), []);
    return Screen ? <Screen /> : error ? <Trouble error={error} canRetry /> : <Loading />;
  };
}
