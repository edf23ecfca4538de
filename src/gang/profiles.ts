import { type FighterFile, fighterFileSchema } from '../content/gang';
import { findNamed } from '../content/names';
import type { KitOption, Profile } from '../content/profile';
import type { Armoury } from './equip';

/** Everything that a gang can be made from. */
export interface Market extends Armoury {
  profiles: readonly Profile[];
}

export interface Variant extends KitOption {
  /** What sets it apart, such as "Shotgun, Axe". It is empty if the profile has no other. */
  name: string;
}

const namesIn = ({ weapons, gear }: KitOption) => [
  ...weapons.map((entry) => (typeof entry === 'string' ? entry : entry.name)),
  ...gear,
];

/** Every way to settle the choices in a profile's kit. There is always at least one. */
export function variantsOf({ choices, weapons, gear }: Profile): Variant[] {
  const picks = choices.reduce<KitOption[][]>(
    (sofar, options) => sofar.flatMap((picked) => options.map((option) => [...picked, option])),
    [[]],
  );
  return picks.map((picked) => ({
    name: picked.flatMap(namesIn).join(', '),
    weapons: [...picked.flatMap((option) => option.weapons), ...weapons],
    gear: [...picked.flatMap((option) => option.gear), ...gear],
  }));
}

/** A new fighter, which shares no data with the profile. */
export function fighterOfProfile(
  profile: Profile,
  { weapons, gear }: KitOption = variantsOf(profile)[0],
  identity: Partial<Pick<FighterFile, 'name' | 'leader' | 'look' | 'named'>> = {},
): FighterFile {
  const { name, role, stats, armour, save, skills, hates, notes, look, experience, scores } = profile;
  const sheet = { stats, weapons, armour, gear, skills, hates, ...(save && { save }), ...(scores && { scores }) };
  const career = { profile: profile.hiredAs ?? profile.id, ...(experience !== undefined && { experience }) };
  return fighterFileSchema.parse({ name, role, notes, look, ...sheet, ...career, ...identity });
}

/** Undefined for a fighter that was made freely. Throws an InputError if no profile has that id or name. */
export const profileOf = ({ profiles }: Market, file: Pick<FighterFile, 'profile'>) =>
  file.profile ? findNamed(profiles, 'profile', file.profile) : undefined;
