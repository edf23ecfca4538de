// Turns a recipe into finished samples: the room, the level, and clean ends.
import { gain, highPass, lowPass, mix, RATE } from './signal.js';

const BRIGHT_RATE = 24_000;
const DARK_RATE = 16_000;
/** One decibel short of full scale. */
const CEILING = 0.89;
const KNEE = 0.55;
const LOUDNESS_WINDOW = 0.1;

/** Echo times in seconds. They are short, and little damped, so the room rings like steel. */
const ECHOES = [0.0237, 0.0293, 0.0359, 0.0411, 0.0533, 0.0677];
const DIFFUSERS = [0.0071, 0.0029, 0.0011];

function echo(signal, delay, tail) {
  const lag = Math.round(delay * RATE);
  const feedback = 0.001 ** (delay / tail);
  const output = new Float32Array(signal.length);
  let damped = 0;
  for (let index = lag; index < signal.length; index++) {
    damped += (output[index - lag] - damped) * 0.3;
    output[index] = signal[index - lag] + damped * feedback;
  }
  return output;
}

function diffuse(signal, delay) {
  const lag = Math.round(delay * RATE);
  const output = gain(signal, -0.6);
  for (let index = lag; index < signal.length; index++)
    output[index] += signal[index - lag] + 0.6 * output[index - lag];
  return output;
}

function inHall(dry, wetness, tail) {
  const send = highPass(dry, 220);
  const echoes = ECHOES.map((delay) => echo(send, delay, tail));
  const summed = dry.map((_, index) => echoes.reduce((sum, reflection) => sum + reflection[index], 0));
  const wet = DIFFUSERS.reduce(diffuse, summed);
  return dry.map((sample, index) => sample + (wet[index] * wetness) / Math.sqrt(ECHOES.length));
}

/** Filters with an eighth-order Butterworth, then keeps every few samples. */
function downsample(signal, rate) {
  const smooth = [0.51, 0.6, 0.9, 2.56].reduce((stage, resonance) => lowPass(stage, rate * 0.41, resonance), signal);
  return smooth.filter((_, index) => index % (RATE / rate) === 0);
}

/** The level of the loudest tenth of a second, in decibels below full scale. */
function loudnessOf(samples, rate) {
  const window = Math.round(LOUDNESS_WINDOW * rate);
  let energy = 0;
  let most = 0;
  for (const [index, sample] of samples.entries()) {
    energy += sample ** 2 - (samples[index - window] ?? 0) ** 2;
    most = Math.max(most, energy);
  }
  return 10 * Math.log10(most / window);
}

function limit(sample) {
  const excess = Math.abs(sample) - KNEE;
  const room = CEILING - KNEE;
  return excess <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(excess / room));
}

/**
 * A recipe gives its `layers` for `mix`, its length in `seconds`, its `loudness` as `loudnessOf` measures it, and how
 * much of the `hall` is heard. A `dark` sound has little treble, and is stored at a lower rate.
 */
export function master({ layers, seconds, loudness, hall, dark = false }) {
  const dry = new Float32Array(Math.round(seconds * RATE));
  dry.set(mix(...layers()).subarray(0, dry.length));
  const room = highPass(inHall(dry, hall, Math.min(1.1, seconds * 1.5)), 40);
  const faded = gain(
    room,
    (time) => Math.min(1, time / 0.0008) * Math.min(1, (seconds - time) / (seconds * 0.25)) ** 2,
  );
  const rate = dark ? DARK_RATE : BRIGHT_RATE;
  const samples = downsample(faded, rate);
  const level = 10 ** ((loudness - loudnessOf(samples, rate)) / 20);
  return { rate, samples: samples.map((sample) => limit(sample * level)) };
}
