export interface Table {
  head: string[];
  rows: string[][];
  /** By row: other words that find it. */
  aliases?: string[];
}

export const DIE = [1, 2, 3, 4, 5, 6];

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** A 6 has nothing above it. */
export const need = (face: number) => (face === 6 ? '6' : `${face}+`);

/** Gathers neighbouring numbers that give the same result. */
export function runsOf(numbers: number[], resultOf: (number: number) => string) {
  const runs: { first: number; last: number; result: string }[] = [];
  for (const number of numbers) {
    const result = resultOf(number);
    const run = runs.at(-1);
    if (run?.result === result) run.last = number;
    else runs.push({ first: number, last: number, result });
  }
  return runs;
}

export const span = ({ first, last }: { first: number; last: number }) =>
  first === last ? String(first) : `${first}–${last}`;

export const dieRows = (resultOf: (face: number) => string) =>
  runsOf(DIE, resultOf).map((run) => [span(run), run.result]);
