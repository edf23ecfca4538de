// Layers that many sounds share.
import {
  about,
  bandPass,
  between,
  drive,
  gain,
  glide,
  highPass,
  lowPass,
  mix,
  noise,
  random,
  saw,
  sine,
  struck,
  times,
  tone,
} from './signal.js';

/** The weight of a blow. Overdriven and thinned, so that small speakers still carry it. */
export const thump = (seconds, from, to) =>
  highPass(drive(struck(tone(about(seconds), glide(about(from), about(to), seconds * 0.45)), 0.001), 3), 130);

export const crack = (seconds, cutOff) => struck(lowPass(highPass(noise(seconds), cutOff), 9000));

/** A burst of noise that darkens as it dies. */
export const blast = (seconds, from, to) =>
  struck(lowPass(noise(about(seconds)), glide(about(from, 0.25), about(to, 0.25), seconds * 0.6), 0.9));

export const whoosh = (seconds, from, to) =>
  struck(bandPass(noise(seconds), glide(about(from, 0.25), about(to, 0.25), seconds * 1.5), 2), seconds * 0.65, 2);

/** The overtones of a struck plate, which are not harmonic. */
const PLATE = [1, 1.59, 2.14, 2.76, 3.5, 4.35, 5.4];

export const BELL = [0.5, 1, 1.19, 1.5, 2, 2.51, 3.01, 4.1];

/** Where the metal is struck decides how loud each overtone is. */
export function clang(seconds, pitch, overtones = PLATE, detune = 0.04) {
  const partials = overtones.map((ratio, order) => [
    struck(tone(seconds / (1 + order * 0.28), about(pitch * ratio, detune))),
    about(1, 0.45) / (1 + order * 0.45),
  ]);
  return mix(...partials, [crack(0.012, pitch * 2), 1.4]);
}

export const bell = (seconds, pitch) => clang(seconds, pitch, BELL, 0.002);

/** Every tune is in D, so that the cues agree with the music. */
export const note = (semitonesAboveD3) => 146.83 * 2 ** (semitonesAboveD3 / 12);

/** A pocket of air in liquid, which rises in pitch as it surfaces. */
export const bubble = (seconds, pitch) =>
  struck(
    tone(seconds, (time) => pitch * (1 + (0.9 * time) / seconds)),
    0.002,
  );

/** Something dropped, which bounces ever quicker and lighter. `strike` makes each contact. */
export const bouncing = (seconds, bounces, strike) =>
  mix(
    ...times(bounces, (bounce) => [strike(), about(0.72 ** bounce, 0.25), about(seconds * (1 - 0.68 ** bounce), 0.05)]),
  );

/** A small hard part hitting another. */
export const clack = (pitch, seconds = 0.04) =>
  mix(
    [struck(bandPass(noise(seconds), about(pitch), 5)), 1],
    [clang(seconds, about(pitch * 0.8, 0.1), [1, 1.7, 2.6]), 0.6],
  );

export function crackle(seconds, sparks) {
  const spark = () => [crack(between(0.003, 0.012), between(1500, 4000)), between(0.3, 1.3), between(0, seconds)];
  return struck(mix(...times(sparks, spark)), 0.001, 2);
}

/** Loose kit settling. */
export function rattle(seconds, pieces, pitch) {
  const piece = (order) => [
    clack(pitch * (0.7 + random() * 0.8), 0.06),
    0.75 ** order,
    ((order + random() * 0.7) / pieces) * seconds,
  ];
  return mix(...times(pieces, piece));
}

export const flutter = (signal, rate, depth) => gain(signal, (time) => 1 - (depth * (1 + sine(time * rate))) / 2);

/** Burning gas, which takes `attack` seconds to catch. */
export const roar = (seconds, from, to, attack) =>
  drive(
    flutter(
      struck(lowPass(noise(seconds), glide(about(from), about(to, 0.3), seconds / 2), 1.3), attack, 1.8),
      about(17, 0.3),
      0.35,
    ),
    2,
  );

/** A brassy note from three detuned saws. */
export function horn(seconds, pitch, brightness = 7) {
  const voices = mix(...[0.994, 1, 1.007].map((detune) => [tone(seconds, pitch * detune, saw), 1]));
  const swell = (time) => pitch * (1.5 + brightness * Math.min(1, time / 0.05) * Math.exp(-time * 2));
  return struck(lowPass(voices, swell, 1.2), 0.018, 1.6);
}

export const bodyFall = (weight) =>
  mix(
    [thump(0.2 * weight, 150, 52), 1],
    [blast(0.16 * weight, 2400, 420), 1.2],
    [clang(0.22 * weight, about(240)), 0.55],
  );

/** A cartridge going off; `size` is 1 for a pistol. */
export function gunshot(size) {
  const calibre = about(size, 0.2);
  const layers = mix(
    [crack(0.022 * calibre, 2200 / calibre), 0.9],
    [blast(0.17 * calibre, 6500, 620 / calibre), 1],
    [struck(bandPass(noise(0.09 * calibre), about(900, 0.3) / calibre, 2.2)), 0.6],
    [thump(0.11 * calibre, 260 / Math.sqrt(calibre), 68 / Math.sqrt(calibre)), 0.5],
  );
  return drive(layers, about(2.6, 0.25));
}

/** Notes sounded together on horns. */
export const chord = (seconds, semitones, brightness) =>
  mix(...semitones.map((step) => [horn(seconds, note(step), brightness), 1]));
