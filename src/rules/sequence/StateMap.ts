function hashOf(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return value.length + value.charCodeAt(0) * 32;
  if (typeof value !== 'object' || value === null) return value ? 1 : -1;
  let hash = 7;
  if (Array.isArray(value)) {
    if (!value.length) return hash;
    for (let place = 0; place < value.length; place++) hash = (Math.imul(hash, 1021) + hashOf(value[place])) | 0;
  } else for (const field in value) hash = (Math.imul(hash, 1021) + hashOf(value[field as never])) | 0;
  // Small integers are the fastest keys.
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) {
    const others = b as unknown[];
    if (a.length !== others.length) return false;
    for (let place = 0; place < a.length; place++)
      if (a[place] !== others[place] && !same(a[place], others[place])) return false;
    return true;
  }
  for (const field in a) {
    const [one, other] = [a[field as never], b[field as never]];
    if (one !== other && !same(one, other)) return false;
  }
  return true;
}

interface Entry<State, Value> {
  state: State;
  value: Value;
  next: Entry<State, Value> | undefined;
}

/** A map keyed by the contents of plain data of one shape. Hashing is several times faster than building string keys. */
export class StateMap<State, Value> {
  size = 0;
  private readonly chains = new Map<number, Entry<State, Value>>();

  /** The value for an equal state, or else a new one, which is kept. */
  obtain(state: State, create: (state: State) => Value): Value {
    const hash = hashOf(state);
    for (let entry = this.chains.get(hash); entry; entry = entry.next) if (same(entry.state, state)) return entry.value;
    const value = create(state);
    this.size++;
    this.chains.set(hash, { state, value, next: this.chains.get(hash) });
    return value;
  }
}
