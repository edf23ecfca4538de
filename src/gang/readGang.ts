import { type Fighter, type FighterFile, type Gang, gangFileSchema } from '../content/gang';
import { InputError, within } from '../content/inputError';
import { parse } from '../content/parse';
import { type Armoury, equip } from './equip';

export function fighterFrom(armoury: Armoury, file: FighterFile): Fighter {
  const { name, role, leader, named, look, notes } = file;
  return { name, role, leader, named, look, notes, ...equip(armoury, file) };
}

export function readGang(armoury: Armoury, data: unknown): Gang {
  const file = parse(gangFileSchema, data);
  const leaders = file.fighters.filter(({ leader }) => leader);
  if (leaders.length > 1)
    throw new InputError(`${leaders[0].name} and ${leaders[1].name} are both marked as the leader`);
  const fighters = file.fighters.map((fighter, index) =>
    within(`fighters[${index}] (${fighter.name})`, () => fighterFrom(armoury, fighter)),
  );
  return { name: file.name, blurb: file.blurb, livery: file.livery, fighters };
}
