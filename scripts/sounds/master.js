// Turns a recipe into finished samples: the room, the level, and clean ends.
import { loudestMoment, meanLoudness } from './measure.js';
import { FILE_RATE } from './mp3.js';
import { inRoom } from './reverb.js';
import { about, gain, highPass, lasting, lowPass, mix, RATE, reseed, sine, swelling } from './signal.js';

/** Well short of full scale, because MP3 overshoots. */
const CEILING = 0.8;
const KNEE = 0.5;
const TREBLE = 13_000;

/** Filters with an eighth-order Butterworth, then keeps every other sample. */
function downsample(signal) {
  const smooth = [0.51, 0.6, 0.9, 2.56].reduce((stage, resonance) => lowPass(stage, TREBLE, resonance), signal);
  const step = RATE / FILE_RATE;
  return new Float32Array(Math.floor(smooth.length / step)).map((_, index) => smooth[index * step]);
}

function limit(sample) {
  const excess = Math.abs(sample) - KNEE;
  const room = CEILING - KNEE;
  return excess <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(excess / room));
}

const raised = (samples, decibels) => gain(samples, 10 ** (decibels / 20));

/**
 * A recipe gives the `layers` of a take for `mix`, how many `takes` there are, their length in `seconds`, their
 * `loudness` as `loudestMoment` measures it, and how much of the `hall` is heard. A `tuned` one is played at pitch.
 */
export function masterEffect(name, { layers, seconds, loudness, hall }, take) {
  reseed(`${name} ${take}`);
  const balanced = layers(take).map(([signal, level, start]) => [signal, about(level), start]);
  const room = inRoom(lasting(mix(...balanced), seconds), { wetness: hall, tail: Math.min(1.6, seconds * 1.5) });
  const samples = downsample(swelling(highPass(room, 40), 0.0008, seconds * 0.3));
  return raised(samples, loudness - loudestMoment(samples)).map(limit);
}

/** Lays whatever rings on past the end over the start, which makes the signal repeat with no join. */
function wrapped(samples, seconds) {
  const cycle = new Float32Array(Math.round(seconds * FILE_RATE));
  for (let index = 0; index < samples.length; index++) cycle[index % cycle.length] += samples[index];
  return cycle;
}

/**
 * One cycle of a loop, for each ear. Its `layers` are `[signal, peak level, start, pan]`, and are heard in its `room`.
 * Its `loudness` is as `meanLoudness` measures it.
 */
export function masterLoop(name, { layers, seconds, loudness, room }) {
  reseed(name);
  const placed = layers();
  const ears = [-1, 1].map((side) => {
    const dry = mix(
      ...placed.map(([signal, level, start, pan = 0]) => [signal, level * sine((1 + side * pan) / 8), start]),
    );
    // Each ear has a room of its own size, which is heard as width.
    const wet = inRoom(lasting(dry, dry.length / RATE + room.tail * 2), { ...room, size: room.size + side * 0.13 });
    return wrapped(downsample(highPass(wet, 35)), seconds);
  });
  const shortfall = loudness - meanLoudness(ears);
  return ears.map((samples) => raised(samples, shortfall));
}
