import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SOUND_NAMES, type SoundName } from '../../../src/audio/soundNames';
import { WEAPON_FAMILIES } from '../../../src/content/items';

const FOLDER = new URL('../../../assets/sounds/', import.meta.url);

function read(name: SoundName) {
  const file = readFileSync(new URL(`${name}.wav`, FOLDER));
  const samples = Array.from(
    { length: file.readUInt32LE(40) / 2 },
    (_, index) => file.readInt16LE(44 + index * 2) / 32768,
  );
  return { file, samples, rate: file.readUInt32LE(24) };
}

const peakOf = (samples: number[]) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The loudest tenth of a second, in decibels. */
function loudnessOf(name: SoundName) {
  const { samples, rate } = read(name);
  let most = 0;
  for (let start = 0; start < samples.length; start += rate / 100) {
    const energy = samples.slice(start, start + rate / 10).reduce((sum, sample) => sum + sample ** 2, 0);
    most = Math.max(most, energy / (rate / 10));
  }
  return 10 * Math.log10(most);
}

test('there is one file for each sound, and together they are under 600 kB', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(SOUND_NAMES.map((name) => `${name}.wav`).sort());
  expect(SOUND_NAMES.reduce((bytes, name) => bytes + read(name).file.length, 0)).toBeLessThan(600_000);
});

test('weapons are within 6 dB of each other, and well above footsteps and clicks', () => {
  const levels = WEAPON_FAMILIES.map(loudnessOf);
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(6);
  expect(Math.min(...levels) - Math.max(loudnessOf('step'), loudnessOf('click'))).toBeGreaterThan(8);
});

describe.each(SOUND_NAMES)('%s', (name) => {
  const { file, samples, rate } = read(name);

  test('is mono 16-bit audio that is audible and does not clip', () => {
    expect([file.toString('ascii', 8, 12), file.readUInt16LE(22), file.readUInt16LE(34)]).toEqual(['WAVE', 1, 16]);
    expect(peakOf(samples)).toBeGreaterThan(0.1);
    expect(peakOf(samples)).toBeLessThan(0.9);
  });

  test('has no DC offset, and no click at either end', () => {
    expect(Math.abs(meanOf(samples))).toBeLessThan(0.001);
    expect(Math.abs(samples[0])).toBeLessThan(0.001);
    expect(peakOf(samples.slice(-rate / 500))).toBeLessThan(0.001);
  });
});
