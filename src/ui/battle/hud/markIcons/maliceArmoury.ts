import visor from 'icon:cyber-eye';
import falling from 'icon:falling';
import net from 'icon:fishing-net';
import wings from 'icon:jetpack';
import stars from 'icon:knocked-out-stars';
import pill from 'icon:pill';
import bottle from 'icon:poison-bottle';
import sleepy from 'icon:sleepy';
import syringe from 'icon:syringe';
import target from 'icon:targeted';
import turret from 'icon:turret';

export const MARK_ICONS = {
  'malice-stunned': stars,
  'malice-prone': falling,
  'malice-snared': net,
  'malice-toxin': syringe,
  'malice-poisoned': bottle,
  'malice-sedated': sleepy,
  'hunter-quarry': target,
  traversing: wings,
  ...Object.fromEntries(['north', 'east', 'south', 'west'].map((way) => [`platform-${way}`, turret])),
};

export const CARD_ICONS = { 'on-lux': pill, 'hunter-linked': visor };
