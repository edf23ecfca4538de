import { packSchema, type Weapon } from '../content/items';
import { findNamed } from '../content/names';
import { parse } from '../content/parse';
import { secondaryLoad } from '../gang/fittings';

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
