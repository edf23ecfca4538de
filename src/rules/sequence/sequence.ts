// A sequence is a plan (numbers fixed beforehand), a small state, and a list of pure steps. The first step in the list
// that has something to do takes its turn, until none has. A step either makes one roll, or runs a smaller sequence.
// One driver throws real dice and another folds probabilities, so the roller and the odds cannot disagree.
import type { Body } from '../body';
import type { Reading, Roll, Verdict } from '../roll';

export const ATTACKER = 0;
export const TARGET = 1;
export type Role = typeof ATTACKER | typeof TARGET;
export type Pair<T> = readonly [attacker: T, target: T];

export const opponentOf = (role: Role): Role => (role === ATTACKER ? TARGET : ATTACKER);
export const withRole = <T>(pair: Pair<T>, role: Role, value: T): Pair<T> =>
  role === ATTACKER ? [value, pair[1]] : [pair[0], value];

export interface StepRoll extends Roll {
  by: Role;
  /** Bookkeeping that the log need not show. */
  silent?: boolean;
}

export const LOSSES = ['dropped', 'broken', 'exploded', 'thrown'] as const;
export type Loss = (typeof LOSSES)[number];

/** What a roll does to a fighter. */
export interface Effect {
  on: Role;
  body?: Body;
  /** The weapon that ran out. */
  jams?: number;

  /** A weapon that is gone altogether. */
  loses?: { slot: number; how: Loss };
  /** A second weapon that joins in. */
  fires?: number;
  /** A grenade that goes off where it is carried. */
  detonates?: number;
  falls?: true;
}

export interface StepResult<State> {
  state: State;
  verdict: Verdict;
  total?: number;
  /** The rule that changed the result. */
  cause?: string;
  /** In place of the verdict's usual words. */
  reading?: Reading;
  effect?: Effect;
}

interface RollMove<State> {
  roll: StepRoll;
  /** `faces` are highest first. */
  resolve(faces: readonly number[]): StepResult<State>;
}

interface InnerMove<State> {
  inner: Plan<unknown>;
  start: unknown;
  resume(end: unknown): State;
}

export type Move<State> = RollMove<State> | InnerMove<State>;

export interface Step<ThePlan, State> {
  /** Steps that behave differently have different ids, since odds are remembered by id. */
  id: string;
  /** Falsy when it is not this step's turn. */
  move(plan: ThePlan, state: State): Move<State> | undefined | false;
}

/** Every plan carries its own steps. Fields named in `WORDING` must not affect what the steps do. */
export interface Plan<State> {
  steps: readonly Step<never, State>[];
}

export const WORDING: ReadonlySet<string> = new Set(['cause', 'basis', 'modifiers', 'parts']);

export const runInner = <Inner, State>(
  inner: Plan<Inner>,
  start: Inner,
  resume: (end: Inner) => State,
): Move<State> => ({ inner, start, resume });

export function nextMove<State>(plan: Plan<State>, state: State): Move<State> | undefined {
  for (const step of plan.steps) {
    const move = step.move(plan as never, state);
    if (move) return move;
  }
}
