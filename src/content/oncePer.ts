/** Builds a value once for each key, which must never be edited. */
export function oncePer<Key extends object, Value>(build: (key: Key) => Value) {
  const built = new WeakMap<Key, Value>();
  return (key: Key) => {
    if (!built.has(key)) built.set(key, build(key));
    return built.get(key) as Value;
  };
}
