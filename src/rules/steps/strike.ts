// One hit, from its wound rolls to its injuries. Shots, blows and falls all share it.
import { type Amount, diceOf } from '../../content/amount';
import { type Body, takenOut, withFleshWound } from '../body';
import { sum } from '../dice';
import type { Threshold } from '../roll';
import { opponentOf, type Role, runInner, type Step } from '../sequence/sequence';
import { meets } from '../tests';

export interface Strike {
  steps: readonly Step<Strike, StrikeState>[];
  cause: string;
  victim: Role;
  fleshWoundLimit: number;
  woundRolls: Amount;
  /** A need of 1 wounds without a roll. */
  wound: Threshold;
  save: Threshold;
  saveDice: number;
  damage: Amount;
  /** The injury roll that takes the victim Out of Action; 1 needs no roll. */
  out: Threshold;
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

function injure(body: Body, { fleshWoundLimit, out }: Strike, face: number) {
  if (body.wounds > 1) return { body: { ...body, wounds: body.wounds - 1 }, verdict: 'woundLost' } as const;
  if (face >= out.need) return { body: takenOut(body), verdict: 'out' } as const;
  if (face === 1) return { body: withFleshWound(body, fleshWoundLimit), verdict: 'fleshWound' } as const;
  return { body: { ...body, state: 'down', wounds: 0 }, verdict: 'down' } as const;
}

export const STRIKE_STEPS: Strike['steps'] = [
  {
    id: 'woundRolls',
    move({ woundRolls, victim, cause }, state) {
      if (state.woundRolls !== null) return;
      const { dice, sides, bonus } = diceOf(woundRolls);
      return {
        roll: { purpose: 'woundRolls', by: opponentOf(victim), dice, sides, cause, silent: !dice },
        resolve: (faces) => ({
          state: { ...state, woundRolls: sum(faces) + bonus },
          verdict: 'total',
          total: sum(faces) + bonus,
        }),
      };
    },
  },
  {
    id: 'wound',
    move: ({ wound, victim, cause }, state) =>
      awaits(state, 'wound') && {
        roll: { purpose: 'wound', by: opponentOf(victim), dice: wound.need > 1 ? 1 : 0, threshold: wound, cause },
        resolve: (faces) =>
          !faces.length || meets(wound, faces)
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
    id: 'damage',
    move({ damage, victim, cause }, state) {
      if (!awaits(state, 'damage')) return;
      const { dice, sides, bonus } = diceOf(damage);
      return {
        roll: { purpose: 'damage', by: opponentOf(victim), dice, sides, cause, silent: damage === 1 },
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
    id: 'injury',
    move(strike, state) {
      if (!state.points) return;
      const { victim, out } = strike;
      const lastWound = state.body.wounds <= 1;
      return {
        roll: {
          purpose: 'injury',
          by: victim,
          dice: lastWound && out.need > 1 ? 1 : 0,
          threshold: lastWound ? out : undefined,
        },
        resolve([face = 1]) {
          const { body, verdict } = injure(state.body, strike, face);
          const hurt = { ...state, body, points: state.points - 1 };
          return {
            state: hurt.points && body.state !== 'out' ? hurt : endWoundRoll(hurt),
            verdict,
            effect: { on: victim, body },
          };
        },
      };
    },
  },
];
