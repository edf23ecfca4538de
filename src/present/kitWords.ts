// A fighter's sheet in a few lines, for set-up and the command line.
import { isHandWeapon } from '../content/arms';
import type { Kit, Stats } from '../content/gang';
import type { Weapon } from '../content/items';

export const statWords = (stats: Stats) =>
  Object.entries(stats).map(([stat, value]) => `${stat.toUpperCase()}\u00a0${value}`);

const tallied = (names: readonly string[]) =>
  [...new Set(names)].map((name) => {
    const { length } = names.filter((other) => other === name);
    return length > 1 ? `${name} ×${length}` : name;
  });

function weaponWords(weapon: Weapon) {
  const extras = tallied(weapon.fittings.map(({ name }) => name.toLowerCase()));
  const words = extras.length ? `${weapon.name} (${extras.join(', ')})` : weapon.name;
  return Array.from({ length: isHandWeapon(weapon) ? 1 : (weapon.uses ?? 1) }, () => words);
}

export const kitWords = ({ weapons, armour, gear, skills }: Kit) => ({
  weapons: tallied(weapons.flatMap(weaponWords)),
  armour: armour ? [`${armour.name} (${armour.save}+)`] : [],
  gear: tallied(gear.map(({ name }) => name)),
  skills: skills.map(({ name }) => name),
});
