import type { Armour, Weapon } from '../content/items';
import { RULESET } from '../ruleset/ruleset';

/** What is special about an item, in words. */
export function qualitiesOf(item: Weapon | Armour): { name: string; summary: string }[] {
  const qualities = item.traits.map((id) => ({ name: RULESET.traits[id].name, summary: RULESET.traits[id].summary }));
  if (!('kind' in item)) return qualities;
  const { rapidFire, sustainedFire } = item;
  if (rapidFire) qualities.unshift({ name: 'Rapid fire', summary: 'Fires once, or twice at −1 to hit.' });
  if (sustainedFire)
    qualities.unshift({ name: `Sustained fire ${sustainedFire}`, summary: `Fires once, or ${sustainedFire} times.` });
  return qualities;
}

export const qualityNames = (item: Weapon | Armour) =>
  qualitiesOf(item)
    .map(({ name }) => name)
    .join(', ');
