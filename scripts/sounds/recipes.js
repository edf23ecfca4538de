import { AMBIENCE } from './ambience.js';
import { CREATURES } from './creatures.js';
import { CUES } from './cues.js';
import { EXPLOSIONS } from './explosions.js';
import { IMPACTS } from './impacts.js';
import { KIT } from './kit.js';
import { MOVEMENT } from './movement.js';
import { MUSIC } from './music.js';
import { OBJECTIVES } from './objectives.js';
import { SCENERY } from './scenery.js';
import { STINGS } from './stings.js';
import { WEAPONS } from './weapons.js';

export const EFFECTS = {
  ...WEAPONS,
  ...IMPACTS,
  ...EXPLOSIONS,
  ...KIT,
  ...MOVEMENT,
  ...CUES,
  ...STINGS,
  ...SCENERY,
  ...OBJECTIVES,
  ...CREATURES,
};
/** Each lasts a multiple of 0.12 s: whole MP3 frames, and whole samples at both 44.1 and 48 kHz. */
export const LOOPS = { ambience: AMBIENCE, music: MUSIC };
