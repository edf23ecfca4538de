// One recipe for each weapon family: a gun firing, or a blow landing.
// See `masterEffect` for what the fields mean.
import { blast, bubble, clack, clang, crack, crackle, flutter, gunshot, roar, thump, whoosh } from './instruments.js';
import {
  about,
  bandPass,
  drive,
  glide,
  highPass,
  lowPass,
  mix,
  noise,
  saw,
  square,
  struck,
  times,
  tone,
} from './signal.js';

const zap = (seconds, from, to, wave) =>
  struck(tone(seconds, glide(about(from), about(to), about(seconds * 0.7)), wave), 0.001, 3.5);

export const WEAPONS = {
  stub: {
    takes: 4,
    seconds: 0.62,
    loudness: -14.5,
    hall: 0.3,
    layers: () => [
      [gunshot(1), 1],
      [clack(2600), 0.14, about(0.09)],
    ],
  },
  auto: {
    takes: 3,
    seconds: 0.68,
    loudness: -14.5,
    hall: 0.26,
    layers() {
      const cycle = about(0.066, 0.12);
      return [0, 1, 2].flatMap((round) => [
        [gunshot(0.62 + round * 0.1), 1, round * cycle],
        [clack(3100, 0.025), 0.2, round * cycle + 0.035],
      ]);
    },
  },
  shotgun: {
    takes: 3,
    seconds: 0.74,
    loudness: -13,
    hall: 0.3,
    layers: () => [
      [gunshot(1.75), 1],
      [crack(0.12, 2600), 0.4],
      [clack(1300, 0.06), 0.35, about(0.3, 0.07)],
      [clack(1900, 0.05), 0.42, about(0.4, 0.06)],
    ],
  },
  las: {
    takes: 4,
    seconds: 0.58,
    loudness: -15.5,
    hall: 0.28,
    layers: () => [
      [crack(0.03, 2500), 0.9],
      [lowPass(zap(0.2, 3400, 330, saw), 6000), 0.75],
      [zap(0.16, 2300, 250), 0.6],
      [thump(0.08, 240, 100), 0.35],
      [crackle(0.14, 12), 0.2, 0.03],
    ],
  },
  bolt: {
    takes: 3,
    seconds: 0.78,
    loudness: -13,
    hall: 0.3,
    layers: () => [
      [gunshot(1.15), 0.9],
      [whoosh(0.11, 900, 4200), 0.45, 0.015],
      [gunshot(1.9), 1, about(0.115)],
      [clack(1100), 0.3, 0.04],
    ],
  },
  plasma: {
    takes: 3,
    seconds: 0.78,
    loudness: -13.5,
    hall: 0.32,
    layers: () => [
      [struck(tone(0.05, glide(500, 2400, 0.08)), 0.04), 0.35],
      [
        flutter(drive(lowPass(zap(0.4, 1100, 85, saw), glide(6000, 500, 0.3), 4), 3), about(46, 0.25), 0.55),
        0.9,
        0.035,
      ],
      [thump(0.24, 190, 55), 0.6, 0.035],
      [crackle(0.34, 34), 0.4, 0.04],
    ],
  },
  melta: {
    takes: 3,
    seconds: 0.76,
    loudness: -13.5,
    hall: 0.25,
    layers: () => [
      [struck(highPass(noise(0.46), glide(6000, 2000, 0.3)), 0.02, 3), 0.6],
      [
        drive(
          flutter(
            struck(lowPass(noise(0.5), glide(about(2400, 0.3), about(340), 0.4), 2), 0.07, 2.6),
            about(31, 0.25),
            0.4,
          ),
          2.5,
        ),
        1,
      ],
      [thump(0.3, 130, 48), 0.55, 0.09],
    ],
  },
  cannon: {
    takes: 3,
    seconds: 0.95,
    loudness: -12,
    hall: 0.36,
    layers: () => [
      [gunshot(2.7), 1],
      [blast(0.6, 700, 110), 0.45],
      [clang(0.2, about(420)), 0.22, about(0.24)],
    ],
  },
  flame: {
    takes: 2,
    seconds: 0.9,
    loudness: -14,
    hall: 0.2,
    layers: () => [
      [clack(1500, 0.03), 0.3],
      [roar(0.85, 500, 1500, 0.12), 1, 0.02],
      [thump(0.2, 120, 60), 0.45, 0.04],
      [crackle(0.7, 40), 0.3, 0.12],
    ],
  },
  needle: {
    takes: 2,
    seconds: 0.34,
    loudness: -16.5,
    hall: 0.2,
    layers: () => [
      [drive(struck(bandPass(noise(0.11), glide(about(5200), about(2400), 0.1), 2), 0.002, 3), 2), 1],
      [zap(0.2, 5600, 2900), 0.6, 0.01],
      [clack(2100, 0.03), 0.4],
    ],
  },
  web: {
    takes: 2,
    seconds: 0.48,
    loudness: -16,
    hall: 0.2,
    layers: () => [
      [thump(0.09, 330, 140), 0.7],
      [flutter(struck(bandPass(noise(0.36), glide(about(600), about(2600), 0.4), 5), 0.01, 2), about(38), 0.85), 1],
      ...times(4, (order) => [bubble(0.06, about(420 + order * 130, 0.3)), 0.5, about(0.08 + order * 0.06)]),
    ],
  },
  launcher: {
    takes: 2,
    seconds: 0.6,
    loudness: -14.5,
    hall: 0.26,
    layers: () => [
      [thump(0.14, 210, 80), 0.9],
      [drive(struck(bandPass(noise(0.13), glide(about(260), about(520), 0.1), 9)), 2), 1],
      [struck(bandPass(noise(0.5), glide(about(3200), about(900), 0.6), 1.4), 0.05, 2.4), 0.6, 0.02],
    ],
  },
  /** The pin, the lever and the throw. */
  grenade: {
    takes: 2,
    seconds: 0.42,
    loudness: -17,
    hall: 0.16,
    layers: () => [
      [clack(3000, 0.03), 0.6],
      [clang(0.26, about(2700), [1, 1.5, 2.2]), 0.6, about(0.05)],
      [whoosh(0.24, 300, 1500), 1, 0.07],
    ],
  },
  grapnel: {
    takes: 2,
    seconds: 0.56,
    loudness: -16,
    hall: 0.22,
    layers: () => [
      [drive(blast(0.07, 3000, 900), 2), 0.8],
      [thump(0.07, 280, 130), 0.5],
      [struck(bandPass(tone(0.36, glide(about(190), about(70), 0.5), saw), about(2300), 4), 0.02, 1.6), 0.9, 0.03],
      [clang(0.2, about(980)), 0.6, about(0.26, 0.08)],
    ],
  },
  power: {
    takes: 2,
    seconds: 0.6,
    loudness: -14.5,
    hall: 0.26,
    layers() {
      const pitch = glide(about(150), about(74), 0.4);
      const field = mix([tone(0.46, pitch, saw), 1], [tone(0.46, (time) => pitch(time) * 1.51, saw), 0.7]);
      return [
        [struck(drive(lowPass(field, glide(4200, 500, 0.4), 4), 3), 0.004, 2.6), 0.9],
        [crack(0.03, 2200), 0.9],
        [clang(0.3, about(1150)), 0.5],
        [thump(0.14, 220, 60), 0.6],
      ];
    },
  },
  blade: {
    takes: 3,
    seconds: 0.54,
    loudness: -16.5,
    hall: 0.22,
    layers: () => [
      [clang(0.28, about(1750)), 0.7],
      [struck(bandPass(noise(0.12), glide(6500, 2500, 0.1), 2)), 0.7],
      [thump(0.07, 240, 110), 0.4],
    ],
  },
  blunt: {
    takes: 3,
    seconds: 0.46,
    loudness: -15.5,
    hall: 0.22,
    layers: () => [
      [thump(0.17, 200, 62), 0.85],
      [drive(blast(0.1, 3600, 420), 2), 0.9],
      [clang(0.15, about(330)), 0.4],
    ],
  },
  chain: {
    takes: 3,
    seconds: 0.75,
    loudness: -15,
    hall: 0.18,
    layers() {
      const throttle = about(120, 0.3);
      const revs = (time) => 62 + throttle * Math.sin(Math.PI * Math.min(1, time / 0.48) ** 0.6);
      const motor = mix([tone(0.48, revs, saw), 1], [tone(0.48, (time) => revs(time) * 0.51, square), 0.5]);
      return [
        [struck(drive(bandPass(motor, about(950), 1.1), 5), 0.015, 1.8), 1],
        [thump(0.08, 220, 90), 0.6],
        [flutter(struck(bandPass(noise(0.28), 3400, 2), 0.01, 2), 84, 0.9), 0.9],
        [struck(lowPass(motor, 320), 0.04, 2), 0.5],
      ];
    },
  },
  shock: {
    takes: 3,
    seconds: 0.56,
    loudness: -15.5,
    hall: 0.22,
    layers: () => [
      [thump(0.12, 220, 75), 0.6],
      [flutter(struck(drive(bandPass(tone(0.28, about(104), saw), about(1700), 1.2), 9), 0.002, 2.4), 27, 0.7), 0.7],
      [crackle(0.26, 46), 1],
    ],
  },
};
