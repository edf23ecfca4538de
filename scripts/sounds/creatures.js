// Throats, wings and digging. See `masterEffect` for what the fields mean.
import { blast, bubble, crackle, flutter, roar, thump, whoosh } from './instruments.js';
import {
  about,
  bandPass,
  between,
  drive,
  glide,
  mix,
  noise,
  saw,
  sine,
  struck,
  swelling,
  times,
  tone,
} from './signal.js';

/** A buzz and some breath, through the resonances of a mouth. */
function voice(seconds, pitch, resonances, breath) {
  const source = mix([tone(seconds, pitch, saw), 1], [noise(seconds), breath]);
  return mix(...resonances.map((resonance, order) => [bandPass(source, about(resonance), 5), 0.7 ** order]));
}

const hack = (seconds) =>
  mix(
    [struck(voice(seconds, glide(about(190), 110, seconds), [560, 1300, 2500], 3), 0.008, 3.5), 1],
    [thump(0.06, 200, 110), 0.35],
  );

export const CREATURES = {
  growl: {
    takes: 2,
    seconds: 0.8,
    loudness: -18,
    hall: 0.22,
    layers(take) {
      const pitch = (time) => (58 + take * 14) * (1 + 0.35 * sine(time * 0.7) + 0.05 * sine(time * 11));
      return [[swelling(drive(flutter(voice(0.72, pitch, [330, 760, 1900], 0.9), about(27), 0.75), 3), 0.09, 0.3), 1]];
    },
  },
  screech: {
    takes: 2,
    seconds: 0.72,
    loudness: -18,
    hall: 0.34,
    layers(take) {
      const cry = (ratio) => {
        const pitch = (time) => ratio * (900 + take * 210) * (1 + 0.4 * sine(time * 0.95) + 0.03 * sine(time * 43));
        return swelling(drive(voice(0.58, pitch, [2600, 1500, 3900], 0.7), 2), 0.04, 0.25);
      };
      return [
        [cry(1), 1],
        [cry(1.41), 0.5],
      ];
    },
  },
  wings: {
    takes: 2,
    seconds: 0.62,
    loudness: -24,
    hall: 0.14,
    layers(take) {
      const beat = () => mix([whoosh(0.1, 240, 900 + take * 700), 0.8], [blast(0.05, 1700, 400), 1, 0.07]);
      return times(4, (order) => [beat(), 1 - order * 0.12, about(order * 0.125, 0.05)]);
    },
  },
  burrow: {
    takes: 2,
    seconds: 0.85,
    loudness: -20,
    hall: 0.16,
    layers: (take) => [
      [flutter(roar(0.78, 520, 190, 0.12), about(9), 0.5), 1],
      [flutter(swelling(bandPass(noise(0.7), 1100 + take * 900, 1.5), 0.1, 0.4), about(13), 0.9), 0.45],
      [crackle(0.65, 46), 0.45, 0.04],
    ],
  },
  spit: {
    takes: 2,
    seconds: 0.45,
    loudness: -19,
    hall: 0.16,
    layers: () => [
      [flutter(swelling(bandPass(noise(0.12), about(1300, 0.3), 3), 0.06, 0.02), about(52), 0.9), 0.5],
      [thump(0.04, 380, 170), 0.6, 0.11],
      [struck(bandPass(noise(0.24), glide(about(4600), about(1700, 0.3), 0.2), 2), 0.004, 3.5), 1, 0.11],
      ...times(4, () => [bubble(0.04, between(500, 1500)), 0.3, between(0.12, 0.28)]),
    ],
  },
  cough: {
    takes: 2,
    seconds: 0.62,
    loudness: -22,
    hall: 0.16,
    layers: () => [
      [hack(0.17), 1],
      [hack(0.13), 0.7, about(0.19, 0.1)],
      [hack(0.18), 0.5, about(0.34, 0.08)],
    ],
  },
};
