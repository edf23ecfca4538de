// Doors, falling masonry and vehicles. See `masterEffect` for what the fields mean.
import { blast, bodyFall, clack, clang, crack, crackle, flutter, rattle, roar, thump } from './instruments.js';
import {
  about,
  bandPass,
  between,
  drive,
  glide,
  lowPass,
  mix,
  noise,
  saw,
  struck,
  swelling,
  times,
  tone,
} from './signal.js';

/** Lumps of masonry, landing one after another. */
const stonefall = (seconds, stones) =>
  mix(
    ...times(stones, (order) => [
      mix([blast(0.07, between(900, 3200), 380), 1], [thump(0.06, between(150, 300), 90), 0.6]),
      about(0.86 ** order, 0.3),
      (between(order, order + 1) / stones) * seconds,
    ]),
  );

export const SCENERY = {
  /** A latch, air, rollers, and the stop. */
  door: {
    takes: 2,
    seconds: 0.62,
    loudness: -21,
    hall: 0.22,
    layers: (take) => [
      [clack(1100, 0.05), 0.8],
      [struck(bandPass(noise(0.22), glide(about(5000), 2600, 0.2), 1.4), 0.015, 3), 0.45, 0.02],
      [
        flutter(swelling(bandPass(noise(0.3), glide(260, 480 + take * 260, 0.3), 3), 0.06, 0.05), about(38), 0.6),
        0.7,
        0.05,
      ],
      [mix([clang(0.24, about(210 + take * 70)), 1], [thump(0.1, 170, 70), 0.9]), 1, about(0.33, 0.06)],
    ],
  },
  crumble: {
    takes: 2,
    seconds: 0.8,
    loudness: -17,
    hall: 0.26,
    layers: () => [
      [drive(mix([crack(0.04, 900), 1], [blast(0.2, 3000, 300), 1]), 3), 1],
      [stonefall(0.5, 9), 0.9, 0.07],
      [crackle(0.6, 34), 0.25, 0.1],
    ],
  },
  /** Girders groan, and the roof comes down. */
  quake: {
    takes: 2,
    seconds: 1.5,
    loudness: -15,
    hall: 0.4,
    layers: (take) => [
      [roar(1.4, 150, 330, 0.3), 1],
      [
        flutter(
          swelling(bandPass(tone(0.7, glide(about(92), 61, 0.9), saw), 420 + take * 300, 5), 0.2, 0.3),
          about(21),
          0.5,
        ),
        0.5,
      ],
      [stonefall(0.8, 13), 0.9, about(0.4)],
      [crackle(1, 50), 0.2, 0.3],
    ],
  },
  engine: {
    takes: 2,
    seconds: 0.85,
    loudness: -20,
    hall: 0.16,
    layers(take) {
      const revs = (time) => 36 + (44 + take * 22) * Math.min(1, time / 0.3) - 34 * Math.max(0, time - 0.35);
      const pistons = tone(0.8, revs, saw);
      const exhaust = noise(0.8).map((sample, index) => sample * Math.max(0, pistons[index]) ** 3);
      const running = (signal) => swelling(signal, 0.05, 0.3);
      return [
        [
          running(
            drive(
              lowPass(pistons, (time) => revs(time) * 9, 2.5),
              3,
            ),
          ),
          1,
        ],
        [running(bandPass(exhaust, about(900, 0.3), 1.2)), 0.9],
      ];
    },
  },
  crash: {
    takes: 2,
    seconds: 0.8,
    loudness: -14.5,
    hall: 0.28,
    layers: () => [
      [drive(mix([blast(0.22, 5200, 500), 1], [clang(0.4, about(190, 0.25)), 1]), 4), 1],
      [thump(0.22, 150, 48), 0.8],
      [flutter(struck(bandPass(noise(0.3), glide(about(2600), 1300, 0.3), 9), 0.03, 2), about(70), 0.7), 0.4, 0.06],
      [rattle(0.42, 8, 2700), 0.4, 0.14],
    ],
  },
  /** A boot on the step, weight on the seat, and the springs. */
  mount: {
    takes: 2,
    seconds: 0.48,
    loudness: -23,
    hall: 0.14,
    layers: () => [
      [clang(0.12, about(420, 0.25)), 0.6],
      [bodyFall(0.6), 1, about(0.13)],
      [
        flutter(struck(bandPass(tone(0.2, glide(about(340), 250, 0.2), saw), 1200, 3), 0.03, 2), about(24), 0.7),
        0.3,
        0.17,
      ],
      [rattle(0.14, 3, 2100), 0.3, 0.17],
    ],
  },
};
