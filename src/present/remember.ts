interface Memory<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** The value kept under a key of a Map or WeakMap, made on first use. */
export function remember<Key, Value>(memory: Memory<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = memory.get(key);
  if (value === undefined && !memory.has(key)) {
    value = make();
    memory.set(key, value);
  }
  return value as Value;
}
