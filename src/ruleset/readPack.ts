import { FIGURES, type Load, packSchema, type Weapon } from '../content/items';
import { findNamed } from '../content/names';
import { parse } from '../content/parse';
import { payloadOf } from '../gang/fittings';

/** A combi-weapon's second barrel. A grenade is launched from it, and anything else fires as itself. */
function secondaryLoad(weapon: Weapon): Load {
  const own = Object.fromEntries(FIGURES.map((figure) => [figure, weapon[figure]]));
  const delivery = weapon.kind === 'explosive' ? { family: 'launcher' as const } : { ...own, kind: 'basic' as const };
  return { ...payloadOf(weapon), ...delivery, uses: 1, ammo: null, rapidFire: false };
}

export function readPack(data: unknown) {
  const { id, name, ...pack } = parse(packSchema, data);
  const fromBook = <Item>(item: Item) => ({ ...item, book: id });
  const weapons = pack.weapons.map(fromBook);
  return {
    id,
    name,
    weapons: weapons.map(({ secondary, ...weapon }): Weapon => {
      return secondary ? { ...weapon, loads: [secondaryLoad(findNamed(weapons, 'weapon', secondary))] } : weapon;
    }),
    armour: pack.armour.map(fromBook),
    ammo: pack.ammo.map(fromBook),
    gear: pack.gear.map(fromBook),
    skills: pack.skills.map((skill) => fromBook({ ...skill, traits: skill.traits ?? [skill.id] })),
  };
}
