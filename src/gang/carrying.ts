import type { Kit } from '../content/gang';
import type { Armoury } from './equip';

/**
 * A kit with what a career has left on it: lasting injuries, mutations and the like, each a trait. One that is listed
 * twice outfits the kit twice, so a second chest wound costs more Toughness.
 */
export function carrying<Equipped extends Kit>(armoury: Armoury, kit: Equipped, scars: readonly string[]): Equipped {
  const carried = { ...kit, stats: { ...kit.stats }, skills: [...kit.skills], traits: [...kit.traits] };
  for (const id of scars) {
    const { name, outfit } = armoury.traits[id];
    carried.skills.push({ id, name, traits: [id] });
    if (!carried.traits.includes(id)) carried.traits.push(id);
    outfit?.(carried);
  }
  return carried;
}
