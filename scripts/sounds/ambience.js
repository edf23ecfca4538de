// The underhive: machines, moving air, water and far-off work. See `masterLoop` for what the fields mean.
import { bubble, clang, flutter, note, thump } from './instruments.js';
import {
  about,
  bandPass,
  between,
  gain,
  highPass,
  lasting,
  lowPass,
  mix,
  noise,
  saw,
  sine,
  swelling,
  times,
  tone,
} from './signal.js';

const SECONDS = 54;

/** Wanders either side of 1, a whole number of times in a loop. */
const tide =
  (cycles, depth, phase = 0) =>
  (time) =>
    1 + depth * sine((time * cycles) / SECONDS + phase);

/** Transformers on the music's keynote. Each overtone is doubled a little sharp, so that the two beat slowly. */
function hum() {
  const wholeCycles = (pitch) => Math.round(pitch * SECONDS) / SECONDS;
  const overtone = (pitch) => {
    const phase = between(0, 1);
    return tone(SECONDS, wholeCycles(pitch), (turns) => sine(turns + phase));
  };
  return mix(
    ...[1, 0.8, 0.4, 0.3, 0.08, 0.12].flatMap((level, order) => [
      [overtone(note(-12) * (order + 1)), level],
      [overtone(note(-12) * (order + 1) + between(0.1, 0.5)), level * 0.35],
    ]),
  );
}

/** The extra second lets the filters ring out. */
const draught = () => lasting(noise(SECONDS), SECONDS + 1);

function air(phase) {
  const gust = tide(3, 0.35, phase);
  const drift = tide(5, 0.25, phase * 2);
  return mix(
    [lowPass(lowPass(draught(), 190), 400), 1],
    [
      gain(
        bandPass(draught(), (time) => 520 * gust(time) * drift(time), 2.2),
        gust,
      ),
      0.5,
    ],
    [gain(lowPass(bandPass(draught(), 1800), 4000), drift), 0.1],
  );
}

/** Blades passing a grille, three times a second. */
const fan = () => gain(flutter(bandPass(draught(), 310, 2), 3, 0.75), tide(2, 0.5));

/** A leak keeps to its place and roughly to its pitch, but not to time. */
const leak = (drops, pitch, level, pan) =>
  times(drops, (drop) => [
    bubble(about(0.05, 0.3), about(pitch, 0.18)),
    about(level, 0.5),
    ((drop + between(0.1, 0.8)) / drops) * SECONDS,
    pan,
  ]);

const clank = (pitch) => lowPass(mix([clang(about(1.3), pitch), 1], [thump(0.2, 140, 70), 0.4]), 1500);
const steam = (seconds) => swelling(lowPass(highPass(noise(seconds), 1700), 4200), 0.25, seconds - 0.25);

/** A girder taking a load. */
const groan = (seconds, pitch) =>
  swelling(
    bandPass(
      tone(seconds, (time) => pitch * (1 + 0.16 * sine(time / seconds / 1.4)), saw),
      pitch * 9,
      7,
    ),
    seconds / 2,
    seconds / 2,
  );

export const AMBIENCE = {
  seconds: SECONDS,
  loudness: -30,
  room: { wetness: 0.5, tail: 3.2, size: 2.4, brightness: 0.3 },
  layers: () => [
    [hum(), 0.17, 0, -0.15],
    [air(0), 0.24, 0, -0.9],
    [air(0.3), 0.24, 0, 0.9],
    [fan(), 0.15, 0, 0.5],
    ...leak(13, 1150, 0.22, -0.7),
    ...leak(8, 1750, 0.17, 0.6),
    ...leak(4, 720, 0.2, 0.1),
    [clank(210), 0.6, 4.5, 0.7],
    [clank(214), 0.35, 5.2, 0.7],
    [clank(128), 0.65, 19, -0.6],
    ...times(4, (blow) => [clank(390), 0.26, 31 + blow * 0.83, -0.85]),
    [clank(165), 0.5, 44.5, 0.35],
    [steam(3.5), 0.09, 11, -0.75],
    [steam(2.2), 0.07, 38, 0.8],
    [groan(3.6, 41), 0.16, 24, 0.55],
    [groan(2.8, 53), 0.11, 48.5, -0.4],
  ],
};
