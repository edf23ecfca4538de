import { armsOf } from '../../content/arms';
import type { Kit } from '../../content/gang';
import type { Ruleset } from '../hooks';

/** A battle made under other rules may name a trait that these lack. It can be watched, and not played. */
export const unknownTraitIn = ({ traits }: Ruleset, kits: readonly Kit[], others: readonly string[] = []) =>
  kits
    .flatMap((kit) => [kit, ...armsOf(kit), ...(kit.armour ? [kit.armour] : [])].flatMap((item) => item.traits))
    .concat(others)
    .find((id) => !Object.hasOwn(traits, id));
