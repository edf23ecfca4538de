// Icons from game-icons.net, CC BY 3.0.
import barricade from 'icon:barricade';
import bunker from 'icon:bunker-assault';
import flag from 'icon:checkered-flag';
import pistols from 'icon:crossed-pistols';
import duel from 'icon:duel';
import dynamite from 'icon:dynamite';
import rocks from 'icon:falling-rocks';
import flame from 'icon:flame';
import hood from 'icon:hooded-assassin';
import bars from 'icon:imprisoned';
import detector from 'icon:metal-detector';
import moon from 'icon:night-sky';
import paw from 'icon:paw-print';
import gas from 'icon:poison-gas';
import rat from 'icon:rat';
import bag from 'icon:swap-bag';
import maw from 'icon:worm-mouth';

export const SCENARIO_EMBLEMS: Record<string, string> = {
  skirmish: pistols,
  raid: bag,
  assault: bunker,
  rescue: bars,
  'hit-and-run': dynamite,
  'shoot-out': duel,
  'scavenger-hunt': detector,
  'training-day': rat,
  'wasteland-encounter': maw,
  'death-race': flag,
};

export const CONDITION_EMBLEMS: Record<string, string> = {
  'toxic-dump': gas,
  night: moon,
  'burning-wreckage': flame,
  'collapsing-dome': rocks,
  'base-defence': barricade,
  'base-attack': hood,
};

export const WILD_EMBLEM = paw;
