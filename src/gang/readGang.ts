import { type Gang, gangFileSchema, type Kit, type Sheet } from '../content/gang';
import { InputError, within } from '../content/inputError';
import type { Armour, Weapon } from '../content/items';
import { findNamed } from '../content/names';
import { parse } from '../content/parse';

export interface Armoury {
  weapons: readonly Weapon[];
  armour: readonly Armour[];
}

/** Looks up a sheet's items by name. */
export function equip(armoury: Armoury, { stats, weapons, armour, skills }: Sheet): Kit {
  if (skills.length) throw new InputError(`skills: "${skills[0]}" cannot be used, because this release has no skills`);
  return {
    stats,
    weapons: weapons.map((name) => within('weapons', () => findNamed(armoury.weapons, 'weapon', name))),
    armour: armour ? within('armour', () => findNamed(armoury.armour, 'armour', armour)) : null,
    traits: [],
  };
}

export function readGang(armoury: Armoury, data: unknown): Gang {
  const file = parse(gangFileSchema, data);
  const leaders = file.fighters.filter(({ leader }) => leader);
  if (leaders.length > 1)
    throw new InputError(`${leaders[0].name} and ${leaders[1].name} are both marked as the leader`);
  const fighters = file.fighters.map(({ name, role, leader, named, look, ...sheet }, index) => ({
    name,
    role,
    leader,
    named,
    look,
    ...within(`fighters[${index}] (${name})`, () => equip(armoury, sheet)),
  }));
  return { name: file.name, blurb: file.blurb, livery: file.livery, fighters };
}
