// The scenarios that come with the game, and setting a battle up for one. Whatever is worked out here is written into
// the set-up, so a saved battle needs none of it.

import type { Setup } from '../battle/setup';
import { cellName } from '../board/cellNames';
import { type Level, readLevel } from '../board/level';
import { cachesOf, courseOf, patchAround, spotAt, standOffOf, stashOf, surveyOf } from '../board/objectives';
import type { Cell } from '../board/terrain';
import type { Fighter, Gang } from '../content/gang';
import { InputError } from '../content/inputError';
import { type LevelFile, MAX_TEAMS, type Objective } from '../content/level';
import { findNamed } from '../content/names';
import { parse } from '../content/parse';
import { ATTACKERS, DEFENDERS, type ScenarioFile, scenarioFileSchema } from '../content/scenario';
import { fighterOfProfile } from '../gang/profiles';
import { fighterFrom } from '../gang/readGang';
import { sum } from '../rules/dice';
import { type Listed, listOnFirstUse } from './listOnFirstUse';
import { MARKET } from './profiles';
import { type Seat, SKIRMISH_TERMS, skirmish } from './skirmish';
import { MOST_CREATURES, rollCreatures } from './wildlife';

export const SKIRMISH = 'skirmish';
/** The table that creatures who blunder into a fight are rolled on. */
const WANDERERS = 'wasteland-encounter';
/** They are worth this share of the average team. */
const WANDERERS_SHARE = 0.5;
const WILD_AI = 'normal';
const MOST_LOANS = 3;
const STAND_OFF_ROOM = 20;

const listed = listOnFirstUse(
  import.meta.glob('../../assets/scenarios/*.json', { eager: true, import: 'default' }),
  (data) => parse(scenarioFileSchema, data),
  ({ name }) => name,
);
export const builtInScenarios = () => listed().toSorted((a, b) => a.value.place - b.value.place);
export const scenarioNamed = (name: string) => findNamed(builtInScenarios(), 'scenario', name);

export interface Staging {
  scenario: Listed<ScenarioFile>;
  level: LevelFile;
  /** Where a scenario rolls its own creatures, these are all on one team. */
  seats: readonly Seat[];
  /** What the seats' gangs cost in all, which creatures are rolled to match. */
  rating: number;
  seed: string;
  /** The scenario's conditions are added to these. Without them, its own round limit stands. */
  terms?: Setup['terms'];
  deployByHand?: boolean;
  /** Creatures join in as one more side. */
  wanderers?: boolean;
  /** These stand in for the creatures that would be rolled, and for the prisoner that would be made up. */
  pack?: Gang;
  captive?: Fighter;
}

function hired(profile: string, name: string, look?: Fighter['look']): Fighter {
  const file = fighterOfProfile(findNamed(MARKET.profiles, 'profile', profile), undefined, {
    name,
    ...(look && { look }),
  });
  return fighterFrom(MARKET, file);
}

const withFighters = (seat: Seat, fighters: Fighter[]): Seat => ({ ...seat, gang: { ...seat.gang, fighters } });

/** A gang's own vehicles, or some on loan, and as many of its gangers as they seat. */
function crewsOf(seat: Seat, loan: string): Seat {
  const { fighters, name } = seat.gang;
  const gangers = fighters.filter(({ nature }) => !nature?.handless);
  const own = fighters.filter(({ nature }) => nature?.moves === 'drives');
  if (!gangers.length) throw new InputError(`${name} have nobody who can drive.`);
  const loans = gangers.slice(0, Math.min(MOST_LOANS, Math.ceil(gangers.length / 2)));
  const vehicles = own.length ? own : loans.map((owner) => hired(loan, `${owner.name.slice(0, 50)}’s ${loan}`));
  return withFighters(seat, [...gangers.slice(0, sum(vehicles.map(({ nature }) => nature?.seats ?? 0))), ...vehicles]);
}

function withPrisoner(seats: readonly Seat[], given?: Fighter) {
  const place = seats.findIndex(({ team }) => team === ATTACKERS);
  if (place < 0) return { seats };
  const { fighters } = seats[place].gang;
  const look = fighters.findLast(({ look }) => !look.species)?.look;
  const prisoner = sum(seats.slice(0, place + 1).map(({ gang }) => gang.fighters.length));
  const person = given ?? hired('ganger', 'Captive', look && { ...look, mask: 'none', back: 'none' });
  const captive = {
    ...person,
    role: 'Prisoner',
    skills: [...person.skills, { id: 'prisoner', name: 'Prisoner', traits: ['prisoner'] }],
    traits: [...person.traits, 'prisoner'],
  };
  return { seats: seats.with(place, withFighters(seats[place], [...fighters, captive])), prisoner };
}

