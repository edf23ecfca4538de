// Writes assets/sounds: every effect in one file, each loop in its own, and where they all lie, in milliseconds.
// The same recipes always give the same files.
import { mkdirSync, writeFileSync } from 'node:fs';
import { masterEffect, masterLoop } from './master.js';
import { encode, FILE_RATE } from './mp3.js';
import { EFFECTS, LOOPS } from './recipes.js';
import { times } from './signal.js';

const FOLDER = new URL('../../assets/sounds/', import.meta.url);
const PER_MILLISECOND = FILE_RATE / 1000;
/** MP3 delays a sound by up to 23 ms, according to the decoder, so each take is played for this much longer. */
const SLACK = 30;
const GAP = 30;
const KILOBITS = { effects: 80, loops: 64 };
/** A loop's file runs on this far at each end, so that however a decoder shifts it, the part played is one cycle. */
const MARGIN = 960;

const write = (name, contents) => writeFileSync(new URL(name, FOLDER), contents);

async function writeEffects() {
  const sprites = {};
  const placed = [];
  let end = 100;
  for (const [name, recipe] of Object.entries(EFFECTS)) {
    const takes = times(recipe.takes, (take) => {
      const sprite = [end, Math.round(recipe.seconds * 1000) + SLACK];
      placed.push([masterEffect(name, recipe, take), end * PER_MILLISECOND]);
      end += sprite[1] + GAP;
      return sprite;
    });
    sprites[name] = { tuned: Boolean(recipe.tuned), takes };
  }
  const reel = new Float32Array(end * PER_MILLISECOND);
  for (const [samples, start] of placed) reel.set(samples, start);
  write('effects.mp3', await encode([reel], KILOBITS.effects));
  return sprites;
}

async function writeLoop([name, recipe]) {
  const margin = MARGIN * PER_MILLISECOND;
  const extended = (cycle) =>
    new Float32Array(cycle.length + margin * 2).map((_, index) => cycle.at((index - margin) % cycle.length));
  write(`${name}.mp3`, await encode(masterLoop(name, recipe).map(extended), KILOBITS.loops));
  return [name, [MARGIN, Math.round(recipe.seconds * 1000)]];
}

mkdirSync(FOLDER, { recursive: true });
const effects = await writeEffects();
const loops = Object.fromEntries(await Promise.all(Object.entries(LOOPS).map(writeLoop)));
write('sprites.json', JSON.stringify({ effects, loops }));
