import type { Market } from './profiles';

/**
 * Works something out once for each fighter or profile, which is replaced and never edited. A builder asks about a
 * hundred items at a time, and each question goes over the whole gang.
 */
export function remembered<Key extends object, Value>(work: (market: Market, key: Key) => Value) {
  const known = new WeakMap<Key, { market: Market; value: Value }>();
  return (market: Market, key: Key) => {
    const entry = known.get(key);
    if (entry?.market === market) return entry.value;
    const value = work(market, key);
    known.set(key, { market, value });
    return value;
  };
}
