// One hit, from its wound rolls to its injuries. Shots, blows and falls all share it.
import { type Amount, diceOf } from '../../content/amount';
import type { Body } from '../body';
import { sum } from '../dice';
import type { Threshold } from '../roll';
import { tryFor } from '../sequence/moves';
import { type Role, runInner, type Step } from '../sequence/sequence';
import { meets } from '../tests';
import { type Injuries, injure } from './injure';
import type { Toll } from './toll';

export interface Strike extends Injuries {
  steps: readonly Step<Strike, StrikeState>[];
  cause: string;
  by: Role;
  victim: Role;
  /** The victim's chances to avoid the whole hit. */
  evasions: readonly Threshold[];
  woundRolls: Amount;
  /** A need of 1 wounds without a roll. */
  wound: Threshold;
  save: Threshold;
  saveDice: number;
  /** Further saves, which nothing modifies. */
  wards: readonly Threshold[];
  damage: Amount;
  /** Ignores one point of damage. */
  shrug: Threshold | undefined;
  /** Stands in for `wound`, `save` and the injury roll, under a rule that brings the steps for it. */
  toll?: Toll;
  /** Marks that a rule's own steps may leave, for the odds panel to list. */
  leaves?: readonly string[];
  /** What a book's steps add to the hit: a test of the victim's and what passing it does, and a mark that it may leave. */
  riders?: readonly { test?: Threshold; effect: string; mark?: string }[];
}

export interface StrikeState {
  body: Body;
  /** Still to make; null until their number is known. */
  woundRolls: number | null;
  /** The ids of the steps that the current wound roll has got past. */
  cleared: readonly string[];
  /** Damage still to take. */
  points: number;
}

/** Hits on a fighter who is already out change nothing, so they are not rolled. */
export const landStrike = <State>(strike: Strike, body: Body, resume: (body: Body) => State) =>
  runInner<StrikeState, State>(
    strike,
    { body, woundRolls: body.state === 'out' ? 0 : null, cleared: [], points: 0 },
    (end) => resume(end.body),
  );

export const endWoundRoll = ({ body, woundRolls }: StrikeState): StrikeState => ({
  body,
  woundRolls: body.state === 'out' ? 0 : Number(woundRolls) - 1,
  cleared: [],
  points: 0,
});

export const awaits = ({ woundRolls, cleared }: StrikeState, id: string) =>
  Boolean(woundRolls) && !cleared.includes(id);
export const cleared = (state: StrikeState, id: string): StrikeState => ({ ...state, cleared: [...state.cleared, id] });

function endPoint(state: StrikeState, body: Body): StrikeState {
  const next = { ...state, body, points: state.points - 1, cleared: state.cleared.filter((id) => id !== 'shrug') };
  return next.points && body.state !== 'out' ? next : endWoundRoll(next);
}

export const STRIKE_STEPS: Strike['steps'] = [
  {
    id: 'evade',
    move({ evasions, victim }, state) {
      const threshold = state.woundRolls === null && evasions[state.cleared.length];
      return (
        threshold &&
        tryFor(
          { purpose: 'avoid', by: victim, threshold },
          { state: { ...state, woundRolls: 0, cleared: [] } },
          { state: cleared(state, 'evade') },
        )
      );
    },
  },
  {
    id: 'woundRolls',
    move({ woundRolls, by, cause }, state) {
      if (state.woundRolls !== null) return;
      const { dice, sides, bonus } = diceOf(woundRolls);
      return {
        roll: { purpose: 'woundRolls', by, dice, sides, cause, silent: !dice },
        resolve: (faces) => ({
          state: { ...state, woundRolls: sum(faces) + bonus, cleared: [] },
          verdict: 'total',
          total: sum(faces) + bonus,
        }),
      };
    },
  },
  {
    id: 'wound',
    move: ({ wound, by, victim, cause }, state) =>
      awaits(state, 'wound') && {
        roll: {
          purpose: 'wound',
          by,
          dice: wound.need > 1 ? 1 : 0,
          threshold: wound,
          cause,
          suffered: by === victim || undefined,
        },
        resolve: (faces) =>
          meets(wound, faces)
            ? { state: cleared(state, 'wound'), verdict: 'pass' }
            : { state: endWoundRoll(state), verdict: 'fail' },
      },
  },
  {
    id: 'save',
    move: ({ save, saveDice, victim }, state) =>
      awaits(state, 'save') && {
        roll: { purpose: 'save', by: victim, dice: save.need > saveDice * 6 ? 0 : saveDice, threshold: save },
        resolve: (faces) =>
          meets(save, faces)
            ? { state: endWoundRoll(state), verdict: 'pass' }
            : { state: cleared(state, 'save'), verdict: 'fail' },
      },
  },
  {
    id: 'ward',
    move({ wards, victim }, state) {
      const place = wards.findIndex((_, index) => awaits(state, `ward${index}`));
      return (
        place >= 0 &&
        tryFor(
          { purpose: 'ward', by: victim, threshold: wards[place] },
          { state: endWoundRoll(state) },
          { state: cleared(state, `ward${place}`) },
        )
      );
    },
  },
  {
    id: 'damage',
    move({ damage, by, cause }, state) {
      if (!awaits(state, 'damage')) return;
      const { dice, sides, bonus } = diceOf(damage);
      return {
        roll: { purpose: 'damage', by, dice, sides, cause, silent: damage === 1 },
        resolve(faces) {
          const total = sum(faces) + bonus;
          return {
            state: total ? { ...cleared(state, 'damage'), points: total } : endWoundRoll(state),
            verdict: 'total',
            total,
          };
        },
      };
    },
  },
  {
    id: 'shrug',
    move: ({ shrug, victim }, state) =>
      shrug &&
      state.points > 0 &&
      awaits(state, 'shrug') &&
      tryFor(
        { purpose: 'shrug', by: victim, threshold: shrug },
        { state: endPoint(state, state.body) },
        { state: cleared(state, 'shrug') },
      ),
  },
  {
    id: 'injury',
    move(strike, state) {
      if (!state.points) return;
      const { victim, out } = strike;
      const lastWound = state.body.wounds <= 1 || strike.outright;
      return {
        roll: {
          purpose: 'injury',
          by: victim,
          dice: lastWound && out.need > 1 ? 1 : 0,
          threshold: lastWound ? out : undefined,
        },
        resolve([face]) {
          const { body, ...judgement } = injure(state.body, strike, face);
          return { state: endPoint(state, body), ...judgement, effect: { on: victim, body } };
        },
      };
    },
  },
];
