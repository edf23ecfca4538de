import corePack from '../../assets/packs/hive-ulysses.json';
import { packSchema } from '../content/items';
import { parse } from '../content/parse';
import type { Armoury } from '../gang/readGang';
import { CORE_STEPS } from '../rules/steps/coreSteps';
import { CORE_TRAITS } from '../traits/coreTraits';

const pack = parse(packSchema, corePack);
const fromBook = <Item>(item: Item) => ({ ...item, book: pack.id });

export const BOOKS = [{ id: pack.id, name: pack.name }];

export const ARMOURY: Armoury = { weapons: pack.weapons.map(fromBook), armour: pack.armour.map(fromBook) };

export const RULESET = { traits: CORE_TRAITS, steps: CORE_STEPS };
