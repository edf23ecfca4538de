// What items and skills do under a gang's books, which may have their own rules for them.
import type { FighterFile } from '../../../content/gang';
import type { Armour, Weapon } from '../../../content/items';
import { counted } from '../../../content/words';
import { isWeapon } from '../../../gang/fittings';
import { platingText } from '../../../present/glossary/explainFighter';
import { rewording } from '../../../present/glossary/rewording';
import { effectOf, type Quality, qualitiesOf } from '../../../present/qualities';
import { battleBooksIn, kitUnder, rulesUnder } from '../../../ruleset/books/inForce';
import { fighterOf, weaponUnder } from './appraisal';
import { wareText } from './effects';
import { isArmour, type Ware } from './holdings';

type Books = readonly string[] | undefined;

export const summaryUnder = ({ name, summary }: Quality, books: Books) =>
  rewording(name, rulesUnder(battleBooksIn(books)))?.text ?? summary;

export const effectUnder = (item: { name: string; traits: readonly string[] }, books: Books) =>
  summaryUnder({ name: item.name, summary: effectOf(item) }, books);

const platingOf = (file: FighterFile, armour: Armour | null, books: Books) =>
  kitUnder({ ...fighterOf(file), armour }, books).plating;

export function armourBrief(file: FighterFile, armour: Armour, books: Books) {
  const plating = platingOf(file, armour, books);
  return plating === undefined ? `Save ${armour.save}+` : `${counted(plating, 'point')} of armour`;
}

function armourTextUnder(file: FighterFile, armour: Armour, books: Books) {
  const plating = platingOf(file, armour, books);
  if (plating === undefined) return wareText(armour);
  const points = summaryUnder({ name: armour.name, summary: platingText(plating) }, books);
  return [points, ...qualitiesOf(armour).map((quality) => summaryUnder(quality, books))].join(' ');
}

/** For a weapon that the books have refitted already. */
export const weaponTextUnder = (weapon: Weapon, books: Books) =>
  wareText(weapon, (quality) => summaryUnder(quality, books));

export function wareTextUnder(file: FighterFile, item: Ware, books: Books) {
  if (!books?.length) return wareText(item);
  if (isArmour(item)) return armourTextUnder(file, item, books);
  if (isWeapon(item)) return weaponTextUnder(weaponUnder(file, item, books), books);
  const [{ traits }] = kitUnder({ ...fighterOf(file), gear: [item] }, books).gear;
  return summaryUnder({ name: item.name, summary: wareText({ ...item, traits }) }, books);
}
