import { OPPONENTS } from '../../ai/opponents';
import { findNamed } from '../../content/names';
import { battleConditions } from '../../present/conditionsNamed';
import { qualityOf } from '../../present/qualities';
import { BATTLE_BOOKS, bookOf, loadedBooks, ownPacks } from '../../ruleset/books/library';
import { wholeMarket } from '../../ruleset/books/market';
import { CORE_RULES } from '../../ruleset/campaignRules';
import { builtInLevels } from '../../ruleset/catalogue';
import { traitsOnOffer } from '../../ruleset/packs/traitsOnOffer';
import { BOOKS } from '../../ruleset/ruleset';
import { builtInScenarios } from '../../ruleset/scenarios';
import { type BookOptions, booksAsked } from '../books';
import { print, printJson, printTable } from '../output';
import { listGangs, listProfiles } from './listFighters';
import { listAmmo, listArmour, listGear, listSkills, listWeapons } from './listItems';
import { type Listing, listing, Name } from './listing';
import { listBeasts, listVehicles } from './listStable';

const KINDS: Record<string, () => Listing> = {
  weapons: listWeapons,
  ammo: listAmmo,
  armour: listArmour,
  gear: () => listGear(),
  bionics: () => listGear('bionic'),
  skills: listSkills,
  profiles: listProfiles,
  vehicles: listVehicles,
  beasts: listBeasts,
  gangs: listGangs,
  levels: () =>
    listing(
      builtInLevels().map(({ id, name, value: { terrain, deployment } }) => ({
        id,
        name,
        width: terrain.width,
        height: terrain.height,
        storeys: terrain.storeys,
        teams: deployment.length,
      })),
      {
        Name,
        Size: ({ width, height }) => `${width} x ${height}`,
        Storeys: ({ storeys }) => storeys,
        Teams: ({ teams }) => teams,
      },
    ),
  scenarios: () =>
    listing(
      builtInScenarios().map(({ id, name, value: { blurb, roundLimit, roles, conditions } }) => ({
        id,
        name,
        blurb,
        roundLimit,
        conditions,
        roles: roles.map(Name),
        goals: roles.map(({ brief }) => brief),
      })),
      {
        Name,
        Rounds: ({ roundLimit }) => roundLimit,
        Roles: ({ roles }) => roles.join(' and '),
        Fight: ({ blurb }) => blurb,
      },
    ),
  conditions: () =>
    listing(
      battleConditions().map((condition) => ({ ...condition, effect: qualityOf(condition.id).summary })),
      { Name, Effect: ({ effect }) => effect },
    ),
  books: () =>
    listing(
      [...BOOKS, ...BATTLE_BOOKS, ...ownPacks()].map(({ id, name, ...rest }) => ({
        id,
        name,
        book: id,
        blurb: 'blurb' in rest ? rest.blurb : '',
      })),
      { Name, Adds: ({ blurb }) => String(blurb) },
    ),
  traits: () =>
    listing(
      (['weapon', 'fighter'] as const).flatMap((bearer) =>
        traitsOnOffer(wholeMarket(), bearer).map((trait) => ({
          ...trait,
          book: loadedBooks().find((id) => trait.id in bookOf(id).traits) ?? BOOKS[0].id,
          for: bearer,
          effect: qualityOf(trait.id).summary,
        })),
      ),
      { Name, For: (trait) => trait.for, Effect: ({ effect }) => effect },
    ),
  ais: () =>
    listing(
      OPPONENTS.map(({ id, name, summary }) => ({ id, name, summary })),
      { Play: ({ summary }) => summary },
    ),
  territories: () =>
    listing(CORE_RULES.territories, { Name, Income: ({ income }) => income, Rule: ({ rule = '' }) => rule }),
};

export const LIST_KINDS = Object.keys(KINDS);

export async function list(
  wanted: string,
  { json, books = BATTLE_BOOKS.map(({ id }) => id).join(), pack }: BookOptions & { json?: boolean },
) {
  const kinds = LIST_KINDS.map((id) => ({ id, name: id, aliases: [id.replace(/s$/, ''), id.replace('ou', 'o')] }));
  const { id } = findNamed(kinds, 'list', wanted);
  await booksAsked({ books, pack });
  const { entries, rows, key } = KINDS[id]();
  if (json) return printJson(entries);
  printTable(rows);
  if (key) print(`\n${key}`);
}
