import { AIM_STEPS } from './aim';
import { AMMO_STEPS } from './ammo';
import { ATTACK_STEPS } from './attackSteps';
import { CONTEST_STEPS, POOL_STEPS } from './contest';
import { FLURRY_STEPS } from './flurry';
import { GAMBIT_STEPS } from './gambit';
import { STRIKE_STEPS } from './strike';

/** Every list of steps that a trait or a rulebook may change. */
export const CORE_STEPS = {
  attack: ATTACK_STEPS,
  gambit: GAMBIT_STEPS,
  aim: AIM_STEPS,
  ammo: AMMO_STEPS,
  contest: CONTEST_STEPS,
  pool: POOL_STEPS,
  flurry: FLURRY_STEPS,
  strike: STRIKE_STEPS,
};
export type Steps = typeof CORE_STEPS;
