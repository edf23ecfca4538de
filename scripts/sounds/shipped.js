// The files in assets/sounds, decoded and cut up as the game plays them.
import { readFileSync } from 'node:fs';
import { decode, FILE_RATE } from './mp3.js';

const read = (name) => readFileSync(new URL(`../../assets/sounds/${name}`, import.meta.url));
const sampleAt = (milliseconds) => (milliseconds * FILE_RATE) / 1000;
const cut = (samples, [start, length]) => samples.subarray(sampleAt(start), sampleAt(start + length));

const sprites = JSON.parse(read('sprites.json'));
const [reel] = await decode(read('effects.mp3'));

export const bytes = ['effects', ...Object.keys(sprites.loops)].reduce(
  (sum, name) => sum + read(`${name}.mp3`).length,
  0,
);

/** @type {Record<string, Float32Array[]>} Each effect's takes. */
export const effects = {};
for (const [name, { takes }] of Object.entries(sprites.effects)) effects[name] = takes.map((take) => cut(reel, take));

/** @type {Record<string, Float32Array[]>} One cycle of each loop, for each ear. */
export const loops = {};
for (const [name, sprite] of Object.entries(sprites.loops))
  loops[name] = (await decode(read(`${name}.mp3`))).map((ear) => cut(ear, sprite));
