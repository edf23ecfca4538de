import type { Armour, Weapon } from '../../content/items';
import type { Livery, Look, SideShape } from '../../content/look';

/** Everything that decides how one fighter is drawn. */
export interface Appearance {
  look: Look;
  livery: Livery;
  shape: SideShape;
  weapons: Weapon[];
  armour: Armour | null;
  /** Injuries and mutations are drawn from these. */
  traits?: readonly string[];
  gear?: readonly { id: string }[];
}
