import { AIM_STEPS } from './aim';
import { ATTACK_STEPS } from './attack';
import { CONTEST_STEPS, POOL_STEPS } from './contest';
import { FLURRY_STEPS } from './flurry';
import { STRIKE_STEPS } from './strike';

/** Every list of steps that a trait or a rulebook may change. */
export const CORE_STEPS = {
  attack: ATTACK_STEPS,
  aim: AIM_STEPS,
  contest: CONTEST_STEPS,
  pool: POOL_STEPS,
  flurry: FLURRY_STEPS,
  strike: STRIKE_STEPS,
};
export type Steps = typeof CORE_STEPS;
