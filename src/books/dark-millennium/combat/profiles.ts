// Writes the book's figures over a weapon's. Whatever its fittings and ammunition have added is kept.

import CORE from '../../../../assets/packs/hive-ulysses/weapons.json';
import { type Amount, raised } from '../../../content/amount';
import type { Kit } from '../../../content/gang';
import type { Load, Weapon } from '../../../content/items';
import { namesAlike } from '../../../content/names';
import { withWeapons } from '../../refitting';
import { BOOK_ID, LOAD_RANGES, type Profile, profileOf, RANGES_BY_KIND } from './weaponTable';

export const PIERCING = 'pierces-armour';
export const RANGED_PIERCING = 2;
/** A save modifier as strong as this is Armour Piercing. */
const PIERCES_FROM = -3;
/** A weaker blast's rolled Damage counts as 2, or a fire bomb would kill like a krak grenade. */
const MULTIPLIES_FROM = 5;

/** A GM's weapon that is like one of these has the book's figures already. */
const OWN = Object.values(
  import.meta.glob<{ weapons?: { id: string }[] }>('../../../../assets/packs/dark-millennium/items/*.json', {
    eager: true,
    import: 'default',
  }),
).flatMap(({ weapons = [] }) => weapons.map(({ id }) => id));

type Punch = Pick<Weapon, 'strength' | 'damage' | 'saveMod'>;

const bonusOf = (figure: Weapon['strength'] | Amount) =>
  typeof figure === 'string' ? Number(figure.split('+')[1] ?? 0) : (figure ?? 0);

/** Here damage multiplies, so a fixed Damage becomes Strength, and a rolled one keeps only its dice. */
function unlisted({ strength, damage: usual, saveMod, template }: Weapon): Profile {
  const isWeakBlast = template && typeof usual === 'string' && Number(strength) < MULTIPLIES_FROM;
  const damage = isWeakBlast ? 2 : usual;
  const fixed = typeof damage === 'number';
  return {
    strength: strength && raised(strength, fixed ? Math.max(0, damage - 1) : 0),
    damage: fixed ? Math.min(1, damage) : damage.split('+')[0],
    saveMod: Math.ceil(saveMod / 2) || 0,
    pierces: saveMod <= PIERCES_FROM,
  };
}

function listed(id: string, { strength, damage, saveMod }: Punch, profile: Profile): Profile {
  const plain = { damage: 1, saveMod: 0, ...CORE.find((weapon) => weapon.id === id) } as Punch;
  const rolled = typeof damage === 'string' && typeof plain.damage === 'number';
  const gained = bonusOf(strength) - bonusOf(plain.strength) + (rolled ? 0 : bonusOf(damage) - bonusOf(plain.damage));
  return {
    ...profile,
    strength:
      profile.strength &&
      (gained > 0 || typeof profile.strength === 'number' ? raised(profile.strength, gained) : profile.strength),
    damage: rolled ? 'D3' : profile.damage,
    saveMod: Math.min(0, saveMod - plain.saveMod),
  };
}

/** `id` is the weapon whose profile these figures take, if the book has one. */
function figuresOf(id: string | undefined, arm: Weapon) {
  const profile = id === undefined ? undefined : profileOf(id);
  const {
    strength,
    damage = 1,
    saveMod = 0,
    pierces,
    metres,
  } = id && profile ? listed(id, arm, profile) : unlisted(arm);
  const isGun = arm.reach === null && arm.template?.shape !== 'cone';
  const range = isGun ? (metres ?? RANGES_BY_KIND[arm.kind]) : undefined;
  return {
    figures: {
      strength: typeof strength === 'number' ? Math.max(1, strength) : strength,
      damage,
      hits: 1,
      saveMod: pierces ? Math.min(-RANGED_PIERCING, saveMod - (profile ? RANGED_PIERCING : 0)) : saveMod,
      short: arm.kind === 'pistol' && profile && arm.short ? 0 : arm.short,
      ...(range && { range: arm.range ?? cellsOf(range) }),
      ...(metres && arm.template?.shape === 'cone' && { template: { ...arm.template, size: cellsOf(metres) } }),
    },
    traits: pierces ? [PIERCING] : [],
  };
}

const cellsOf = (metres: number) => Math.ceil(metres / 2);

/** A combi-weapon's second barrel is named after the weapon that it is. */
const barrelOf = (load: Load) => CORE.find(({ name }) => namesAlike(name, load.name))?.id;

function loadOf(weapon: Weapon, load: Load): Load {
  const arm = { ...weapon, ...load } as Weapon;
  if (load.traits.includes(PIERCING)) return load;
  // A launcher's grenade and a gun's bayonet have figures of their own.
  const apart = weapon.strength === null || (arm.kind === 'melee' && weapon.kind !== 'melee');
  const { figures, traits } = figuresOf(barrelOf(load) ?? (apart ? undefined : weapon.id), arm);
  const metres = LOAD_RANGES.get(load.name);
  return {
    ...load,
    ...figures,
    ...(metres && { range: cellsOf(metres) }),
    traits: [...load.traits, ...traits],
    without: [...load.without, PIERCING],
  };
}

/** Overcharging gives way to the book's two settings. */
function settingsOf({ id, loads }: Weapon, strength: Weapon['strength']): Load[] {
  const { low, strength: full } = profileOf(id) as Required<Profile>;
  const gained = Number(strength) - Number(full);
  return loads
    .filter(({ name }) => name === OVERCHARGED)
    .map(() => ({
      name: 'Low power',
      strength: low.strength + gained,
      damage: low.damage ?? 1,
      range: cellsOf(low.metres),
      recharges: false,
      traits: [],
      without: [],
      separate: false,
    }));
}

const OVERCHARGED = 'Overcharged';

function rewritten(weapon: Weapon): Weapon {
  if (weapon.book === BOOK_ID || OWN.includes(weapon.like ?? '')) return weapon;
  const { figures, traits } = figuresOf(weapon.id, weapon);
  const plasma = Boolean(profileOf(weapon.id)?.low);
  const loads = weapon.loads.filter(({ name }) => !plasma || name !== OVERCHARGED).map((load) => loadOf(weapon, load));
  return {
    ...weapon,
    ...figures,
    ...(plasma && { recharges: true }),
    traits: [...weapon.traits.filter((id) => !profileOf(weapon.id) || !INJURY_QUALITIES.includes(id)), ...traits],
    loads: plasma ? [...settingsOf(weapon, figures.strength), ...loads] : loads,
  };
}

/** The book's own figures already say how hard these hit. */
const INJURY_QUALITIES = ['high-impact', 'concussive'];

export const withProfiles = (kit: Kit) => withWeapons(kit, rewritten);
