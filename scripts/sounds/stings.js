// The end of a battle. See `masterEffect` for what the fields mean.
import { bell, blast, chord, note, thump } from './instruments.js';
import { mix } from './signal.js';

const drum = (seconds) => mix([thump(seconds, 150, note(-12)), 1], [blast(seconds, 900, 160), 0.5]);

/** Each tune is three chords, `pace` seconds apart, and a fourth that is held. */
const sting = ({ tunes, pace, brightness, toll, loudness }) => ({
  takes: tunes.length,
  tuned: true,
  seconds: 3.2,
  loudness,
  hall: 0.34,
  layers: (take) => [
    ...tunes[take].slice(0, 3).map((notes, beat) => [chord(pace * 1.15, notes, brightness), 0.75, beat * pace]),
    [chord(2.8 - pace * 3, tunes[take][3], brightness * 1.2), 1.1, pace * 3],
    [drum(0.25), 0.45],
    [drum(0.7), 0.6, pace * 3],
    [bell(1.9, note(toll)), 0.3, pace * 3],
  ],
});

export const STINGS = {
  // biome-ignore format: a tune to a line
  victory: sting({
    // The music's motif turned major, and B flat and C rising to D.
    tunes: [
      [[-5, 7], [0, 12], [2, 7, 14], [-12, 0, 7, 12, 16]],
      [[-4, 3, 12], [-4, 8, 15], [-2, 10, 17], [-12, 0, 7, 16, 19]],
    ],
    pace: 0.22, brightness: 8, toll: 19, loudness: -15,
  }),
  // biome-ignore format: a tune to a line
  defeat: sting({
    // Two ways down to D minor: by A, and by E flat.
    tunes: [
      [[-4, 3, 15], [-7, 8, 14], [-5, 7, 11], [-12, 0, 3, 7]],
      [[0, 7, 12], [-4, 3, 8], [-11, 1, 5], [-12, -5, 0, 3]],
    ],
    pace: 0.38, brightness: 3.5, toll: 0, loudness: -16,
  }),
};
