// Templates going off. See `masterEffect` for what the fields mean.
import { blast, clack, crack, crackle, rattle, roar, thump } from './instruments.js';
import { about, bandPass, drive, glide, mix, noise, struck, tone } from './signal.js';

/** `size` is 1 for a grenade. The debris comes down after it. */
const detonation = (size) => [
  [drive(mix([crack(0.04 * size, 1400), 0.8], [blast(0.55 * size, 5200 / size, 260 / size), 1]), 4), 1],
  [thump(0.36 * size, 150 / Math.sqrt(size), 42), 0.7],
  [roar(0.7 * size, 600, 190, 0.05), 0.45, 0.03],
  [rattle(0.36 * size, 7, 1500), 0.14, about(0.22 * size)],
];

export const EXPLOSIONS = {
  explosion: { takes: 2, seconds: 0.85, loudness: -12.5, hall: 0.34, layers: () => detonation(1) },
  demolition: { takes: 2, seconds: 1.3, loudness: -11.5, hall: 0.4, layers: () => detonation(1.7) },
  smoke: {
    takes: 2,
    seconds: 0.75,
    loudness: -19,
    hall: 0.2,
    layers: () => [
      [thump(0.08, 320, 150), 0.9],
      [clack(1400), 0.5],
      [struck(bandPass(noise(0.72), glide(about(5200, 0.3), about(2200, 0.3), 0.8), 1.1), 0.06, 1.6), 0.8, 0.02],
    ],
  },
  /** A crack, and ringing ears. */
  flash: {
    takes: 2,
    seconds: 0.7,
    loudness: -15.5,
    hall: 0.3,
    layers: () => [
      [drive(blast(0.13, 9000, 2200), 4), 1],
      [thump(0.07, 300, 130), 0.5],
      [struck(tone(0.66, about(3300, 0.2)), 0.08, 1.6), 0.12, 0.02],
    ],
  },
  ignite: {
    takes: 2,
    seconds: 0.52,
    loudness: -18,
    hall: 0.16,
    layers: () => [
      [roar(0.44, 240, 1700, 0.08), 1],
      [crackle(0.42, 22), 0.55, 0.07],
    ],
  },
};
