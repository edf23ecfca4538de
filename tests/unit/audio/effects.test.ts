import { describe, expect, test } from 'vitest';
import { masterEffect } from '../../../scripts/sounds/master.js';
import {
  correlation,
  distance,
  edgeLevel,
  fingerprint,
  loudestMoment,
  meanOf,
  pairsOf,
  peakLevel,
} from '../../../scripts/sounds/measure.js';
import { EFFECTS } from '../../../scripts/sounds/recipes.js';
import { bytes, effects } from '../../../scripts/sounds/shipped.js';
import { WEAPON_FAMILIES } from '../../../src/content/items';

/** Samples by which the encoder and this decoder delay a sound. */
const MP3_DELAY = 1105;
const loudnessOf = (names: readonly string[]) =>
  names.flatMap((name) => effects[name].map((take) => loudestMoment(take)));

test('all the sound is under 2.6 MB', () => {
  expect(bytes).toBeLessThan(2_600_000);
});

test('weapons are within 6 dB of each other, and well above footsteps and the interface', () => {
  const weapons = loudnessOf(WEAPON_FAMILIES);
  const small = loudnessOf(['step', 'stepMetal', 'stepSludge', 'casing', 'dice', 'click', 'select', 'open', 'close']);
  expect(Math.max(...weapons) - Math.min(...weapons)).toBeLessThan(6);
  expect(Math.min(...weapons) - Math.max(...small)).toBeGreaterThan(8);
});

test.each([
  ['weapon', WEAPON_FAMILIES],
  ['footstep', ['step', 'stepMetal', 'stepSludge']],
  ['impact', ['hit', 'ricochet', 'saved', 'clash', 'wound']],
  ['ending', ['victory', 'defeat']],
])('every %s is more like its own other takes than like the rest of its kind', (_, names) => {
  const prints = names.map((name) => effects[name].map(fingerprint));
  for (const [place, own] of prints.entries()) {
    const within = meanOf(pairsOf(own).map(([one, other]) => distance(one, other)));
    for (const others of prints.filter((others) => others !== own)) {
      const between = meanOf(own.flatMap((one) => others.map((other) => distance(one, other))));
      expect(between, names[place]).toBeGreaterThan(within);
    }
  }
});

describe.each(Object.keys(EFFECTS))('%s', (name) => {
  const takes = effects[name];

  test('is shipped as its recipe makes it', () => {
    expect(takes).toHaveLength(EFFECTS[name].takes);
    const made = masterEffect(name, EFFECTS[name], 0);
    expect(correlation(made, takes[0].subarray(MP3_DELAY, MP3_DELAY + made.length))).toBeGreaterThan(0.9);
    for (const level of loudnessOf([name])) expect(Math.abs(level - EFFECTS[name].loudness)).toBeLessThan(1.5);
  });

  test('does not clip, and has no DC offset and no click at either end', () => {
    for (const take of takes) {
      expect(peakLevel(take)).toBeLessThan(-0.5);
      expect(Math.abs(meanOf(take))).toBeLessThan(0.001);
      expect(edgeLevel(take)).toBeLessThan(-70);
    }
  });

  test('has takes that differ in their spectrum', () => {
    expect(takes.length).toBeGreaterThan(1);
    for (const [one, other] of pairsOf(takes.map(fingerprint))) expect(distance(one, other)).toBeGreaterThan(2);
  });
});
