import seedrandom from 'seedrandom';

/** Seeded choices. They use only exact arithmetic, so every JavaScript engine makes the same ones. */
export class Luck {
  private readonly next: () => number;

  constructor(seed: string) {
    this.next = seedrandom.alea(seed);
  }

  /** Both ends included. */
  between(least: number, most: number) {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  oneIn(count: number) {
    return this.between(1, count) === 1;
  }

  pick<Choice>(choices: ArrayLike<Choice>) {
    return choices[this.between(0, choices.length - 1)];
  }

  shuffled<Choice>(choices: readonly Choice[]) {
    const left = [...choices];
    return choices.map(() => left.splice(this.between(0, left.length - 1), 1)[0]);
  }
}
