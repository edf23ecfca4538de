// Feet, hands and falls. See `masterEffect` for what the fields mean.
import { blast, bodyFall, bubble, clang, crack, crackle, flutter, rattle, thump, whoosh } from './instruments.js';
import { about, bandPass, between, glide, mix, noise, struck, times } from './signal.js';

/** The heel, then the sole. */
const boot = () =>
  mix([thump(0.06, 170, 85), 0.7], [blast(0.05, 2600, 500), 0.8], [blast(0.04, 3400, 900), 0.35, between(0.03, 0.055)]);

const wetNoise = (seconds, from, to, attack) =>
  flutter(struck(bandPass(noise(seconds), glide(about(from), about(to), seconds), 3), attack, 3), about(48, 0.3), 0.7);

export const MOVEMENT = {
  step: {
    takes: 5,
    seconds: 0.2,
    loudness: -28,
    hall: 0.12,
    layers: () => [
      [boot(), 1],
      [crackle(0.07, 9), 0.14, 0.015],
    ],
  },
  stepMetal: {
    takes: 5,
    seconds: 0.3,
    loudness: -26.5,
    hall: 0.18,
    layers: () => [
      [boot(), 0.8],
      [clang(0.3, about(340, 0.2)), 0.8],
      [rattle(0.06, 2, 1900), 0.22, between(0.03, 0.06)],
    ],
  },
  stepSludge: {
    takes: 5,
    seconds: 0.34,
    loudness: -27,
    hall: 0.12,
    layers: () => [
      [thump(0.07, 130, 70), 0.35],
      [wetNoise(0.13, 2600, 600, 0.012), 1],
      [wetNoise(0.14, 400, 1900, 0.06), 0.55, about(0.11)],
      ...times(5, () => [bubble(between(0.025, 0.06), between(300, 1100)), between(0.15, 0.45), between(0.02, 0.2)]),
    ],
  },
  climb: {
    takes: 3,
    seconds: 0.6,
    loudness: -25,
    hall: 0.2,
    layers: () =>
      times(3, (rung) => [mix([clang(0.2, about(510)), 1], [thump(0.05, 190, 110), 0.5]), 1, about(rung * 0.16, 0.08)]),
  },
  vault: {
    takes: 3,
    seconds: 0.45,
    loudness: -25,
    hall: 0.16,
    layers: () => [
      [blast(0.04, 4200, 1100), 1],
      [clang(0.14, about(430)), 0.5],
      [flutter(whoosh(0.26, 450, 1700), about(26), 0.4), 0.6, 0.03],
      [rattle(0.16, 3, 2300), 0.22, about(0.1)],
    ],
  },
  land: {
    takes: 3,
    seconds: 0.38,
    loudness: -20,
    hall: 0.2,
    layers: () => [
      [boot(), 0.8],
      [bodyFall(0.6), 1, between(0.02, 0.045)],
      [crack(0.08, 2200), 0.1, 0.06],
      [rattle(0.12, 3, 2000), 0.22, 0.06],
    ],
  },
  // Only the rush of air, since `land` follows when there is something to land on.
  fall: {
    takes: 2,
    seconds: 0.55,
    loudness: -23,
    hall: 0.28,
    layers: () => [
      [flutter(whoosh(0.45, 2200, 380), about(19), 0.35), 1],
      [crackle(0.12, 14), 0.5],
      [rattle(0.2, 3, 1500), 0.25, 0.03],
    ],
  },
};
