// The exact chances of a sum of whole numbers.

/** `chances[n]` is the chance of `lowest + n`. */
export interface Spread {
  lowest: number;
  chances: ArrayLike<number>;
}

export const NOTHING: Spread = { lowest: 0, chances: [1] };

/** Ends this unlikely are cut off, so that a long battle's spread stays narrow. */
const NEGLIGIBLE = 1e-14;

export function added(wide: Spread, narrow: Spread): Spread {
  const [many, few] = [wide.chances, narrow.chances];
  const sums = new Float64Array(many.length + few.length - 1);
  for (let step = 0; step < few.length; step++) {
    const chance = few[step];
    if (chance) for (let place = 0; place < many.length; place++) sums[place + step] += chance * many[place];
  }
  const first = sums.findIndex((chance) => chance > NEGLIGIBLE);
  const last = sums.findLastIndex((chance) => chance > NEGLIGIBLE);
  return { lowest: wide.lowest + narrow.lowest + first, chances: sums.subarray(first, last + 1) };
}

export const negated = ({ lowest, chances }: Spread): Spread => ({
  lowest: -(lowest + chances.length - 1),
  chances: Float64Array.from(chances).reverse(),
});

/** The chances of coming to less than a value, to exactly that, and to more. */
export function against({ lowest, chances }: Spread, value: number) {
  const split = { less: 0, same: 0, more: 0 };
  for (let place = 0; place < chances.length; place++)
    split[lowest + place < value ? 'less' : lowest + place > value ? 'more' : 'same'] += chances[place];
  return split;
}
