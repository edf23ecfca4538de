// A feedback delay network: eight echoes that scatter into each other until they blur.
import { gain, highPass, RATE } from './signal.js';

/** In seconds. None is a multiple of another, so no pitch rings more than the rest. */
const ECHOES = [0.0211, 0.0257, 0.0307, 0.0359, 0.0419, 0.0487, 0.0571, 0.0677];
const DIFFUSERS = [0.0113, 0.0071, 0.0029, 0.0011];

function diffuse(signal, delay) {
  const lag = Math.round(delay * RATE);
  const output = gain(signal, -0.6);
  for (let index = lag; index < signal.length; index++)
    output[index] += signal[index - lag] + 0.6 * output[index - lag];
  return output;
}

/**
 * Adds a room to a signal, which must end in enough silence to hold it. The room dies away in `tail` seconds, `size`
 * stretches its echoes, and `brightness`, from 0 to 1, is how much treble its walls give back.
 */
export function inRoom(dry, { wetness, tail, size = 1, brightness = 0.35 }) {
  const send = DIFFUSERS.reduce(diffuse, highPass(dry, 180));
  const lines = ECHOES.map((delay) => ({
    samples: new Float32Array(Math.round(delay * size * RATE)),
    feedback: 0.001 ** ((delay * size) / tail),
    heard: 0,
  }));
  return dry.map((sample, index) => {
    let sum = 0;
    for (const line of lines) {
      line.heard += (line.samples[index % line.samples.length] - line.heard) * brightness;
      sum += line.heard;
    }
    const scattered = (2 * sum) / lines.length;
    for (const { samples, heard, feedback } of lines)
      samples[index % samples.length] = send[index] + (heard - scattered) * feedback;
    return sample + (sum * wetness) / Math.sqrt(lines.length);
  });
}
