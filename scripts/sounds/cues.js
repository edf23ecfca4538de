// Dice, the interface and announcements. See `masterEffect` for what the fields mean.
import { bell, bouncing, chord, clack, flutter, note, thump, whoosh } from './instruments.js';
import { about, bandPass, between, lowPass, mix, noise, saw, sine, square, struck, tone } from './signal.js';

const buzz = (pitch) => struck(lowPass(tone(0.09, pitch, square), about(1300, 0.3)), 0.004, 1.5);
const ping = (seconds, pitch) =>
  mix([struck(tone(seconds, pitch), 0.003), 1], [struck(tone(seconds / 2, pitch * 2), 0.003), about(0.25, 0.5)]);

/** A die meeting the tray. */
const knock = (pitch) => mix([clack(pitch, 0.022), 1], [struck(bandPass(noise(0.035), about(620), 3)), 0.5]);

/** A panel slides, and its catch takes hold. */
const shutter = (from, to, catchPitch) => ({
  takes: 3,
  seconds: 0.24,
  loudness: -29,
  hall: 0.08,
  layers: () => [
    [whoosh(0.11, from, to), 0.6],
    [mix([clack(catchPitch * 3, 0.03), 1], [ping(0.08, about(catchPitch, 0.06)), 0.6]), 1, about(0.085)],
  ],
});

export const CUES = {
  dice: {
    takes: 4,
    seconds: 0.42,
    loudness: -26,
    hall: 0.06,
    layers: () => [
      [bouncing(about(0.33), 6, () => knock(2500)), 1],
      [bouncing(about(0.3), 5, () => knock(3100)), 0.9, between(0.025, 0.06)],
    ],
  },
  diceLand: {
    takes: 4,
    seconds: 0.16,
    loudness: -26,
    hall: 0.06,
    layers: () => [
      [knock(2000), 1],
      [thump(0.04, 340, 210), 0.45],
      [knock(2700), 0.35, between(0.03, 0.055)],
    ],
  },
  click: {
    takes: 4,
    seconds: 0.08,
    loudness: -29,
    hall: 0.03,
    layers: () => [
      [clack(2100, 0.025), 1],
      [ping(0.04, about(760, 0.08)), 0.6],
    ],
  },
  select: {
    takes: 3,
    tuned: true,
    seconds: 0.2,
    loudness: -27,
    hall: 0.08,
    layers: (take) => [
      [clack(2600, 0.02), 0.7],
      [ping(0.05, note([19, 22, 17][take])), 0.5],
      [ping(0.12, note(24)), 0.7, 0.04],
    ],
  },
  open: shutter(500, 2600, 880),
  close: shutter(2200, 350, 440),
  refuse: {
    takes: 2,
    tuned: true,
    seconds: 0.26,
    loudness: -24,
    hall: 0.06,
    layers: (take) => [
      [buzz(note([3, 2][take])), 1],
      [buzz(note([-3, -4][take])), 1, about(0.105, 0.1)],
    ],
  },
  jam: {
    takes: 2,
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
    takes: 2,
    tuned: true,
    seconds: 0.44,
    loudness: -23,
    hall: 0.14,
    layers: (take) => [
      [clack(1400), 0.8],
      [clack(2200), 1, 0.07],
      [ping(0.1, note([31, 34][take])), 0.35, 0.13],
      [ping(0.16, note(36)), 0.4, 0.2],
    ],
  },
  panic: {
    takes: 2,
    seconds: 0.58,
    loudness: -20,
    hall: 0.25,
    layers() {
      const wail = (pitch) => {
        const wavering = (time) => pitch * (1 - time * 0.5) * (1 + 0.035 * sine(time * 13));
        return struck(lowPass(tone(0.48, wavering, saw), 2200), 0.04, 2);
      };
      return [
        [wail(about(note(24), 0.05)), 0.5],
        [wail(about(note(25), 0.05)), 0.45],
        [thump(0.13, 130, 60), 0.9],
        [thump(0.13, 120, 55), 0.7, 0.17],
      ];
    },
  },
  turn: {
    takes: 3,
    tuned: true,
    seconds: 0.65,
    loudness: -23,
    hall: 0.22,
    layers: (take) => [
      [thump(0.1, 170, 90), 0.4],
      [ping(0.3, note([12, 15, 17][take])), 0.8],
      [ping(0.45, note(19)), 1, 0.11],
      [chord(0.35, [0, 7], 3), 0.3, 0.11],
    ],
  },
  round: {
    takes: 2,
    tuned: true,
    seconds: 1.3,
    loudness: -19,
    hall: 0.3,
    layers: (take) => [
      [bell(1.25, note([19, 12][take])), 1],
      [thump(0.26, 140, note(-12)), 0.35],
      [chord(0.6, [0, 7], 5), 0.35],
    ],
  },
};
