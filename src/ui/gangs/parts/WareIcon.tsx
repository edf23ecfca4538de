import ammoBox from 'icon:ammo-box';
import anvilImpact from 'icon:anvil-impact';
import autoRepair from 'icon:auto-repair';
import batteryPack from 'icon:battery-pack';
import battleGear from 'icon:battle-gear';
import brain from 'icon:brain';
import breastplate from 'icon:breastplate';
import bullets from 'icon:bullets';
import carabiner from 'icon:carabiner';
import chainMail from 'icon:chain-mail';
import chestArmor from 'icon:chest-armor';
import cloak from 'icon:cloak';
import cog from 'icon:cog';
import crosshair from 'icon:crosshair';
import cyberEye from 'icon:cyber-eye';
import cyborgFace from 'icon:cyborg-face';
import doubleShot from 'icon:double-shot';
import energyShield from 'icon:energy-shield';
import firstAidKit from 'icon:first-aid-kit';
import gasMask from 'icon:gas-mask';
import headphones from 'icon:headphones';
import heatHaze from 'icon:heat-haze';
import kevlarVest from 'icon:kevlar-vest';
import knapsack from 'icon:knapsack';
import laserPrecision from 'icon:laser-precision';
import mechanicalArm from 'icon:mechanical-arm';
import microchip from 'icon:microchip';
import nightVision from 'icon:night-vision';
import nuclearWaste from 'icon:nuclear-waste';
import parachute from 'icon:parachute';
import pocketRadio from 'icon:pocket-radio';
import porcelainVase from 'icon:porcelain-vase';
import radarSweep from 'icon:radar-sweep';
import razorBlade from 'icon:razor-blade';
import ringingAlarm from 'icon:ringing-alarm';
import robotGrab from 'icon:robot-grab';
import robotLeg from 'icon:robot-leg';
import shotgunRounds from 'icon:shotgun-rounds';
import shoulderArmor from 'icon:shoulder-armor';
import snake from 'icon:snake';
import soundOff from 'icon:sound-off';
import spaceSuit from 'icon:space-suit';
import sparkles from 'icon:sparkles';
import spyglass from 'icon:spyglass';
import steampunkGoggles from 'icon:steampunk-goggles';
import switchblade from 'icon:switchblade';
import syringe from 'icon:syringe';
import treasureMap from 'icon:treasure-map';
import type { Livery } from '../../../content/look';
import { isAmmo, isWeapon } from '../../../gang/fittings';
import { Glyph } from '../../common/Icon';
import { WeaponIcon } from '../../common/Pictures';
import { useGang } from '../builder/context';
import { isArmour, type Ware } from '../model/holdings';

const BY_ID: Record<string, string> = {
  ...Object.assign({}, ...Object.values(import.meta.glob('./wareIcons/*.ts', { eager: true, import: 'ICONS' }))),
  'clip-harness': carabiner,
  'photo-visor': steampunkGoggles,
  respirator: gasMask,
  'com-bead-set': headphones,
  'vox-caster': pocketRadio,
  'medi-pack': firstAidKit,
  screamers: ringingAlarm,
  stummers: soundOff,
  'camo-cloak': cloak,
  'infra-goggles': nightVision,
  silencer: soundOff,
  'extra-ammo': ammoBox,
  'red-dot-laser-sight': laserPrecision,
  'infra-red-sight': heatHaze,
  'telescopic-sight': spyglass,
  monoweapon: razorBlade,
  'one-in-a-million': sparkles,
  'twin-linked-mount': doubleShot,
  'auto-repairer': autoRepair,
  'bio-booster': syringe,
  'bio-scanner': radarSweep,
  'blindsnake-pouch': snake,
  'grav-chute': parachute,
  'refractor-field': energyShield,
  'isotropic-fuel-rod': nuclearWaste,
  'ratskin-map': treasureMap,
  'mung-vase': porcelainVase,
  'cheap-bionics': cyborgFace,
  'bionic-eye': cyberEye,
  'bionic-leg': robotLeg,
  'bionic-hand': robotGrab,
  'bionic-finger': robotGrab,
  'bionic-arm': mechanicalArm,
  'lobo-chip': brain,
  'concealed-blade': switchblade,
  'metal-armour': breastplate,
  'mesh-armour': chainMail,
  'flak-armour': kevlarVest,
  'ceramite-war-plate': shoulderArmor,
  'power-armour': battleGear,
  'void-armour': spaceSuit,
  'hot-shot-power-pack': batteryPack,
  'scatter-shot': shotgunRounds,
  'solid-slug': shotgunRounds,
  'man-stopper-shells': shotgunRounds,
};

const BY_KIND = {
  armour: chestArmor,
  ammo: bullets,
  gear: knapsack,
  bionic: microchip,
  sight: crosshair,
  fitting: cog,
  craft: anvilImpact,
};

export const WareIcon = ({ item }: { item: Ware }) => <WarePicture item={item} livery={useGang().livery} />;

export function WarePicture({ item, livery }: { item: Ware; livery: Livery }) {
  const glyph = (kind: keyof typeof BY_KIND) => <Glyph body={BY_ID[item.id] ?? BY_KIND[kind]} />;
  if (isArmour(item)) return <span class="ware-icon">{glyph('armour')}</span>;
  return (
    <span class="ware-icon">
      {isWeapon(item) ? <WeaponIcon weapon={item} livery={livery} /> : glyph(isAmmo(item) ? 'ammo' : item.kind)}
    </span>
  );
}
