// One shot's roll to hit, with its second die and its re-roll.
import { plainThreshold, type Threshold } from '../roll';
import { tryFor } from '../sequence/moves';
import { ATTACKER, type Step, TARGET } from '../sequence/sequence';

/** A die that would need this much cannot hit. */
export const HOPELESS = 10;

export interface Aim {
  steps: readonly Step<Aim, AimState>[];
  hit: Threshold;
  /** The one second attempt at a miss. */
  reroll: Threshold | undefined;
  /** The second attempt at a natural 1, which may be a better one. */
  rerollOne: Threshold | undefined;
  /** The target's chances to get out of the way of a hit. */
  evasions: readonly Threshold[];
  /** A miss by this many or fewer is a near one, unless it is a natural 1. */
  margin?: number;
}

/** With no aim, it cannot miss. */
export const canHit = (aim: Aim | undefined) => !aim || Math.min(aim.hit.need, (aim.reroll ?? aim.hit).need) < HOPELESS;

export interface AimState {
  rerolling: 'reroll' | 'rerollOne' | null;
  naturalSix: boolean;
  /** Null until it is settled. */
  hits: boolean | null;
  evasionsTried: number;
  /** Some die has come within the margin. */
  near: boolean;
}

export const AIM_START: AimState = { rerolling: null, naturalSix: false, hits: null, evasionsTried: 0, near: false };

/** A need of 7, 8 or 9 is a natural 6 and then a 4+, 5+ or 6. */
export const secondDieNeed = (need: number) => need - 3;

export const AIM_STEPS: Aim['steps'] = [
  {
    id: 'hit',
    move(aim, state) {
      const { rerolling, naturalSix, hits } = state;
      if (hits !== null) return;
      const attempt = (rerolling && aim[rerolling]) || aim.hit;
      const threshold = naturalSix ? plainThreshold('Second die', secondDieNeed(attempt.need)) : attempt;
      return {
        roll: { purpose: 'hit', by: ATTACKER, dice: 1, threshold },
        resolve([face]) {
          const near = state.near || (!!aim.margin && !naturalSix && face > 1 && face + aim.margin >= attempt.need);
          if (face === 6 && threshold.need > 6 && threshold.need < HOPELESS) {
            return { state: { ...state, naturalSix: true, near }, verdict: 'secondDie' };
          }
          const lands = face >= threshold.need;
          const second = face === 1 && !naturalSix ? 'rerollOne' : 'reroll';
          if (!lands && aim[second] && !rerolling)
            return { state: { ...AIM_START, rerolling: second, near }, verdict: 'reroll' };
          return {
            state: { ...AIM_START, naturalSix: naturalSix || face === 6, hits: lands, near },
            verdict: lands ? 'hit' : 'miss',
          };
        },
      };
    },
  },
  {
    id: 'evade',
    move({ evasions }, state) {
      const threshold = evasions[state.evasionsTried];
      return (
        state.hits === true &&
        threshold &&
        tryFor(
          { purpose: 'avoid', by: TARGET, threshold },
          { state: { ...state, hits: false } },
          { state: { ...state, evasionsTried: state.evasionsTried + 1 } },
        )
      );
    },
  },
];
