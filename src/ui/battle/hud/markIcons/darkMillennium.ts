import battery from 'icon:battery-25';
import flame from 'icon:flame';
import sleep from 'icon:night-sleep';
import run from 'icon:run';
import spanner from 'icon:spanner';
import plaster from 'icon:sticking-plaster';
import syringe from 'icon:syringe';

export const MARK_ICONS = {
  ablaze: flame,
  'gun-jammed': spanner,
  'gun-recharging': battery,
  sedated: sleep,
  comatose: syringe,
  'in-the-open': run,
};

export const CARD_ICONS = { 'patched-up': plaster };
