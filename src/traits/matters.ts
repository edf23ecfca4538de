/** What more than one book may have its own rule for, in the words that set-up uses. */
export const MATTERS = {
  ammunition: 'Running out and jamming',
  blasts: 'The size of blasts',
  bursts: 'Sustained fire',
  fire: 'Catching fire',
  smoke: 'Smoke',
  throwing: 'Throwing range',
  toxins: 'Toxins',
  unarmed: 'Fighting unarmed',
} as const;
export type Matter = keyof typeof MATTERS;
