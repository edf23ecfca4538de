// The building blocks of a sound. A signal is a Float32Array at RATE; a curve is a number or a function of seconds.
import seedrandom from 'seedrandom';

/** Far above the rate of any file, so that distortion and hard-edged waves do not alias. */
export const RATE = 96_000;
const TAU = Math.PI * 2;

let generator = seedrandom.alea('');
export const random = () => generator();
export const between = (least, most) => least + random() * (most - least);
/** Near a value, which is what makes one take of a sound differ from the next. */
export const about = (value, spread = 0.15) => value * between(1 - spread, 1 + spread);
export const times = (count, make) => Array.from({ length: count }, (_, order) => make(order));
/** Each take has its own seed, so that changing one leaves the others as they were. */
export function reseed(seed) {
  generator = seedrandom.alea(seed);
}

const readCurve = (curve, time) => (typeof curve === 'function' ? curve(time) : curve);
function render(seconds, sampleAt) {
  const signal = new Float32Array(Math.round(seconds * RATE));
  for (let index = 0; index < signal.length; index++) signal[index] = sampleAt(index / RATE);
  return signal;
}

/** Slides from one value towards another, most of the way in `seconds`. */
export const glide = (from, to, seconds) => (time) => to + (from - to) * Math.exp((-3 * time) / seconds);

export const noise = (seconds) => render(seconds, () => random() * 2 - 1);

export const sine = (phase) => Math.sin(phase * TAU);
export const saw = (phase) => 2 * (phase % 1) - 1;
export const square = (phase) => (phase % 1 < 0.5 ? 1 : -1);

export function tone(seconds, pitch, wave = sine) {
  let phase = 0;
  return render(seconds, (time) => {
    phase += readCurve(pitch, time) / RATE;
    return wave(phase);
  });
}

export function gain(signal, curve) {
  const scaled = new Float32Array(signal.length);
  for (let index = 0; index < signal.length; index++) scaled[index] = signal[index] * readCurve(curve, index / RATE);
  return scaled;
}

/** Rises over `attack` seconds, then dies away to silence at the signal's end. */
export function struck(signal, attack = 0.0006, steepness = 4.5) {
  const seconds = signal.length / RATE;
  return gain(signal, (time) => {
    const fading = Math.max(0, time - attack) / (seconds - attack);
    return Math.min(1, time / attack) * Math.exp(-steepness * fading) * (1 - fading ** 4);
  });
}

/** A cut-off is read once in this many samples, which is too often to hear and much quicker. */
const SWEEP_STEP = 4;

/** A state-variable filter, which stays stable while its cut-off sweeps. */
const filter =
  (output) =>
  (signal, cutOff, resonance = Math.SQRT1_2) => {
    let bandState = 0;
    let lowState = 0;
    let warp = 0;
    const filtered = new Float32Array(signal.length);
    const readEvery = typeof cutOff === 'function' ? SWEEP_STEP : signal.length;
    for (let index = 0; index < signal.length; index++) {
      const sample = signal[index];
      if (index % readEvery === 0) warp = Math.tan((Math.PI * readCurve(cutOff, index / RATE)) / RATE);
      const high = (sample - (1 / resonance + warp) * bandState - lowState) / (1 + warp / resonance + warp * warp);
      const band = warp * high + bandState;
      const low = warp * band + lowState;
      bandState = warp * high + band;
      lowState = warp * band + low;
      filtered[index] = output === 'low' ? low : output === 'band' ? band : high;
    }
    return filtered;
  };
export const lowPass = filter('low');
export const bandPass = filter('band');
export const highPass = filter('high');

export function peakOf(signal) {
  let peak = 0;
  for (let index = 0; index < signal.length; index++) peak = Math.max(peak, Math.abs(signal[index]));
  return peak;
}
const normalised = (signal) => gain(signal, 1 / peakOf(signal));

export const drive = (signal, amount) => normalised(signal).map((sample) => Math.tanh(sample * amount));

/** Sums layers of `[signal, peak level, start in seconds]`. */
export function mix(...layers) {
  const startOf = ([, , start = 0]) => Math.round(start * RATE);
  const sum = new Float32Array(Math.max(...layers.map((layer) => startOf(layer) + layer[0].length)));
  for (const layer of layers) {
    const [signal, level] = layer;
    const start = startOf(layer);
    const scale = level / peakOf(signal);
    for (let index = 0; index < signal.length; index++) sum[start + index] += signal[index] * scale;
  }
  return sum;
}

/** Cuts a signal short, or follows it with silence. */
export function lasting(signal, seconds) {
  const fitted = new Float32Array(Math.round(seconds * RATE));
  fitted.set(signal.subarray(0, fitted.length));
  return fitted;
}

/** Rises and falls smoothly, over `rise` seconds at the start and `fall` at the end. */
export function swelling(signal, rise, fall) {
  const seconds = signal.length / RATE;
  const ease = (part) => (part < 1 ? sine(part / 4) ** 2 : 1);
  return gain(signal, (time) => ease(time / rise) * ease((seconds - time) / fall));
}