const wantedAt = ({ props }: ScenarioFile, at: Objective) =>
  sum(props.map((prop) => (prop.at === at ? prop.count : 0)));

/** Who must be found a place. `room` is the cells of each zone in a stand-off. */
interface Company {
  teams: number;
  wildTeam: number | undefined;
  room: number;
}

function groundFor(level: Level, scenario: ScenarioFile, { teams, wildTeam, room }: Company) {
  const survey = surveyOf(level);
  const { terrain, objectives: marked } = level;
  const zones = scenario.standOff ? standOffOf(survey, room) : level.deployment.slice(0, teams);
  const wanted = (at: Objective, place: (count: number) => Cell[]) =>
    wantedAt(scenario, at) ? place(wantedAt(scenario, at)) : [];
  const objectives = {
    stash: wanted('stash', (count) => stashOf(survey, marked.stash, count, scenario.depth)),
    caches: wanted('caches', (count) => cachesOf(survey, marked.caches, count)),
    checkpoints: wanted('checkpoints', () => courseOf(survey, marked.checkpoints, zones)),
  };
  if (wildTeam !== undefined) {
    const taken = new Set([...zones.slice(0, wildTeam), ...Object.values(objectives)].flat());
    const lair = spotAt(survey, scenario.creatures ? scenario.depth : 0.5);
    zones[wildTeam] = patchAround(terrain, lair, 2 * MOST_CREATURES, (cell) => taken.has(cell));
  }
  const named = (cells: Cell[]) => cells.map((cell) => cellName(terrain, cell));
  return {
    ...level.file,
    deployment: zones.map((zone, team) =>
      zone === level.deployment[team] ? level.file.deployment[team] : named(zone),
    ),
    objectives: {
      stash: named(objectives.stash),
      caches: named(objectives.caches),
      checkpoints: named(objectives.checkpoints),
    },
  };
}

/** Battles on one level file share its caches, so the same staging gives the same file. */
const grounds = new WeakMap<LevelFile, Map<string, LevelFile>>();

function levelFor(file: LevelFile, { id, value }: Listed<ScenarioFile>, company: Company) {
  if (id === SKIRMISH && company.wildTeam === undefined) return file;
  const known = grounds.get(file) ?? new Map<string, LevelFile>();
  const key = JSON.stringify([id, company]);
  const level = known.get(key) ?? groundFor(readLevel(file), value, company);
  grounds.set(file, known.set(key, level));
  return level;
}

/** Throws an InputError if the scenario cannot be played by these sides on this map. */
export function staged({ scenario, level, rating, seed, terms, deployByHand, wanderers, ...given }: Staging): Setup {
  const { id, value: file } = scenario;
  const { name, roles, props, standOff, creatures, loan, roundLimit, conditions } = file;
  const gangs = given.seats.map((seat) =>
    creatures ? { ...seat, team: ATTACKERS } : loan ? crewsOf(seat, loan) : seat,
  );
  const { seats, prisoner } = props.some(({ kind }) => kind === 'cage')
    ? withPrisoner(gangs, given.captive)
    : { seats: gangs, prisoner: undefined };
  const teams = 1 + Math.max(creatures ? ATTACKERS : DEFENDERS, ...seats.map(({ team }) => team));
  const table = creatures ?? (wanderers ? scenarioNamed(WANDERERS).value.creatures : undefined);
  if (table && seats.length >= MAX_TEAMS)
    throw new InputError(`The creatures need a side of their own, and there are only ${MAX_TEAMS}.`);
  if (table && teams >= MAX_TEAMS)
    throw new InputError(`The creatures need a team of their own, and there are only ${MAX_TEAMS}.`);
  if (teams > level.deployment.length)
    throw new InputError(`${level.name} has room for ${level.deployment.length} teams.`);
  const facing = sum(seats.map(({ gang }) => gang.fighters.length));
  const worth = creatures ? rating : (WANDERERS_SHARE * rating) / teams;
  const wild = table
    ? [{ gang: given.pack ?? rollCreatures(table, worth, facing, seed), team: teams, controller: WILD_AI }]
    : [];
  const base = terms ?? { ...SKIRMISH_TERMS, roundLimit };
  const setup = skirmish(
    levelFor(level, scenario, {
      teams,
      wildTeam: table && teams,
      room: Math.max(STAND_OFF_ROOM, standOff ? facing : 0),
    }),
    [...seats, ...wild],
    conditions.length ? { ...base, conditions: [...new Set([...conditions, ...base.conditions])] } : base,
    deployByHand,
  );
  return {
    ...setup,
    sides: setup.sides.map((side, place) => (place < seats.length ? side : { ...side, wild: true })),
    ...(id !== SKIRMISH && {
      scenario: { id, name, roles, props, standOff, ...(prisoner !== undefined && { prisoner }) },
    }),
  };
}
