import { PACK_LISTS, type PackFile, type PackList } from '../content/pack';
import { counted, listed } from '../content/words';

const UNITS: Record<PackList, [one: string, many?: string]> = {
  weapons: ['weapon'],
  armour: ['kind of armour', 'kinds of armour'],
  ammo: ['kind of ammunition', 'kinds of ammunition'],
  gear: ['piece of gear', 'pieces of gear'],
  skills: ['skill'],
  profiles: ['profile'],
  gangs: ['gang'],
};

/** Such as "3 weapons and 1 gang". */
export const packContents = (file: PackFile) =>
  listed(PACK_LISTS.filter((list) => file[list].length).map((list) => counted(file[list].length, ...UNITS[list])));
