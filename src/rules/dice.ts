import seedrandom from 'seedrandom';

/** Everything about a source of dice, as plain data, so that it can be saved and wound back. */
export type DiceState =
  { source: 'seeded'; generator: seedrandom.State.Alea } | { source: 'scripted'; faces: readonly number[] };

export interface Dice {
  readonly source: DiceState['source'];
  roll(sides: number): number;
  state(): DiceState;
}

export const seededDice = (seed: string): DiceState => ({
  source: 'seeded',
  generator: seedrandom.alea(seed, { state: true }).state(),
});

export const scriptedDice = (faces: readonly number[]): DiceState => ({ source: 'scripted', faces });

export function openDice(start: DiceState): Dice {
  return start.source === 'seeded' ? openSeeded(start) : openScript(start.faces);
}

function openSeeded(start: DiceState & { source: 'seeded' }): Dice {
  let next: seedrandom.StatefulPRNG<seedrandom.State.Alea> | undefined;
  return {
    source: 'seeded',
    roll(sides) {
      next ??= seedrandom.alea('', { state: start.generator });
      return 1 + Math.floor(next() * sides);
    },
    state: () => (next ? { source: 'seeded', generator: next.state() } : start),
  };
}

function openScript(faces: readonly number[]): Dice {
  let used = 0;
  return {
    source: 'scripted',
    roll(sides) {
      const face = faces[used++];
      if (!(face <= sides)) throw new Error(`The dice script has no D${sides} result at place ${used}`);
      return face;
    },
    state: () => scriptedDice(faces.slice(used)),
  };
}

/** Each shows its mean, so a sum of them is the mean of the sum. */
export const AVERAGE_DICE: Dice = { ...openScript([]), roll: (sides) => (sides + 1) / 2 };

export function rollMany(dice: Dice, count: number, sides: number) {
  const faces: number[] = [];
  while (faces.length < count) faces.push(dice.roll(sides));
  return faces;
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
