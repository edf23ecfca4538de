import { WEAPON_FAMILIES } from '../content/items';

/** These are tunes or interface cues, which sound wrong off pitch. */
export const STEADY = [
  'click',
  'select',
  'open',
  'close',
  'turn',
  'refuse',
  'watch',
  'round',
  'victory',
  'defeat',
] as const;
const VARIED = [
  ...WEAPON_FAMILIES,
  'step',
  'stepMetal',
  'stepSludge',
  'vault',
  'land',
  'hit',
  'ricochet',
  'casing',
  'swing',
  'clash',
  'diceLand',
  'climb',
  'dice',
  'saved',
  'wound',
  'down',
  'out',
  'fall',
  'jam',
  'panic',
] as const;
export const SOUND_NAMES = [...VARIED, ...STEADY];
export type SoundName = (typeof SOUND_NAMES)[number];
