import { describe, expect, test } from 'vitest';
import {
  correlation,
  loudestMoment,
  meanLoudness,
  meanOf,
  peakLevel,
  seamOfCycle,
} from '../../../scripts/sounds/measure.js';
import { FILE_RATE } from '../../../scripts/sounds/mp3.js';
import { LOOPS } from '../../../scripts/sounds/recipes.js';
import { effects, loops } from '../../../scripts/sounds/shipped.js';
import { WEAPON_FAMILIES } from '../../../src/content/items';

test('the loudness meter reads a full-scale 997 Hz tone as the standard says', () => {
  const tone = Float32Array.from({ length: FILE_RATE }, (_, index) =>
    Math.sin((2 * Math.PI * 997 * index) / FILE_RATE),
  );
  expect(meanLoudness([tone])).toBeCloseTo(-3.01, 1);
  expect(loudestMoment(tone)).toBeCloseTo(-3.01, 1);
});

describe.each(Object.keys(LOOPS))('%s', (name) => {
  const [left, right] = loops[name];

  test('lasts at least 45 s, and is wide but balanced', () => {
    expect(left.length).toBe(Math.round(LOOPS[name].seconds * FILE_RATE));
    expect(left.length / FILE_RATE).toBeGreaterThanOrEqual(45);
    // Ears that opposed each other would cancel on a phone's one speaker.
    expect(correlation(left, right)).toBeGreaterThan(0);
    expect(correlation(left, right)).toBeLessThan(0.85);
    expect(Math.abs(meanLoudness([left]) - meanLoudness([right]))).toBeLessThan(1.5);
  });

  test('stays under the quietest weapon, with headroom and no DC offset', () => {
    const weapon = Math.min(...WEAPON_FAMILIES.map((family) => loudestMoment(effects[family][0])));
    expect(meanLoudness([left, right])).toBeLessThan(weapon - 8);
    expect(meanLoudness([left, right])).toBeGreaterThan(-35);
    expect(loudestMoment(left, right)).toBeLessThan(weapon);
    for (const ear of [left, right]) {
      expect(peakLevel(ear)).toBeLessThan(-9);
      expect(Math.abs(meanOf(ear))).toBeLessThan(0.0001);
    }
  });

  test('joins with no step and no splash', () => {
    for (const { step, splash } of [left, right].map(seamOfCycle)) {
      expect(step).toBeLessThan(1);
      expect(splash).toBeLessThan(3);
    }
  });

  test('would show a seam if it were cut 10 ms short', () => {
    const splashes = [left, right].map((ear) => seamOfCycle(ear.subarray(0, -FILE_RATE / 100)).splash);
    expect(Math.max(...splashes)).toBeGreaterThan(10);
  });
});
