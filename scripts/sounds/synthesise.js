// Writes every sound effect to assets/sounds. The same recipes always give the same files.
import { mkdirSync, writeFileSync } from 'node:fs';
import { CUES } from './cues.js';
import { master } from './master.js';
import { reseed } from './signal.js';
import { encodeWav } from './wav.js';
import { WEAPONS } from './weapons.js';

const folder = new URL('../../assets/sounds/', import.meta.url);
mkdirSync(folder, { recursive: true });

const recipes = Object.entries({ ...WEAPONS, ...CUES });
let bytes = 0;
for (const [name, recipe] of recipes) {
  reseed(name);
  const file = encodeWav(master(recipe));
  writeFileSync(new URL(`${name}.wav`, folder), file);
  bytes += file.length;
}
console.log(`Wrote ${recipes.length} sounds, ${Math.round(bytes / 1000)} kB.`);
