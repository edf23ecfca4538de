// A pack's items, filled in and checked against the market that it builds on.
import { armsOf } from '../../content/arms';
import { InputError, within } from '../../content/inputError';
import { packSchema, type Weapon, type WeaponFamily, weaponSchema } from '../../content/items';
import { findNamed, type Named } from '../../content/names';
import type { OwnPack } from '../../content/pack';
import { parse } from '../../content/parse';
import { z } from '../../content/zod';
import type { Armoury } from '../../gang/equip';
import { fitsOn, fitted } from '../../gang/fittings';
import { type Entry, placeOf, readEach } from './entries';
import { checkFigures, tidied } from './figures';
import { type Bearer, traitsOnOffer } from './traitsOnOffer';

const MOST_TRAITS = 12;
const MOST_LOADS = 6;

const gun = (family: WeaponFamily, hands: number) => ({ family, hands, short: 0, long: 0, ammo: 4 });

/** What a weapon that is `like` no other has, unless it says. */
const USUAL: Record<string, Partial<Weapon>> = {
  melee: { family: 'blade', hands: 1 },
  pistol: gun('stub', 1),
  basic: gun('auto', 2),
  special: gun('auto', 2),
  heavy: { ...gun('cannon', 2), traits: ['heavy'] },
};

const isGun = (kind: unknown) => kind !== 'melee' && Object.hasOwn(USUAL, String(kind));

const ownWeaponSchema = weaponSchema
  .omit({ book: true, fittings: true })
  .extend({ loads: weaponSchema.shape.loads.unwrap().max(MOST_LOADS).default([]) });
const likenessSchema = z.looseObject({ like: z.string().optional() });

/** The figures that an entry starts from. An explosive is too particular to have usual ones. */
function patternOf(base: Armoury, entry: Entry) {
  const { like } = parse(likenessSchema, entry);
  if (like === undefined) {
    if (Object.hasOwn(USUAL, String(entry.kind))) return USUAL[String(entry.kind)];
    throw new InputError(
      `kind: expected one of ${Object.keys(USUAL).join(', ')}; or give a "like", such as "Frag grenade"`,
    );
  }
  const { id, aliases, book, price, ruling, availability, fittings, ...figures } = within('like', () =>
    findNamed(base.weapons, 'weapon', like),
  );
  const { kind = figures.kind } = entry;
  if (kind !== figures.kind && !(isGun(kind) && isGun(figures.kind)))
    throw new InputError(`kind: must be "${figures.kind}", since it is like ${figures.name}`);
  // By the tag it takes the ammunition and fittings of its pattern.
  return { ...figures, like: id, tags: [...figures.tags, id] };
}

function checkWeapon(weapon: Weapon, pattern: Partial<Weapon>) {
  checkFigures(weapon);
  for (const [place, load] of armsOf({ weapons: [weapon] })
    .slice(1)
    .entries())
    within(`loads[${place}]`, () => checkFigures(load));
  for (const key of ['strength', 'short', 'long', 'template', 'reach'] as const) {
    const aimless = weapon.template?.shape === 'cone' && (key === 'short' || key === 'long');
    if (weapon[key] === null && (pattern[key] ?? null) !== null && !aimless)
      throw new InputError(
        `${key}: cannot be null for this kind of weapon; give a figure, or leave it out for the usual one`,
      );
  }
  if (weapon.strength === null && !weapon.like)
    throw new InputError('strength: cannot be null; give a number such as 3, or "user+1", or a "like" to take it from');
  if (weapon.kind === 'melee' && weapon.template)
    throw new InputError(
      'template: a melee weapon cannot have one; take it out, or make the weapon "like" one that has',
    );
}

export function readItems(base: Armoury, { id: book, name, file }: OwnPack) {
  const { armour, ammo, gear, skills } = packSchema.shape;
  const offered = { weapon: traitsOnOffer(base, 'weapon'), fighter: traitsOnOffer(base, 'fighter') };
  const idsAmong = (known: readonly Named[], kind: string, field: string, names: readonly string[]) =>
    within(field, () => [
      ...new Set(names.map((each) => (known.find(({ id }) => id === each) ?? findNamed(known, kind, each)).id)),
    ]);

  function withTraits<Item extends { traits?: string[] }>(item: Item, bearer: Bearer) {
    const { traits = [] } = item;
    if (traits.length > MOST_TRAITS)
      throw new InputError(`traits: is over the limit of ${MOST_TRAITS} entries; it has ${traits.length}`);
    return { ...item, traits: idsAmong(offered[bearer], `${bearer}’s trait`, 'traits', traits) };
  }

  const weapons = readEach(file, 'weapons', (typed): Weapon => {
    const entry = tidied(typed);
    const pattern: Partial<Weapon> = patternOf(base, entry);
    const own = withTraits(parse(ownWeaponSchema, { ...pattern, ...entry, like: pattern.like }), 'weapon');
    const loads = own.loads.map((load, place) => within(`loads[${place}]`, () => withTraits(load, 'weapon')));
    const weapon = { ...own, book, loads, fittings: [] };
    checkWeapon(weapon, pattern);
    return weapon;
  });

  const arsenal = [...base.weapons, ...weapons];
  const groups = [...new Set(arsenal.flatMap(({ kind, tags }) => [kind, ...tags]))].map((id) => ({ id, name: id }));
  function forWeapons<Item extends { traits: string[]; fits: string[] }>(item: Item) {
    if (!item.fits.length)
      throw new InputError(
        'fits: name the weapons, or the kinds of weapon, that it goes on, such as ["Lasgun", "pistol"]',
      );
    return {
      ...withTraits(item, 'weapon'),
      book,
      fits: idsAmong([...groups, ...arsenal], 'weapon or kind', 'fits', item.fits),
    };
  }
  function figured<Schema extends z.ZodType<Parameters<typeof checkFigures>[0]>>(schema: Schema, entry: object) {
    const item = parse(schema, tidied(entry));
    checkFigures(item);
    return item;
  }

  const items = {
    id: book,
    name,
    weapons,
    armour: readEach(file, 'armour', (entry) => ({ ...withTraits(figured(armour.element, entry), 'fighter'), book })),
    ammo: readEach(file, 'ammo', (entry) => forWeapons(figured(ammo.element, entry))),
    gear: readEach(file, 'gear', (entry) => {
      const item = figured(gear.element, { kind: entry.fits ? 'fitting' : 'gear', ...entry });
      return item.fits.length || !['gear', 'bionic'].includes(item.kind)
        ? forWeapons(item)
        : { ...withTraits(item, 'fighter'), book };
    }),
    skills: readEach(file, 'skills', (entry) => {
      const skill = withTraits(parse(skills.element, tidied({ table: name, ...entry })), 'fighter');
      if (!skill.traits.length)
        throw new InputError(
          'traits: name at least one, or the skill would do nothing; "ulysses list traits" gives them all',
        );
      return { ...skill, book };
    }),
  };
  for (const [index, item] of items.ammo.entries())
    for (const weapon of arsenal.filter((each) => fitsOn(each, item)))
      within(`${placeOf('ammo', index, item)}, in ${weapon.name}`, () =>
        armsOf({ weapons: [fitted(weapon, item)] })
          .slice(1)
          .forEach(checkFigures),
      );
  return items;
}
