import archeryTarget from 'icon:archery-target';
import biceps from 'icon:biceps';
import drippingBlade from 'icon:dripping-blade';
import eyeball from 'icon:eyeball';
import feather from 'icon:feather';
import flamer from 'icon:flamer';
import hazmatSuit from 'icon:hazmat-suit';
import laserSparks from 'icon:laser-sparks';
import machineGunMagazine from 'icon:machine-gun-magazine';
import noseSide from 'icon:nose-side';
import piercedBody from 'icon:pierced-body';
import radarSweep from 'icon:radar-sweep';
import spyglass from 'icon:spyglass';
import teleport from 'icon:teleport';

export const ICONS = {
  'filter-plugs': noseSide,
  'sealed-suit': hazmatSuit,
  'photo-contacts': eyeball,
  'energy-scanner': radarSweep,
  'cutting-beam': laserSparks,
  lifter: teleport,
  'blade-venom': drippingBlade,
  exterminator: flamer,
  suspensor: feather,
  'crafted-range': spyglass,
  'crafted-aim': archeryTarget,
  'crafted-force': biceps,
  'crafted-magazine': machineGunMagazine,
  'crafted-edge': piercedBody,
};
