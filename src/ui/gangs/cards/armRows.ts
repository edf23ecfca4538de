import { type Arm, armsOf } from '../../../content/arms';
import type { Kit } from '../../../content/gang';
import { figuresOf, weaponQualities } from '../model/effects';

const lineOf = (arm: Arm) => ({
  name: arm.name,
  qualities: weaponQualities(arm)
    .map(({ name }) => name)
    .join(', '),
  figures: figuresOf(arm),
});

/** A card's table of weapons. Like weapons share a row, and a loaded launcher is shown by its loads alone. */
export function armRows(kit: Pick<Kit, 'weapons'>) {
  const arms = armsOf(kit)
    .filter(({ tags, loads }) => !(tags.includes('launcher') && loads.length))
    .toSorted((a, b) => a.host - b.host);
  const keys = arms.map((arm) => JSON.stringify(lineOf(arm)));
  return [...new Set(keys)].map((key) => {
    const alike = arms.filter((_, place) => keys[place] === key);
    const line = lineOf(alike[0]);
    const count = alike.reduce((sum, { uses }) => sum + (uses ?? 1), 0);
    return { ...line, name: count > 1 || alike[0].uses ? `${line.name} ×${count}` : line.name };
  });
}
