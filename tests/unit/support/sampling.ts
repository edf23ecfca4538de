import { expect } from 'vitest';
import { leewayFor } from './leeway';

/** Checks that sampled outcomes follow exact chances, given as `[key, chance]` pairs in which keys may repeat. */
export function expectToFollow(samples: string[], chances: [string, number][]) {
  const exact = new Map();
  for (const [key, chance] of chances) exact.set(key, (exact.get(key) ?? 0) + chance);
  expect([...exact.values()].reduce((total, chance) => total + chance)).toBeCloseTo(1, 12);
  expect(samples.filter((key) => !exact.has(key))).toEqual([]);
  for (const [key, chance] of exact) {
    const count = samples.filter((sample) => sample === key).length;
    expect(Math.abs(count - samples.length * chance), key).toBeLessThan(leewayFor(samples.length, chance));
  }
}
