import type { Weapon, WeaponFamily } from '../../../content/items';
import { at, group, type Part } from '../drawing/parts';
import { COMBI_GUNS } from './combiGuns';
import { EXPLOSIVES } from './explosives';
import type { Drawing } from './fittings';
import { HEAVY_GUNS } from './heavyGuns';
import { LONG_GUNS } from './longGuns';
import { MELEE } from './melee';
import { NATURAL } from './natural';
import { ORK_WEAPONS } from './orkWeapons';
import { PISTOLS } from './pistols';
import { POWER_WEAPONS } from './powerWeapons';

interface Sketchbook {
  DRAWINGS: Record<string, Drawing>;
  /** By the fitting's id, and drawn about the muzzle. */
  FITTINGS?: Record<string, Part>;
}

/** The optional books' drawings are always here, so that any replay can be drawn. */
const BOOKS = Object.values(import.meta.glob<Sketchbook>('./books/*.ts', { eager: true }));
const ADDED: Sketchbook['DRAWINGS'] = Object.assign({}, ...BOOKS.map(({ DRAWINGS }) => DRAWINGS));
const FITTED = new Map(BOOKS.flatMap(({ FITTINGS = {} }) => Object.entries(FITTINGS)));

const DRAWINGS = {
  ...MELEE,
  ...PISTOLS,
  ...LONG_GUNS,
  ...HEAVY_GUNS,
  ...COMBI_GUNS,
  ...POWER_WEAPONS,
  ...ORK_WEAPONS,
  ...EXPLOSIVES,
  ...NATURAL,
};
type DrawnId = keyof typeof DRAWINGS;

/** A rifle is held across the chest, where it needs the extra size to stand out. */
const RIFLE_SIZE = 1.1;

/** What stands in for a weapon from another pack. */
const LIKENESS: Record<WeaponFamily, [oneHanded: DrawnId, twoHanded: DrawnId, heavy: DrawnId]> = {
  stub: ['stub-pistol', 'stub-carbine', 'heavy-stubber'],
  auto: ['autopistol', 'autogun', 'heavy-stubber'],
  shotgun: ['sawed-off-shotgun', 'shotgun', 'autocannon'],
  las: ['laspistol', 'lasgun', 'lascannon'],
  bolt: ['bolt-pistol', 'boltgun', 'heavy-bolter'],
  plasma: ['plasma-pistol', 'plasma-gun', 'heavy-plasma-gun'],
  melta: ['inferno-pistol', 'meltagun', 'meltagun'],
  cannon: ['hand-cannon', 'nomad-rifle', 'autocannon'],
  flame: ['hand-flamer', 'flamer', 'heavy-flamer'],
  needle: ['needle-pistol', 'needle-rifle', 'needle-rifle'],
  web: ['web-pistol', 'grenade-launcher', 'heavy-flamer'],
  launcher: ['hand-cannon', 'grenade-launcher', 'missile-launcher'],
  grenade: ['hand-cannon', 'grenade-launcher', 'missile-launcher'],
  grapnel: ['grapnel', 'grenade-launcher', 'missile-launcher'],
  power: ['power-sword', 'thunder-hammer', 'thunder-hammer'],
  blade: ['sword', 'massive-sword', 'massive-axe'],
  blunt: ['club', 'massive-club', 'massive-club'],
  chain: ['chainsword', 'eviscerator', 'eviscerator'],
  shock: ['shock-maul', 'massive-club', 'massive-club'],
};

/** One of a fighter's weapons, as the doll handles it. */
export interface Item extends Required<Omit<Drawing, 'use'>> {
  /** Its place in the fighter's weapons. */
  index: number;
  carry: 'blade' | 'gauntlet' | 'great' | 'shield' | 'wrist' | 'pistol' | 'rifle' | 'heavy' | 'belt';
  swings: boolean;
  coversHand: boolean;
}

function carryOf({ kind, hands }: Weapon, { use }: Drawing): Item['carry'] {
  if (use === 'shield' || (use === 'gauntlet' && hands === 1)) return use;
  if (kind === 'explosive') return 'belt';
  if (kind === 'thrown') return 'blade';
  if (kind === 'melee') return (['wrist', 'blade', 'great'] as const)[hands];
  return kind === 'pistol' || kind === 'heavy' ? kind : 'rifle';
}

export function drawingOf({ id: own, like: id = own, family, kind, hands }: Weapon): Drawing {
  if (Object.hasOwn(ADDED, id)) return ADDED[id];
  if (Object.hasOwn(DRAWINGS, id)) return DRAWINGS[id as DrawnId];
  if (kind === 'explosive') return DRAWINGS[family === 'launcher' ? 'frag-missile' : 'frag-grenade'];
  if (kind === 'melee' && hands === 0) return DRAWINGS[family === 'power' ? 'power-blade' : 'wrist-blade'];
  const [oneHanded, twoHanded, heavy] = LIKENESS[family];
  if (kind === 'heavy') return DRAWINGS[heavy];
  return DRAWINGS[kind === 'pistol' || hands === 1 ? oneHanded : twoHanded];
}

export function itemOf(weapon: Weapon, index: number): Item {
  const drawing = drawingOf(weapon);
  const { tip, foregrip = 46, use } = drawing;
  const added = weapon.fittings.flatMap(({ id }) => FITTED.get(id) ?? []);
  const part = added.length ? group(at(tip.x, tip.y, 0, group(...added)), drawing.part) : drawing.part;
  const carry = carryOf(weapon, drawing);
  const size = carry === 'rifle' ? RIFLE_SIZE : 1;
  return {
    index,
    part: at(0, 0, 0, part, size),
    tip: { x: tip.x * size, y: tip.y * size },
    foregrip,
    carry,
    swings: weapon.kind === 'melee' && !use,
    coversHand: use === 'shield' || use === 'gauntlet',
  };
}
