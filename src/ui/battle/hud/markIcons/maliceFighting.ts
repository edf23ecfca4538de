import sling from 'icon:arm-sling';
import daemon from 'icon:daemon-skull';
import fist from 'icon:fist';
import grab from 'icon:grab';
import knockout from 'icon:knockout';
import rally from 'icon:rally-the-troops';
import shouting from 'icon:shouting';
import tired from 'icon:tired-eye';

export const MARK_ICONS = {
  held: grab,
  heartened: shouting,
  roused: rally,
  numbed: sling,
  ...Object.fromEntries(Array.from({ length: 20 }, (_, level) => [`fatigue-${level + 1}`, tired])),
};

export const CARD_ICONS = { holding: fist, 'daemon-ridden': daemon, 'knocked-out': knockout };
