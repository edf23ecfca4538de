import { OPPONENTS } from '../ai/opponents';
import { findNamed, type Named } from '../content/names';
import { qualityNames } from '../present/qualities';
import { WEAPON_COLUMNS } from '../present/wording';
import { builtInGangs, builtInLevels } from '../ruleset/catalogue';
import { ARMOURY, BOOKS } from '../ruleset/ruleset';
import { SCENARIOS } from '../ruleset/skirmish';
import { printJson, printTable } from './output';

function listing<Entry extends Named>(
  entries: readonly Entry[],
  columns: Record<string, (entry: Entry) => string | number> = {},
) {
  return {
    entries: entries.map((entry) => ({ aliases: [], book: BOOKS[0].id, ...entry })),
    rows: [
      ['Id', ...Object.keys(columns)],
      ...entries.map((entry) => [entry.id, ...Object.values(columns).map((column) => String(column(entry)))]),
    ],
  };
}

const Name = ({ name }: Named) => name;
const none = () => listing([]);

const KINDS: Record<string, () => { entries: object[]; rows: string[][] }> = {
  weapons: () => listing(ARMOURY.weapons, { ...WEAPON_COLUMNS, Qualities: qualityNames }),
  armour: () =>
    listing(ARMOURY.armour, {
      Name,
      Cost: ({ cost }) => cost,
      Save: ({ save }) => `${save}+`,
      Qualities: qualityNames,
    }),
  gangs: () =>
    listing(
      builtInGangs().map(({ id, name, value }) => ({
        id,
        name,
        fighters: value.fighters.map(({ name, role, stats, weapons, armour }) => ({
          name,
          role,
          stats,
          weapons: weapons.map(Name),
          armour: armour?.name ?? null,
        })),
      })),
      { Name, Fighters: ({ fighters }) => fighters.map(({ name, role }) => `${name} (${role})`).join(', ') },
    ),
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
  scenarios: () => listing(SCENARIOS, { Name }),
  books: () => listing(BOOKS, { Name }),
  ais: () =>
    listing(
      OPPONENTS.map(({ id, name, summary }) => ({ id, name, summary })),
      { Play: ({ summary }) => summary },
    ),
  ammo: none,
  gear: none,
  skills: none,
  profiles: none,
  vehicles: none,
  beasts: none,
  territories: none,
};

export const LIST_KINDS = Object.keys(KINDS);

export function list(wanted: string, { json }: { json?: boolean }) {
  const kinds = LIST_KINDS.map((id) => ({ id, name: id, aliases: [id.replace(/s$/, ''), id.replace('ou', 'o')] }));
  const { id } = findNamed(kinds, 'list', wanted);
  const { entries, rows } = KINDS[id]();
  if (json) printJson(entries);
  else if (entries.length) printTable(rows);
  else console.log(`This release has no ${id}.`);
}
