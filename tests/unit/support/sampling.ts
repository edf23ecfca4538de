import { expect } from 'vitest';

/**
 * Checks that sampled outcomes follow exact chances, given as `[key, chance]` pairs in which keys may repeat.
 *
 * Each key's count is binomial. By Bernstein's inequality it strays from its mean by more than the bound below with a
 * chance under 2e^-14, or 1 in 600,000, however rare the key. A few hundred keys therefore leave a correct engine
 * about one failing seed in a thousand, while 4,000 samples expose an error of 4 points in an even chance.
 */
export function expectToFollow(samples: string[], chances: [string, number][]) {
  const exact = new Map();
  for (const [key, chance] of chances) exact.set(key, (exact.get(key) ?? 0) + chance);
  expect([...exact.values()].reduce((total, chance) => total + chance)).toBeCloseTo(1, 12);
  expect(samples.filter((key) => !exact.has(key))).toEqual([]);
  const EXPONENT = 14;
  for (const [key, chance] of exact) {
    const variance = samples.length * chance * (1 - chance);
    const bound = EXPONENT / 3 + Math.sqrt((EXPONENT / 3) ** 2 + 2 * EXPONENT * variance);
    const count = samples.filter((sample) => sample === key).length;
    expect(Math.abs(count - samples.length * chance), key).toBeLessThan(bound);
  }
}
