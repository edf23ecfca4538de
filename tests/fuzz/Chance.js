import seedrandom from 'seedrandom';

/** Every choice that a case makes, so that its seed gives it again. */
export class Chance {
  constructor(seed) {
    this.seed = seed;
    this.random = seedrandom.alea(seed);
    /** What the case did to its input, for the report of a fault. */
    this.steps = [];
  }

  below = (limit) => Math.floor(this.random() * limit);
  oneIn = (odds) => this.below(odds) === 0;
  one = (items) => items[this.below(items.length)];
  some = (items, odds = 2) => items.filter(() => this.oneIn(odds));
  several = (most, make) => Array.from({ length: this.below(most + 1) }, (_, place) => make(place));

  shuffled = (items) =>
    items
      .map((item) => [this.random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);

  did(what, value = '') {
    this.steps.push(`${what} ${JSON.stringify(value)?.slice(0, 300)}`);
  }
}
