import { AMBIENCE } from './ambience.js';
import { CUES } from './cues.js';
import { EXPLOSIONS } from './explosions.js';
import { IMPACTS } from './impacts.js';
import { KIT } from './kit.js';
import { MOVEMENT } from './movement.js';
import { MUSIC } from './music.js';
import { STINGS } from './stings.js';
import { WEAPONS } from './weapons.js';

export const EFFECTS = { ...WEAPONS, ...IMPACTS, ...EXPLOSIONS, ...KIT, ...MOVEMENT, ...CUES, ...STINGS };
/** Each lasts a multiple of 0.12 s: whole MP3 frames, and whole samples at both 44.1 and 48 kHz. */
export const LOOPS = { ambience: AMBIENCE, music: MUSIC };
