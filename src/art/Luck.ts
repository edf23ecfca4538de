import seedrandom from 'seedrandom';

/** Repeatable choices. Seeded by what is drawn and where, they agree in every chunk and at every scale. */
export class Luck {
  readonly next: () => number;

  constructor(...seed: (string | number)[]) {
    this.next = seedrandom.alea(seed.join());
  }

  between(least: number, most: number) {
    return least + this.next() * (most - least);
  }

  chance(probability: number) {
    return this.next() < probability;
  }

  pick<Choice>(choices: readonly Choice[]) {
    return choices[Math.floor(this.next() * choices.length)];
  }
}
