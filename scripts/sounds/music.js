// Twenty-four slow bars in D minor: the motif, a passage with only a pulse, and the motif's answer.
// See `masterLoop` for what the fields mean. Pitches are semitones above D3.
import { note, thump } from './instruments.js';
import { about, between, lowPass, mix, saw, sine, struck, swelling, times, tone } from './signal.js';

const BEAT = 0.9;
const CHORD_BEATS = 8;
const CHORD_SECONDS = BEAT * CHORD_BEATS;

/** `tune` is pairs of a beat and a pitch. `pulse` is how strong the heartbeat and the plucked bass are. */
// biome-ignore format: a chord to a line
const SCORE = [
  { bass: -12, pad: [3, 7, 14], tune: [[2, 19], [3, 24], [4, 27], [5.5, 26]] }, // Dm9
  { bass: -16, pad: [3, 7, 12], tune: [[0, 24], [3, 19]] }, // Bbmaj7
  { bass: -7, pad: [3, 8, 12], tune: [[2, 17], [3, 20], [4, 24], [5.5, 22]] }, // Gm7
  { bass: -5, pad: [2, 7, 12], tune: [[0, 19], [4, 14]], pulse: 0.4 }, // Asus4
  { bass: -12, pad: [3, 7, 12], pulse: 0.8 }, // Dm
  { bass: -14, pad: [3, 7, 10], pulse: 1 }, // F/C
  { bass: -16, pad: [3, 8, 12], pulse: 1, tune: [[4, 15]] }, // Bb
  { bass: -17, pad: [2, 7, 11], pulse: 0.8, tune: [[0, 14]] }, // A
  { bass: -7, pad: [5, 8, 12], tune: [[2, 20], [3, 24], [4, 29], [5.5, 27]], pulse: 0.4 }, // Gm
  { bass: -9, pad: [3, 7, 12], tune: [[0, 24], [3, 19]] }, // Dm/F
  { bass: -11, pad: [5, 8, 12], tune: [[2, 17], [3, 20], [4, 25], [5.5, 24]] }, // Ebmaj7
  { bass: -17, pad: [2, 5, 11], tune: [[0, 23], [4, 19]] }, // A7
];

/** Chords overlap by this many seconds, half on either side of the bar line. */
const OVERLAP = 2;

/** Muted strings, which open a little in the middle of the note. */
function bowed(pitch) {
  const seconds = CHORD_SECONDS + OVERLAP;
  const strings = [0.9975, 1, 1.003].map((detune) => [
    tone(seconds, about(pitch * detune, 0.0006), saw),
    detune === 1 ? 1 : 0.5,
  ]);
  const muted = lowPass(mix(...strings), (time) => 330 + 480 * sine(time / seconds / 2) ** 2);
  return swelling(muted, OVERLAP * 0.8, OVERLAP * 0.8);
}

/** With overtones, which are all that a phone's speaker gives of it. Bass notes barely overlap, or they would throb. */
function drone(pitch) {
  const wave = (phase) => sine(phase) + sine(phase * 2) * 0.45 + sine(phase * 3) * 0.2;
  return swelling(tone(CHORD_SECONDS + 0.6, pitch, wave), 0.7, 1.2);
}

/** A stiff string under a felt hammer: its overtones run sharp, and die first. */
const hammered = (seconds, pitch) =>
  mix(
    ...[1, 0.42, 0.22, 0.1, 0.06, 0.03].map((level, order) => [
      struck(tone(seconds / (1 + order * 0.6), pitch * (order + 1) * (1 + order ** 2 * 0.0005)), 0.006),
      about(level, 0.2),
    ]),
  );

/** A note of the tune, and its echo from each side. */
function sung([beat, pitch]) {
  const sound = hammered(4, note(pitch));
  const level = about(0.55, 0.12);
  const start = beat * BEAT + between(0, 0.02);
  return [
    [sound, level, start, (pitch - 21) / 25],
    [lowPass(sound, 1100), level * 0.2, start + BEAT * 0.75, -0.8],
    [lowPass(sound, 800), level * 0.1, start + BEAT * 1.5, 0.8],
  ];
}

const heartbeat = (strength) =>
  times(2, (bar) => [
    [lowPass(thump(0.4, 105, 55), 420), 0.45 * strength, bar * 4 * BEAT],
    [lowPass(thump(0.3, 95, 55), 360), 0.27 * strength, (bar * 4 + 0.4) * BEAT],
  ]).flat();

/** Three, three and two half-beats, between the bass and the chord. */
const plucked = (strength, pitches) =>
  [0, 1.5, 3, 4, 5.5, 7].map((beat, order) => [
    hammered(1.3, note(pitches[order % 3])),
    about(0.36 * strength),
    beat * BEAT,
    order % 2 ? 0.4 : -0.4,
  ]);

function passage({ bass, pad, tune = [], pulse }, place) {
  const sustained = [
    [drone(note(bass)), 0.14, OVERLAP / 2 - 0.3],
    ...pad.map((pitch, voice) => [bowed(note(pitch)), 0.15, 0, [-0.6, 0.6, 0][voice]]),
  ];
  const played = [
    ...tune.flatMap(sung),
    ...(pulse ? [...heartbeat(pulse), ...plucked(pulse, [bass + 12, pad[1], pad[2]])] : []),
  ];
  const from =
    (seconds) =>
    ([signal, level, start, pan]) => [signal, level, place * CHORD_SECONDS + seconds + start, pan];
  return [...sustained.map(from(0)), ...played.map(from(OVERLAP / 2))];
}

export const MUSIC = {
  seconds: SCORE.length * CHORD_SECONDS,
  loudness: -25,
  room: { wetness: 0.3, tail: 4, size: 2.8, brightness: 0.22 },
  layers: () => SCORE.flatMap(passage),
};
