import type { Amount } from '../../content/amount';
import { armOf, armsOf } from '../../content/arms';
import type { Weapon } from '../../content/items';
import { type Combatant, isLoaded } from './hooks';

export const FIRE_MODES = ['single', 'rapid', 'sustained', 'paired', 'spray'] as const;
export type FireMode = (typeof FIRE_MODES)[number];

/** A launcher fires only its loads, and a missile only from a launcher. */
export function fireModesOf(weapon: Weapon): FireMode[] {
  const { rapidFire, sustainedFire, tags, kind, reach, strength, template } = weapon;
  const empty = tags.includes('launcher') && strength === null && !template;
  if (kind === 'melee' || empty || (kind === 'explosive' && reach === null)) return [];
  const open = {
    single: true,
    rapid: rapidFire,
    sustained: sustainedFire,
    paired: tags.includes('paired'),
    spray: weapon.spray && !template,
  };
  return FIRE_MODES.filter((mode) => open[mode]);
}

export const shotsIn = ({ shots, sustainedFire }: Weapon, mode: FireMode): Amount =>
  ({ single: shots, paired: shots, spray: shots, rapid: 2 * shots, sustained: sustainedFire ?? shots })[mode];

/** The other pistol of a paired attack: the first that is loaded. */
export function partnerOf(fighter: Pick<Combatant, 'kit' | 'jammed'>, slot: number): number | undefined {
  const { host } = armOf(fighter.kit, slot);
  const found = armsOf(fighter.kit).findIndex(
    (arm, other) => arm.host !== host && arm.tags.includes('paired') && isLoaded(fighter, other),
  );
  return found < 0 ? undefined : found;
}
