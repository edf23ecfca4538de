// Being seen, handling loot, and goals won. See `masterEffect` for what the fields mean.
import {
  bell,
  blast,
  chord,
  clack,
  clang,
  crackle,
  flutter,
  horn,
  note,
  rattle,
  thump,
  whoosh,
} from './instruments.js';
import { about, bandPass, between, drive, glide, mix, saw, swelling, times, tone } from './signal.js';

const klaxon = (pitch) =>
  swelling(bandPass(drive(tone(0.34, glide(pitch * 0.6, pitch, 0.14), saw), 3), pitch * 3, 1.2), 0.02, 0.05);

export const OBJECTIVES = {
  alarm: {
    takes: 2,
    tuned: true,
    seconds: 1.35,
    loudness: -17,
    hall: 0.36,
    layers: (take) => times(3, (order) => [klaxon(note([19, 17][take])), 1, order * 0.39]),
  },
  spotted: {
    takes: 2,
    tuned: true,
    seconds: 0.5,
    loudness: -19,
    hall: 0.24,
    layers: (take) => [
      [thump(0.09, 220, 90), 0.6],
      [horn(0.08, note(12 + take * 5), 9), 0.7],
      [chord(0.3, [18 + take * 5, 24 + take * 5], 6), 1, 0.075],
    ],
  },
  pickUp: {
    takes: 2,
    seconds: 0.38,
    loudness: -23,
    hall: 0.12,
    layers: () => [
      [clack(about(1200, 0.3), 0.05), 1],
      [flutter(whoosh(0.18, 400, 1700), about(40), 0.5), 0.6, 0.02],
      [rattle(0.14, 5, 3400), 0.6, 0.13],
    ],
  },
  drop: {
    takes: 2,
    seconds: 0.42,
    loudness: -20,
    hall: 0.18,
    layers: () => [
      [mix([thump(0.12, 190, 70), 1], [blast(0.06, 2400, 500), 0.8], [clang(0.18, about(310, 0.3)), 0.7]), 1],
      [thump(0.06, 220, 110), 0.4, about(0.1)],
      [rattle(0.16, 5, 3200), 0.4, 0.02],
    ],
  },
  search: {
    takes: 2,
    seconds: 0.72,
    loudness: -23,
    hall: 0.14,
    layers: () => [
      ...times(3, (order) => [rattle(0.16, 4, between(900, 2600)), 1, about(order * 0.17)]),
      ...times(2, (order) => [flutter(whoosh(0.2, 700, 2200), about(55), 0.7), 0.45, order * 0.24]),
      [crackle(0.5, 16), 0.3],
    ],
  },
  objective: {
    takes: 2,
    tuned: true,
    seconds: 0.9,
    loudness: -20,
    hall: 0.28,
    layers: (take) => [
      ...[12, [19, 17][take], 24].map((step, order) => [bell(0.3 + order * 0.17, note(step + 12)), 0.7, order * 0.1]),
      [chord(0.5, [0, [7, 5][take], 12], 5), 0.7, 0.2],
      [thump(0.14, 160, 75), 0.4, 0.2],
    ],
  },
};
