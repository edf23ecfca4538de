// Movement, outcomes and the interface. See `master` for what the fields mean.
import { blast, bodyFall, clack, clang, crack, flutter, horn, rattle, thump, whoosh } from './instruments.js';
import { bandPass, drive, glide, lowPass, mix, noise, random, saw, sine, square, struck, tone } from './signal.js';

/** Every tune is in D. */
const note = (semitonesAboveD3) => 146.83 * 2 ** (semitonesAboveD3 / 12);
const chord = (seconds, semitones, brightness) =>
  mix(...semitones.map((step) => [horn(seconds, note(step), brightness), 1]));
const BELL = [0.5, 1, 1.19, 1.5, 2, 2.51, 3.01, 4.1];

const buzz = (pitch) => struck(lowPass(tone(0.09, pitch, square), 1300), 0.004, 1.5);
const ping = (seconds, pitch) =>
  mix([struck(tone(seconds, pitch), 0.003), 1], [struck(tone(seconds / 2, pitch * 2), 0.003), 0.25]);

/** One die, bouncing ever quicker and lighter. */
function die(start, pitch) {
  return Array.from({ length: 5 }, (_, bounce) => [
    mix([clack(pitch * (0.85 + random() * 0.3), 0.022), 1], [struck(bandPass(noise(0.035), 620, 3)), 0.5]),
    0.76 ** bounce,
    start + 0.33 * (1 - 0.7 ** bounce) + random() * 0.008,
  ]);
}

export const CUES = {
  step: {
    seconds: 0.15,
    loudness: -29,
    hall: 0.12,
    dark: true,
    layers: () => [
      [thump(0.06, 170, 85), 0.7],
      [blast(0.05, 2600, 500), 0.8],
      [clang(0.1, 390), 0.3],
      [crack(0.03, 1800), 0.2, 0.03],
    ],
  },
  climb: {
    seconds: 0.55,
    loudness: -25,
    hall: 0.2,
    dark: true,
    layers: () =>
      [470, 560, 500].flatMap((pitch, rung) => [
        [clang(0.17, pitch), 1, rung * 0.16],
        [thump(0.05, 190, 110), 0.5, rung * 0.16],
      ]),
  },
  dice: { seconds: 0.4, loudness: -26, hall: 0.06, layers: () => [...die(0, 2500), ...die(0.043, 3100)] },
  click: {
    seconds: 0.07,
    loudness: -30,
    hall: 0.03,
    layers: () => [
      [clack(2100, 0.025), 1],
      [ping(0.04, 760), 0.6],
    ],
  },
  refuse: {
    seconds: 0.24,
    loudness: -23,
    hall: 0.06,
    dark: true,
    layers: () => [
      [buzz(note(3)), 1],
      [buzz(note(-3)), 1, 0.1],
    ],
  },
  saved: {
    seconds: 0.4,
    loudness: -19,
    hall: 0.25,
    layers: () => [
      [clang(0.3, 980), 1],
      [flutter(struck(tone(0.32, glide(3900, 1500, 0.4)), 0.02, 3), 70, 0.5), 0.25, 0.02],
      [thump(0.06, 300, 150), 0.35],
    ],
  },
  wound: {
    seconds: 0.3,
    loudness: -18,
    hall: 0.14,
    dark: true,
    layers: () => [
      [thump(0.14, 190, 70), 0.8],
      [drive(blast(0.07, 4200, 700), 2), 0.8],
      [flutter(struck(bandPass(noise(0.18), glide(1900, 420, 0.14), 4), 0.008), 58, 0.7), 0.9, 0.015],
    ],
  },
  down: {
    seconds: 0.56,
    loudness: -18,
    hall: 0.22,
    dark: true,
    layers: () => [
      [bodyFall(0.6), 0.55],
      [bodyFall(1.1), 1, 0.19],
      [rattle(0.2, 4, 1700), 0.3, 0.22],
    ],
  },
  out: {
    seconds: 0.8,
    loudness: -16,
    hall: 0.3,
    dark: true,
    layers: () => [
      [struck(lowPass(tone(0.55, glide(note(0), note(-12), 0.5), saw), glide(1500, 240, 0.5), 2), 0.01, 2.5), 0.55],
      [bodyFall(1.6), 1, 0.19],
      [clang(0.6, note(0), BELL), 0.5, 0.19],
      [rattle(0.3, 5, 1400), 0.25, 0.24],
    ],
  },
  fall: {
    seconds: 0.74,
    loudness: -17,
    hall: 0.28,
    dark: true,
    layers: () => [
      [whoosh(0.42, 2200, 380), 0.35],
      [bodyFall(1.3), 1, 0.38],
      [rattle(0.18, 4, 1500), 0.3, 0.41],
    ],
  },
  jam: {
    seconds: 0.34,
    loudness: -23,
    hall: 0.1,
    layers: () => [
      [clack(2800, 0.03), 0.8],
      [flutter(struck(bandPass(noise(0.09), 1900, 3), 0.02, 1), 95, 0.9), 0.35, 0.08],
      [clack(900, 0.08), 1, 0.17],
      [thump(0.07, 210, 120), 0.45, 0.17],
    ],
  },
  watch: {
    seconds: 0.38,
    loudness: -23,
    hall: 0.14,
    layers: () => [
      [clack(1400), 0.8],
      [clack(2200), 1, 0.07],
      [ping(0.1, note(31)), 0.35, 0.13],
      [ping(0.16, note(36)), 0.4, 0.2],
    ],
  },
  panic: {
    seconds: 0.58,
    loudness: -20,
    hall: 0.25,
    dark: true,
    layers() {
      const wail = (pitch) => {
        const wavering = (time) => pitch * (1 - time * 0.5) * (1 + 0.035 * sine(time * 13));
        return struck(lowPass(tone(0.48, wavering, saw), 2200), 0.04, 2);
      };
      return [
        [wail(note(24)), 0.5],
        [wail(note(25)), 0.45],
        [thump(0.13, 130, 60), 0.9],
        [thump(0.13, 120, 55), 0.7, 0.17],
      ];
    },
  },
  round: {
    seconds: 0.84,
    loudness: -19,
    hall: 0.3,
    dark: true,
    layers: () => [
      [clang(0.82, note(19), BELL), 1],
      [thump(0.26, 140, note(-12)), 0.35],
      [chord(0.5, [0, 7], 5), 0.35],
    ],
  },
  victory: {
    seconds: 1.4,
    loudness: -16,
    hall: 0.3,
    dark: true,
    layers: () => [
      [chord(0.16, [-5, 7]), 0.7],
      [chord(0.16, [0, 12]), 0.75, 0.15],
      [chord(0.16, [4, 16]), 0.8, 0.3],
      [chord(0.85, [-12, 0, 7, 16, 19], 9), 1.2, 0.46],
      [thump(0.15, 160, 70), 0.45],
      [thump(0.3, 160, note(-12)), 0.6, 0.46],
      [clang(0.8, note(24), BELL), 0.35, 0.46],
    ],
  },
  defeat: {
    seconds: 1.45,
    loudness: -17,
    hall: 0.34,
    dark: true,
    layers: () => [
      [chord(0.32, [-7, 8, 12], 4), 0.8],
      [chord(0.32, [-5, 7, 11], 3.5), 0.8, 0.29],
      [chord(0.8, [-12, 0, 3, 7], 3), 1, 0.58],
      [thump(0.4, 110, 45), 0.55, 0.58],
      [clang(0.8, note(0), BELL), 0.4, 0.58],
    ],
  },
};
