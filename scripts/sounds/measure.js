// Measurements of samples at FILE_RATE. Levels are in decibels below full scale.
import FFT from 'fft.js';
import { FILE_RATE } from './mp3.js';
import { peakOf, sine, times } from './signal.js';

export const decibels = (power) => 10 * Math.log10(power + 1e-14);
export const peakLevel = (samples) => decibels(peakOf(samples) ** 2);

export function meanOf(values) {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum / values.length;
}

function meanProduct(one, other) {
  const overlap = Math.min(one.length, other.length);
  let sum = 0;
  for (let index = 0; index < overlap; index++) sum += one[index] * other[index];
  return sum / one.length;
}
const powerOf = (samples) => meanProduct(samples, samples);

/** The two filters of ITU-R BS.1770, which weight a sound as the ear does. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];

function biquad(samples, [b0, b1, b2, a1, a2]) {
  const filtered = new Float32Array(samples.length);
  for (let index = 0, first = 0, second = 0; index < samples.length; index++) {
    const sample = samples[index];
    const output = b0 * sample + first;
    first = b1 * sample - a1 * output + second;
    second = b2 * sample - a2 * output;
    filtered[index] = output;
  }
  return filtered;
}
const weighted = (samples) => K_WEIGHTING.reduce(biquad, samples);
const lufs = (power) => decibels(power) - 0.691;

/** In LUFS, over the whole length. */
export const meanLoudness = (channels) =>
  lufs(meanOf(channels.map((samples) => powerOf(weighted(samples)))) * channels.length);

/** In LUFS, over the loudest tenth of a second. */
export function loudestMoment(...channels) {
  const window = FILE_RATE / 10;
  const heard = channels.map(weighted);
  let energy = 0;
  let most = 0;
  for (let index = 0; index < heard[0].length; index++) {
    for (let ear = 0; ear < heard.length; ear++) {
      const entering = heard[ear][index];
      const leaving = index < window ? 0 : heard[ear][index - window];
      energy += entering * entering - leaving * leaving;
    }
    most = Math.max(most, energy);
  }
  return lufs(most / window);
}

/** 1 for the same waveform, and near 0 for unrelated ones. */
export const correlation = (one, other) => meanProduct(one, other) / Math.sqrt(powerOf(one) * powerOf(other));

const FRAME = 1024;
const fourier = new FFT(FRAME);
const windowed = new Float64Array(FRAME);
const bins = new Float64Array(FRAME * 2);
const HANN = times(FRAME, (index) => sine(index / FRAME / 2) ** 2);
const BAND_EDGES = [1, 3, 5, 8, 12, 18, 27, 40, 60, 90, 135, 200, 300, 512];

/** The level in each of 13 bands, bass first, around one sample. */
function bandsAt(samples, centre) {
  const start = centre - FRAME / 2;
  windowed.fill(0);
  for (let index = Math.max(0, -start); index < Math.min(FRAME, samples.length - start); index++)
    windowed[index] = (HANN[index] * samples[start + index]) / FRAME;
  fourier.realTransform(bins, windowed);
  return BAND_EDGES.slice(1).map((edge, band) => decibels(powerOf(bins.subarray(BAND_EDGES[band] * 2, edge * 2))));
}

/** A coarse spectrogram of the first 0.4 s, down to 40 dB below its loudest point, so that level plays no part. */
export function fingerprint(samples) {
  const levels = times(40, (frame) => bandsAt(samples, (frame * FILE_RATE) / 100)).flat();
  const loudest = Math.max(...levels);
  return levels.map((level) => Math.max(-40, level - loudest));
}

/** How far two fingerprints differ where either has sound, in decibels. */
export const distance = (one, other) =>
  Math.sqrt(powerOf(one.flatMap((level, at) => (Math.max(level, other[at]) > -40 ? [level - other[at]] : []))));

/**
 * Compares the sample where a loop joins with all the rest. `step` is the jump between the two samples that meet,
 * over the 99th percentile of all jumps. `splash` is the most by which any band there passes its 99th percentile, in
 * decibels. A click makes them more than 1 and 0.
 */
export function seamOf(samples, join) {
  const usual = (values) => Float32Array.from(values).sort()[Math.floor(values.length * 0.99)];
  const stepAt = (index) => Math.abs(samples[index] - samples[index - 1]);
  const placesOf = (count) =>
    times(count, (place) => FRAME + Math.floor((place / count) * (samples.length - FRAME * 2))).filter(
      (index) => Math.abs(index - join) > FRAME,
    );
  const elsewhere = placesOf(500).map((index) => bandsAt(samples, index));
  const excess = (level, band) => level - usual(elsewhere.map((bands) => bands[band]));
  return {
    step: stepAt(join) / usual(placesOf(50_000).map(stepAt)),
    splash: Math.max(...bandsAt(samples, join).map(excess)),
  };
}

/** The seam of one cycle, played twice. */
export function seamOfCycle(cycle) {
  const twice = new Float32Array(cycle.length * 2);
  twice.set(cycle);
  twice.set(cycle, cycle.length);
  return seamOf(twice, cycle.length);
}

export const pairsOf = (items) => items.flatMap((one, place) => items.slice(place + 1).map((other) => [one, other]));

/** The level of the first and last millisecond, where a cut would click. */
export const edgeLevel = (samples) =>
  Math.max(peakLevel(samples.subarray(0, FILE_RATE / 1000)), peakLevel(samples.subarray(-FILE_RATE / 1000)));
