// The battle being set up. It outlives the screen, so that a player who comes back finds it as they left it.
import { signal } from '@preact/signals';
import { checkSetup, HUMAN } from '../../battle/setup';
import type { Level } from '../../board/level';
import type { Gang } from '../../content/gang';
import { InputError } from '../../content/inputError';
import { findNamed } from '../../content/names';
import { builtInGangs, builtInLevels, STARTER_GANGS } from '../../ruleset/catalogue';
import { type Seat, SKIRMISH_TERMS, skirmish } from '../../ruleset/skirmish';

export interface Draft {
  /** The built-in ones, then any opened from files. */
  levels: Level[];
  gangs: Gang[];
  level: Level;
  seats: Seat[];
  terms: typeof SKIRMISH_TERMS;
  deployByHand: boolean;
  seed: string;
}

function firstDraft(): Draft {
  const levels = builtInLevels().map(({ value }) => value);
  const starters = STARTER_GANGS.map((id) => findNamed(builtInGangs(), 'gang', id).value);
  return {
    levels,
    gangs: [...new Set([...starters, ...builtInGangs().map(({ value }) => value)])],
    level: levels[0],
    seats: starters.map((gang, team) => ({ gang, team, controller: team ? 'normal' : HUMAN })),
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

export function revise(change: Partial<Draft>) {
  edited.value = { ...currentDraft(), ...change };
}

export function setupFrom({ level, seats, terms, deployByHand }: Draft) {
  const setup = skirmish(level.file, seats, terms, deployByHand);
  try {
    checkSetup(setup);
    return { setup };
  } catch (error) {
    if (error instanceof InputError) return { setup, fault: error.message };
    throw error;
  }
}
