import seedrandom from 'seedrandom';

export function shuffled<Value>(values: readonly Value[], seed: string) {
  const random = seedrandom.alea(seed);
  return values
    .map((value) => ({ value, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ value }) => value);
}
