import aura from 'icon:aura';
import bloodySword from 'icon:bloody-sword';
import boltSpellCast from 'icon:bolt-spell-cast';
import brickWall from 'icon:brick-wall';
import bullseye from 'icon:bullseye';
import daemonSkull from 'icon:daemon-skull';
import fireSpellCast from 'icon:fire-spell-cast';
import fly from 'icon:fly';
import gears from 'icon:gears';
import mirrorMirror from 'icon:mirror-mirror';
import rainbowStar from 'icon:rainbow-star';
import shouting from 'icon:shouting';
import spinningBlades from 'icon:spinning-blades';
import sunRadiations from 'icon:sun-radiations';
import terror from 'icon:terror';
import thirdEye from 'icon:third-eye';
import timeTrap from 'icon:time-trap';
import vortex from 'icon:vortex';

export const MARK_ICONS = {
  entranced: rainbowStar,
  stirring: rainbowStar,
  'daemon-possessed': daemonSkull,
  lusting: bloodySword,
  decaying: fly,
};

export const CARD_ICONS = {
  'battle-lust': shouting,
  inciting: shouting,
  'doom-bolt': boltSpellCast,
  'blade-wind': spinningBlades,
  'beam-of-slaanesh': rainbowStar,
  'aura-of-decay': fly,
  festering: fly,
  'pink-fire': fireSpellCast,
  'lost-to-the-warp': vortex,
  'weapon-jinx': gears,
  'fearful-aura': terror,
  'freeze-time': timeTrap,
  'sense-presence': thirdEye,
  'daemon-shot': bullseye,
  'walk-through-walls': brickWall,
  'mirror-image': mirrorMirror,
  'bang-flash': sunRadiations,
  'daemonic-aura': aura,
};
