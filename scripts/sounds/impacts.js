// What shots and blows do. See `masterEffect` for what the fields mean.
import {
  bell,
  blast,
  bodyFall,
  bouncing,
  clack,
  clang,
  crack,
  crackle,
  flutter,
  note,
  rattle,
  thump,
  whoosh,
} from './instruments.js';
import { about, bandPass, between, drive, glide, lowPass, mix, noise, saw, struck, tone } from './signal.js';

/** A flattened slug, tumbling away. */
function whine() {
  const seconds = between(0.28, 0.45);
  const pitch = glide(between(2800, 4600), between(900, 1700), seconds * 1.4);
  const whistle = mix([tone(seconds, pitch), 0.6], [bandPass(noise(seconds), pitch, 14), 1]);
  return flutter(struck(whistle, 0.02, 3), between(55, 110), 0.55);
}

export const IMPACTS = {
  hit: {
    takes: 4,
    seconds: 0.26,
    loudness: -19,
    hall: 0.14,
    layers: () => [
      [crack(0.012, 2400), 0.7],
      [drive(struck(bandPass(noise(0.07), about(1100, 0.35), 1.5)), 3), 0.9],
      [thump(0.1, 260, 95), 0.9],
    ],
  },
  ricochet: {
    takes: 5,
    seconds: 0.55,
    loudness: -22,
    hall: 0.28,
    layers: () => [
      [clack(about(2600, 0.3), 0.035), 1],
      [whine(), 0.55, 0.008],
      [crackle(0.12, 8), 0.2, 0.01],
    ],
  },
  casing: {
    takes: 4,
    seconds: 0.42,
    loudness: -32,
    hall: 0.12,
    layers() {
      const pitch = between(3000, 4200);
      return [[bouncing(about(0.3), 5, () => clang(0.09, pitch, [1, 1.48, 2.3], 0.004)), 1]];
    },
  },
  swing: {
    takes: 4,
    seconds: 0.3,
    loudness: -24,
    hall: 0.1,
    layers() {
      const seconds = about(0.19);
      return [
        [whoosh(seconds, 350, 2400), 1],
        [whoosh(seconds, 160, 520), 0.5],
      ];
    },
  },
  clash: {
    takes: 4,
    seconds: 0.55,
    loudness: -18,
    hall: 0.26,
    layers: () => [
      [clang(0.45, about(1250)), 1],
      [clang(0.35, about(1900)), 0.7, 0.004],
      [flutter(struck(bandPass(noise(0.2), glide(3200, about(6500), 0.2), 6), 0.03, 2), about(130), 0.6), 0.35, 0.02],
      [thump(0.05, 280, 150), 0.3],
    ],
  },
  saved: {
    takes: 3,
    seconds: 0.42,
    loudness: -19,
    hall: 0.25,
    layers: () => [
      [clang(0.32, about(760)), 1],
      [blast(0.03, 5200, 1400), 0.5],
      [thump(0.06, 300, 150), 0.45],
    ],
  },
  wound: {
    takes: 3,
    seconds: 0.3,
    loudness: -18,
    hall: 0.14,
    layers: () => [
      [thump(0.14, 190, 70), 0.8],
      [drive(blast(0.07, 4200, 700), 2), 0.8],
      [
        flutter(struck(bandPass(noise(0.18), glide(about(1900), about(420), 0.14), 4), 0.008), about(58), 0.7),
        0.9,
        0.015,
      ],
    ],
  },
  down: {
    takes: 3,
    seconds: 0.52,
    loudness: -18,
    hall: 0.22,
    layers: () => [
      [bodyFall(1.1), 1],
      [bodyFall(0.6), 0.45, about(0.11, 0.25)],
      [rattle(0.2, 4, 1700), 0.3, 0.04],
    ],
  },
  out: {
    takes: 2,
    seconds: 0.8,
    loudness: -16,
    hall: 0.3,
    layers: () => [
      [struck(lowPass(tone(0.55, glide(note(0), note(-12), 0.5), saw), glide(1500, 240, 0.5), 2), 0.01, 2.5), 0.55],
      [bodyFall(1.6), 1],
      [bell(0.6, note(0)), 0.5],
      [rattle(0.3, 5, 1400), 0.25, 0.05],
    ],
  },
};
