import { useRef } from 'preact/hooks';

/** Runs slow work one piece at a time, so that a double click does not do it twice. */
export function useOnce() {
  const busy = useRef(false);
  return async (work: () => Promise<unknown>) => {
    if (busy.current) return;
    busy.current = true;
    await work().finally(() => {
      busy.current = false;
    });
  };
}
