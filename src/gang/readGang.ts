import { type Fighter, type FighterFile, type Gang, type GangFile, gangFileSchema } from '../content/gang';
import { InputError, within } from '../content/inputError';
import { parse } from '../content/parse';
import { type Armoury, equip } from './equip';
import { type Market, profileOf } from './profiles';

export function fighterFrom(armoury: Armoury, file: FighterFile): Fighter {
  const { name, role, leader, named, look, notes } = file;
  return { name, role, leader, named, look, notes, ...equip(armoury, file) };
}

const placeOf = ({ name }: FighterFile, index: number) => `fighters[${index}] (${name})`;

export function readGang(armoury: Armoury, data: unknown): Gang {
  const file = parse(gangFileSchema, data);
  const leaders = file.fighters.filter(({ leader }) => leader);
  if (leaders.length > 1)
    throw new InputError(`${leaders[0].name} and ${leaders[1].name} are both marked as the leader`);
  const fighters = file.fighters.map((fighter, index) =>
    within(placeOf(fighter, index), () => fighterFrom(armoury, fighter)),
  );
  const { name, blurb, livery, personality, books } = file;
  return { name, blurb, livery, personality, ...(books && { books }), fighters };
}

/** Refuses a file that names an item or a profile that does not exist, and gives each profile by its id, with its figure. */
export function checkedGang(market: Market, file: GangFile): GangFile {
  if (file.fighters.length) readGang(market, file);
  const fighters = file.fighters.map((fighter, index) => {
    const profile = within(placeOf(fighter, index), () => profileOf(market, fighter));
    if (!profile) return fighter;
    const species = fighter.look.species ?? profile.look?.species;
    return { ...fighter, profile: profile.id, ...(species && { look: { ...fighter.look, species } }) };
  });
  return { ...file, fighters };
}

export const parseGang = (market: Market, data: unknown) => checkedGang(market, parse(gangFileSchema, data));
