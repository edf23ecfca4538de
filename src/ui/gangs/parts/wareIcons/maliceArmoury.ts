import bayonet from 'icon:bayonet';
import brokenAxe from 'icon:broken-axe';
import chainsaw from 'icon:chainsaw';
import crosshair from 'icon:crosshair';
import cyberEye from 'icon:cyber-eye';
import energyShield from 'icon:energy-shield';
import gloves from 'icon:gloves';
import grenade from 'icon:grenade';
import jetpack from 'icon:jetpack';
import magnet from 'icon:magnet';
import medicines from 'icon:medicines';
import mountainClimbing from 'icon:mountain-climbing';
import pill from 'icon:pill';
import poisonBottle from 'icon:poison-bottle';
import rank1 from 'icon:rank-1';
import rank3 from 'icon:rank-3';
import razorBlade from 'icon:razor-blade';
import reloadGunBarrel from 'icon:reload-gun-barrel';
import shotgunRounds from 'icon:shotgun-rounds';
import switchblade from 'icon:switchblade';
import syringe from 'icon:syringe';
import turret from 'icon:turret';

export const ICONS = {
  bayonet,
  'mono-bayonet': bayonet,
  thresher: chainsaw,
  'auxiliary-launcher': grenade,
  'compact-pattern': switchblade,
  'mono-edge': razorBlade,
  'custom-grip': gloves,
  'speed-clips': reloadGunBarrel,
  'sight-rail': crosshair,
  'weapon-platform': turret,
  'poor-quality': brokenAxe,
  'good-quality': rank1,
  'best-quality': rank3,
  'climbing-gear': mountainClimbing,
  'hunter-visor': cyberEye,
  'total-recall': magnet,
  'traversal-gear': jetpack,
  'personal-powerfield': energyShield,
  lux: pill,
  'sedative-syringe': syringe,
  'poison-syringe': poisonBottle,
  detox: medicines,
  'knockback-rounds': shotgunRounds,
};
