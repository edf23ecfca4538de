// The battle being set up. It outlives the screen, so that a player who comes back finds it as they left it.
import { signal } from '@preact/signals';
import { checkSetup, HUMAN } from '../../battle/setup';
import { generateLevel } from '../../board/generator/generateLevel';
import type { Level } from '../../board/level';
import { InputError } from '../../content/inputError';
import { randomToken } from '../../match/randomToken';
import { builtInLevels, STARTER_GANGS } from '../../ruleset/catalogue';
import { type Seat, SKIRMISH_TERMS, skirmish } from '../../ruleset/skirmish';
import { builtInChoices, filesFor, type GangChoice, type Muster, rosterOf } from './gangChoices';

export interface DraftSeat extends Omit<Seat, 'gang'> {
  choice: GangChoice;
}

export interface Draft {
  /** The built-in ones, then the player's own. */
  levels: Level[];
  gangs: GangChoice[];
  level: Level;
  /** The generated map on offer, whether or not it is chosen. */
  random: { seed: string; level: Level };
  seats: DraftSeat[];
  /** Null while the built-in gangs bring their standing rosters. */
  muster: Muster | null;
  terms: typeof SKIRMISH_TERMS;
  deployByHand: boolean;
  seed: string;
}

export const rollLevel = (seed = randomToken()) => ({ seed, level: generateLevel(seed.trim()) });

function firstDraft(): Draft {
  const levels = builtInLevels().map(({ value }) => value);
  const gangs = builtInChoices();
  return {
    levels,
    gangs,
    level: levels[0],
    random: rollLevel(),
    seats: STARTER_GANGS.map((_, team) => ({ choice: gangs[team], team, controller: team ? 'normal' : HUMAN })),
    muster: null,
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

/** By seat. */
export const rostersOf = ({ seats, muster }: Draft) =>
  filesFor(
    seats.map(({ choice }) => choice),
    muster,
  ).map(rosterOf);

export function setupFrom(draft: Draft) {
  const { level, terms, deployByHand } = draft;
  const rosters = rostersOf(draft);
  const seats = draft.seats.map(({ team, controller }, place) => ({ gang: rosters[place].gang, team, controller }));
  const setup = skirmish(level.file, seats, terms, deployByHand);
  const barred = rosters.find((roster) => roster.barred);
  if (barred) return { setup, fault: `${barred.gang.name} cannot fight until it is legal, or a GM allows it.` };
  try {
    checkSetup(setup);
    return { setup };
  } catch (error) {
    if (error instanceof InputError) return { setup, fault: error.message };
    throw error;
  }
}
