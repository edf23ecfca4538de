// One shot's roll to hit, with its second die and its re-roll.
import { plainThreshold, type Threshold } from '../roll';
import { ATTACKER, type Step } from '../sequence/sequence';

/** A die that would need this much cannot hit. */
export const HOPELESS = 10;

export interface Aim {
  steps: readonly Step<Aim, AimState>[];
  hit: Threshold;
  /** The one second attempt at a miss. */
  reroll: Threshold | undefined;
}

export const canHit = ({ hit, reroll = hit }: Aim) => Math.min(hit.need, reroll.need) < HOPELESS;

export interface AimState {
  rerolling: boolean;
  naturalSix: boolean;
  /** Null until it is settled. */
  hits: boolean | null;
}

export const AIM_START: AimState = { rerolling: false, naturalSix: false, hits: null };

/** A need of 7, 8 or 9 is a natural 6 and then a 4+, 5+ or 6. */
export const secondDieNeed = (need: number) => need - 3;

export const AIM_STEPS: Aim['steps'] = [
  {
    id: 'hit',
    move({ hit, reroll }, { rerolling, naturalSix, hits }) {
      if (hits !== null) return;
      const attempt = (rerolling && reroll) || hit;
      const threshold = naturalSix ? plainThreshold('Second die', secondDieNeed(attempt.need)) : attempt;
      return {
        roll: { purpose: 'hit', by: ATTACKER, dice: 1, threshold },
        resolve([face]) {
          if (face === 6 && threshold.need > 6 && threshold.need < HOPELESS) {
            return { state: { rerolling, naturalSix: true, hits: null }, verdict: 'secondDie' };
          }
          const lands = face >= threshold.need;
          if (!lands && reroll && !rerolling) return { state: { ...AIM_START, rerolling: true }, verdict: 'reroll' };
          return {
            state: { rerolling: false, naturalSix: naturalSix || face === 6, hits: lands },
            verdict: lands ? 'hit' : 'miss',
          };
        },
      };
    },
  },
];
