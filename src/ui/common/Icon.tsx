// Icons from game-icons.net, CC BY 3.0.

import turnLeft from 'icon:anticlockwise-rotation';
import finish from 'icon:backstab';
import gavel from 'icon:banging-gavel';
import fly from 'icon:bat';
import base from 'icon:castle';
import checkpoint from 'icon:checkered-flag';
import turnRight from 'icon:clockwise-rotation';
import setup from 'icon:cog';
import melee from 'icon:crossed-swords';
import shoot from 'icon:crosshair';
import leader from 'icon:crown';
import gone from 'icon:dead-head';
import threat from 'icon:death-skull';
import tunnel from 'icon:dig-hole';
import withdraw from 'icon:exit-door';
import watch from 'icon:eye-target';
import down from 'icon:falling';
import skip from 'icon:fast-forward-button';
import treat from 'icon:first-aid-kit';
import flames from 'icon:flame';
import retreat from 'icon:flying-flag';
import rider from 'icon:full-motorcycle-helmet';
import site from 'icon:gears';
import use from 'icon:grab';
import area from 'icon:grenade';
import menu from 'icon:hamburger-menu';
import smash from 'icon:hammer-break';
import warning from 'icon:hazard-sign';
import fleshWound from 'icon:heart-minus';
import hidden from 'icon:hood';
import goal from 'icon:horned-skull';
import end from 'icon:hourglass';
import jump from 'icon:jump-across';
import victory from 'icon:laurel-crown';
import armour from 'icon:layered-armor';
import bulb from 'icon:light-bulb';
import ability from 'icon:lightning-branches';
import loot from 'icon:locked-chest';
import cache from 'icon:magnifying-glass';
import rules from 'icon:open-book';
import folder from 'icon:open-folder';
import secret from 'icon:padlock';
import extra from 'icon:person';
import play from 'icon:play-button';
import locate from 'icon:position-marker';
import cage from 'icon:prisoner';
import ram from 'icon:ram-profile';
import undo from 'icon:return-arrow';
import draw from 'icon:revolver';
import alarm from 'icon:ringing-bell';
import dice from 'icon:rolling-dices';
import scales from 'icon:scales';
import log from 'icon:scroll-unfurled';
import spotted from 'icon:semi-closed-eye';
import knobs from 'icon:settings-knobs';
import sound from 'icon:speaker';
import disengage from 'icon:sprint';
import storeys from 'icon:stack';
import drive from 'icon:steering-wheel';
import broken from 'icon:terror';
import friends from 'icon:two-shadows';
import move from 'icon:walking-boot';
import door from 'icon:wooden-door';

const ICONS = {
  move,
  shoot,
  melee,
  watch,
  jump,
  finish,
  disengage,
  withdraw,
  area,
  treat,
  end,
  undo,
  goal,
  menu,
  rules,
  skip,
  leader,
  down,
  gone,
  broken,
  fleshWound,
  dice,
  locate,
  folder,
  play,
  friends,
  setup,
  retreat,
  victory,
  warning,
  armour,
  log,
  extra,
  turnLeft,
  turnRight,
  threat,
  sound,
  knobs,
  storeys,
  secret,
  gavel,
  scales,
  bulb,
  ability,
  use,
  drive,
  ram,
  fly,
  tunnel,
  draw,
  spotted,
  hidden,
  alarm,
  flames,
  checkpoint,
  rider,
  door,
  loot,
  smash,
  cache,
  site,
  cage,
  base,
  exit: withdraw,
  crew: rider,
  engaged: melee,
};
export type IconName = keyof typeof ICONS;

export const Glyph = ({ body }: { body: string }) => (
  <svg class="icon" viewBox="0 0 512 512" aria-hidden="true" dangerouslySetInnerHTML={{ __html: body }} />
);

export const Icon = ({ name }: { name: IconName }) => <Glyph body={ICONS[name]} />;
