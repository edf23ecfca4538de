// Gear at work, and weapons lost. See `masterEffect` for what the fields mean.
import { bouncing, clack, clang, crack, crackle, flutter, note, rattle } from './instruments.js';
import { about, bandPass, between, glide, noise, struck, times, tone } from './signal.js';

const pip = (seconds, semitones) => struck(tone(seconds, note(semitones)), 0.004, 1.5);

export const KIT = {
  snap: {
    takes: 2,
    seconds: 0.42,
    loudness: -18,
    hall: 0.24,
    layers: () => [
      [crack(0.03, 1800), 1],
      [clang(0.2, about(2300)), 0.8],
      [rattle(0.26, 6, 3200), 0.5, 0.06],
    ],
  },
  clatter: {
    takes: 2,
    seconds: 0.44,
    loudness: -21,
    hall: 0.2,
    layers() {
      const pitch = between(620, 980);
      return [[bouncing(about(0.34), 4, () => clang(0.13, about(pitch, 0.08))), 1]];
    },
  },
  /** A clamp, and a timer starting. */
  prime: {
    takes: 2,
    seconds: 0.46,
    loudness: -22,
    hall: 0.14,
    tuned: true,
    layers: (take) => [
      [clack(900, 0.07), 1],
      ...times(3, (order) => [pip(0.055, order < 2 ? 36 + take * 3 : 43), 0.4, 0.12 + order * 0.085]),
    ],
  },
  /** An injector, and a monitor's answer. */
  treat: {
    takes: 2,
    seconds: 0.52,
    loudness: -22,
    hall: 0.16,
    tuned: true,
    layers: (take) => [
      [clack(2200, 0.03), 0.6],
      [struck(bandPass(noise(0.2), glide(about(3000), about(6000), 0.2), 2), 0.02, 2.5), 0.7, 0.03],
      [pip(0.1, 24 + take * 7), 0.45, 0.2],
      [pip(0.18, 31 + take * 5), 0.45, 0.29],
    ],
  },
  field: {
    takes: 2,
    seconds: 0.4,
    loudness: -19,
    hall: 0.26,
    layers: () => [
      [flutter(struck(tone(0.32, glide(about(1300), about(520), 0.3)), 0.004, 3), about(62), 0.8), 1],
      [struck(tone(0.3, about(196)), 0.01, 3), 0.5],
      [crackle(0.14, 14), 0.5],
    ],
  },
};
