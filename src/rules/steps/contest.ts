// Who wins a fight: each side in turn throws its attack dice, suffers parries and scores, and the scores are compared.
import type { Modifier, Total } from '../roll';
import { totalOf } from '../roll';
import { ATTACKER, opponentOf, type Pair, type Role, runInner, type Step, TARGET } from '../sequence/sequence';
import { highestFirst } from '../throws';

/** One side's attack dice. */
export interface Pool {
  steps: readonly Step<Pool, PoolState>[];
  by: Role;
  dice: Total;
  /** The opponent's parries that were not cancelled. */
  parriesAgainst: number;
  fumbleCost: number;
  /** Dice that show this or less are thrown again, once. */
  rerollsUpTo: number;
  /** Something hangs on whether it was parried, so the ending must say. */
  notesParries: boolean;
  /** What is added to the dice. */
  bonus: Total;
}

export interface PoolState {
  /** Highest first; empty before the throw and after scoring. */
  faces: readonly number[];
  /** Dice that are yet to be thrown again. */
  loose: number;
  parried: number;
  /** Points that fumbles hand to the opponent. */
  gift: number;
  score: number | null;
}

const PARRY_FROM = 5;
const count = (faces: readonly number[], face: number) => faces.filter((shown) => shown === face).length;

export const POOL_STEPS: Pool['steps'] = [
  {
    id: 'attackDice',
    move: ({ by, dice, rerollsUpTo }, state) =>
      state.score === null &&
      !state.faces.length &&
      !state.loose && {
        roll: { purpose: 'attackDice', by, dice: dice.value, parts: dice.parts },
        resolve(thrown) {
          const faces = rerollsUpTo ? thrown.filter((face) => face > rerollsUpTo) : thrown;
          return { state: { ...state, faces, loose: thrown.length - faces.length }, verdict: 'total' };
        },
      },
  },
  {
    id: 'rerollDice',
    move: ({ by, rerollsUpTo }, state) =>
      state.loose > 0 && {
        roll: { purpose: 'rerollDice', by, dice: state.loose },
        resolve: (faces) => ({
          state: { ...state, faces: highestFirst([...state.faces, ...faces]), loose: 0 },
          verdict: 'total',
          total: rerollsUpTo,
        }),
      },
  },
  {
    id: 'parry',
    move: ({ by, parriesAgainst }, state) =>
      state.parried < parriesAgainst &&
      state.faces[0] >= PARRY_FROM && {
        roll: { purpose: 'parry', by: opponentOf(by), dice: 1 },
        resolve: ([face]) => ({
          state: { ...state, faces: highestFirst([face, ...state.faces.slice(1)]), parried: state.parried + 1 },
          verdict: 'total',
          total: state.faces[0],
        }),
      },
  },
  {
    id: 'fumble',
    move({ by, fumbleCost }, state) {
      const gift = count(state.faces, 1) * fumbleCost;
      return (
        gift > state.gift && {
          roll: { purpose: 'fumble', by, dice: 0 },
          resolve: () => ({ state: { ...state, gift }, verdict: 'total', total: gift }),
        }
      );
    },
  },
  {
    id: 'score',
    move({ by, bonus, notesParries }, { faces, gift, parried }) {
      if (!faces.length) return;
      const criticals = count(faces, 6);
      const parts: Modifier[] = [
        { label: 'Highest die', value: faces[0] },
        ...(criticals ? [{ label: 'Criticals', value: criticals }] : []),
        ...bonus.parts,
      ];
      const score = totalOf(parts);
      return {
        roll: { purpose: 'score', by, dice: 0, parts },
        resolve: () => ({
          state: { faces: [], loose: 0, parried: Number(notesParries && parried > 0), gift, score },
          verdict: 'total',
          total: score,
        }),
      };
    },
  },
];

export interface Contest {
  steps: readonly Step<Contest, ContestState>[];
  pools: Pair<Pool>;
  /** The side with the higher Initiative, which wins a tie. */
  quicker: Role | null;
  /** The most hits that each can score. */
  limits: Pair<number | undefined>;
}

export interface ContestState {
  thrown: number;
  scores: Pair<number>;
  fumbled: Pair<boolean>;
  /** The side whose dice were parried, where that is noted. Parries cancel, so there is at most one. */
  parried: Role | null;
  /** Positive when the attacker wins, by that many hits; null until the scores are compared. */
  margin: number | null;
}

export const CONTEST_START: ContestState = {
  thrown: 0,
  scores: [0, 0],
  fumbled: [false, false],
  parried: null,
  margin: null,
};
const POOL_START: PoolState = { faces: [], loose: 0, parried: 0, gift: 0, score: null };

export const CONTEST_STEPS: Contest['steps'] = [
  {
    id: 'pool',
    move: ({ pools }, { thrown, scores: [attacker, target], fumbled, parried: earlier }) =>
      thrown < pools.length &&
      runInner(
        pools[thrown],
        POOL_START,
        ({ gift, score, parried }): ContestState => ({
          thrown: thrown + 1,
          scores:
            thrown === ATTACKER ? [attacker + Number(score), target + gift] : [attacker + gift, target + Number(score)],
          fumbled: thrown === ATTACKER ? [gift > 0, fumbled[TARGET]] : [fumbled[ATTACKER], gift > 0],
          parried: parried ? pools[thrown].by : earlier,
          margin: null,
        }),
      ),
  },
  {
    id: 'clash',
    move({ quicker, limits }, state) {
      if (state.margin !== null) return;
      const { scores } = state;
      const tied = scores[ATTACKER] === scores[TARGET];
      const by = tied ? (quicker ?? ATTACKER) : scores[ATTACKER] > scores[TARGET] ? ATTACKER : TARGET;
      const parts = [
        { label: 'Score', value: scores[by] },
        { label: "Opponent's score", value: -scores[opponentOf(by)] },
        ...(tied && quicker !== null ? [{ label: 'Higher Initiative', value: 1 }] : []),
      ];
      const lead = totalOf(parts);
      const hits = Math.min(lead, limits[by] ?? Number.POSITIVE_INFINITY);
      return {
        roll: {
          purpose: 'clash',
          by,
          dice: 0,
          parts,
          cause: state.fumbled.includes(true) ? 'with fumbles' : undefined,
        },
        resolve: () => ({
          state: { ...state, scores: [0, 0], margin: by === ATTACKER ? hits : -hits },
          verdict: lead ? 'win' : 'tie',
          total: hits,
          reading: lead && !hits ? { text: 'Out of reach', tone: 'dull' } : undefined,
        }),
      };
    },
  },
];
