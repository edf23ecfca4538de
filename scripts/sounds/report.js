// Prints measurements of the shipped files. `measure.js` says what each one means.
import {
  correlation,
  distance,
  edgeLevel,
  fingerprint,
  loudestMoment,
  meanLoudness,
  meanOf,
  pairsOf,
  peakLevel,
  seamOfCycle,
} from './measure.js';
import { FILE_RATE } from './mp3.js';
import { bytes, effects, loops } from './shipped.js';

const rounded = (value, places = 1) => Number(value.toFixed(places));
const worst = (items, measure, places) => rounded(Math.max(...items.map(measure)), places);
const print = (sounds, row) =>
  console.table(Object.fromEntries(Object.entries(sounds).map(([name, parts]) => [name, row(parts)])));

const levels = (parts) => ({
  seconds: rounded(parts[0].length / FILE_RATE, 2),
  'peak dB': worst(parts, peakLevel),
  'DC %': worst(parts, (samples) => Math.abs(meanOf(samples)) * 100, 3),
});

print(effects, (takes) => ({
  takes: takes.length,
  ...levels(takes),
  'loudest LUFS': worst(takes, (take) => loudestMoment(take)),
  'ends dB': worst(takes, edgeLevel, 0),
  'closest takes dB': -worst(pairsOf(takes.map(fingerprint)), (pair) => -distance(...pair)),
}));

print(loops, (ears) => {
  const seams = ears.map(seamOfCycle);
  return {
    ...levels(ears),
    'mean LUFS': rounded(meanLoudness(ears)),
    'loudest LUFS': rounded(loudestMoment(...ears)),
    'ears alike': rounded(correlation(...ears), 2),
    'seam step': worst(seams, ({ step }) => step, 2),
    'seam splash dB': worst(seams, ({ splash }) => splash),
  };
});
console.log(`${Math.round(bytes / 1000)} kB in all.`);
