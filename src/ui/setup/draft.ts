// The battle being set up. It outlives the screen, so that a player who comes back finds it as they left it.
import { signal } from '@preact/signals';
import { checkSetup, HUMAN, MAX_SIDES, type Setup } from '../../battle/setup';
import { generateLevel } from '../../board/generator/generateLevel';
import type { Level } from '../../board/level';
import { InputError } from '../../content/inputError';
import { ATTACKERS, DEFENDERS, type ScenarioFile } from '../../content/scenario';
import { randomToken } from '../../match/randomToken';
import { remember } from '../../present/remember';
import { sum } from '../../rules/dice';
import { termsUnder } from '../../ruleset/books/inForce';
import { loadedBooks, withNeeds } from '../../ruleset/books/library';
import { builtInLevels, STARTER_GANGS } from '../../ruleset/catalogue';
import type { Listed } from '../../ruleset/listOnFirstUse';
import { SKIRMISH, scenarioNamed, staged } from '../../ruleset/scenarios';
import { type Seat, SKIRMISH_TERMS, skirmish } from '../../ruleset/skirmish';
import { watchPacks } from '../../storage/packs';
import { builtInChoices, filesFor, type GangChoice, type Muster, rosterOf } from './gangChoices';

export interface DraftSeat extends Omit<Seat, 'gang'> {
  choice: GangChoice;
}

export interface Draft {
  scenario: Listed<ScenarioFile>;
  /** The built-in ones, then the player's own. */
  levels: Level[];
  gangs: GangChoice[];
  level: Level;
  /** The generated map on offer, whether or not it is chosen. */
  random: { seed: string; level: Level };
  seats: DraftSeat[];
  /** The other teams, while a scenario's creatures stand in for them. */
  benched: DraftSeat[];
  wild: { wanderers: boolean; seed: string; controller: string };
  /** Null while the built-in gangs bring their standing rosters. */
  muster: Muster | null;
  /** The books and packs that were switched on by hand, the winner of any clash first. */
  books: string[];
  terms: typeof SKIRMISH_TERMS;
  deployByHand: boolean;
  seed: string;
}

export const rollLevel = (seed = randomToken()) => ({ seed, level: generateLevel(seed.trim()) });

function firstDraft(): Draft {
  const levels = builtInLevels().map(({ value }) => value);
  const gangs = builtInChoices();
  return {
    scenario: scenarioNamed(SKIRMISH),
    levels,
    gangs,
    level: levels[0],
    random: rollLevel(),
    seats: STARTER_GANGS.map((_, team) => ({ choice: gangs[team], team, controller: team ? 'normal' : HUMAN })),
    benched: [],
    wild: { wanderers: false, seed: randomToken(), controller: 'normal' },
    muster: null,
    books: [],
    terms: SKIRMISH_TERMS,
    deployByHand: true,
    seed: '',
  };
}

const edited = signal<Draft | undefined>(undefined);
let first: Draft | undefined;

export function currentDraft() {
  first ??= firstDraft();
  return edited.value ?? first;
}

/** False after a reload, until set-up is opened. */
export const hasDraft = () => first !== undefined;

export function revise(change: Partial<Draft>) {
  edited.value = { ...currentDraft(), ...change };
}

/** A pack that is removed or replaced is switched off, and a side that it brought goes back to a built-in gang. */
watchPacks(() => {
  if (!edited.value) return;
  const { books, gangs, seats, benched } = edited.value;
  const isLoaded = (id: string) => loadedBooks().includes(id);
  const stands = ({ file }: GangChoice) => (file.books ?? []).every(isLoaded);
  const reseated = (seat: DraftSeat, place: number) => (stands(seat.choice) ? seat : { ...seat, choice: gangs[place] });
  revise({
    books: books.filter(isLoaded),
    gangs: gangs.filter(stands),
    seats: seats.map(reseated),
    benched: benched.map(reseated),
  });
});

/** A gang's own books come on with it. */
export const booksOn = ({ books, seats }: Draft) =>
  withNeeds([...books, ...seats.flatMap(({ choice }) => choice.file.books ?? [])]);

/** By seat. */
export const rostersOf = ({ seats, muster }: Draft) =>
  filesFor(
    seats.map(({ choice }) => choice),
    muster,
  ).map(rosterOf);

/** Whether the gangs have two roles to share out. */
export const hasRoles = ({ scenario: { value } }: Draft) => value.roles.length === 2 && !value.creatures;

export function withScenario(draft: Draft, scenario: Draft['scenario']): Draft {
  if (scenario.id === draft.scenario.id) return draft;
  const { creatures, roundLimit } = scenario.value;
  const everyone = [...draft.seats, ...draft.benched].slice(0, MAX_SIDES);
  const plays = ({ team }: DraftSeat) => !creatures || team === everyone[0].team;
  return {
    ...draft,
    scenario,
    seats: everyone.filter(plays),
    benched: everyone.filter((seat) => !plays(seat)),
    terms: { ...draft.terms, roundLimit },
  };
}

export const withRolesSwapped = (draft: Draft): Draft => ({
  ...draft,
  seats: draft.seats.map((seat) =>
    seat.team > DEFENDERS ? seat : { ...seat, team: seat.team ? ATTACKERS : DEFENDERS },
  ),
});

export interface Staged {
  /** If the scenario cannot be staged, it is a skirmish of the same gangs, for the screen to show. */
  setup: Setup;
  fault?: string;
}

function stage(draft: Draft): Staged {
  const { scenario, level, deployByHand, wild } = draft;
  const terms = termsUnder(draft.terms, booksOn(draft));
  const rosters = rostersOf(draft);
  const seats = draft.seats.map(({ team, controller }, place) => ({ gang: rosters[place].gang, team, controller }));
  const rating = sum(rosters.map(({ cost }) => cost.total));
  let setup = skirmish(level.file, seats, terms, deployByHand);
  try {
    setup = staged({
      scenario,
      level: level.file,
      seats,
      rating,
      seed: wild.seed,
      terms,
      deployByHand,
      wanderers: wild.wanderers,
    });
    setup.sides = setup.sides.map((side) => (side.wild ? { ...side, controller: wild.controller } : side));
    const barred = rosters.find((roster) => roster.barred);
    if (barred) throw new InputError(`${barred.gang.name} cannot fight until it is legal, or a GM allows it.`);
    checkSetup(setup);
    return { setup };
  } catch (error) {
    if (error instanceof InputError) return { setup, fault: error.message };
    throw error;
  }
}

const stagings = new WeakMap<Draft, Staged>();

export const setupFrom = (draft: Draft) => remember(stagings, draft, () => stage(draft));
