// A whole attack: a volley or a fight, then a fall from a ledge, then ammo rolls.

import { takenOut } from '../body';
import { tryFor } from '../sequence/moves';
import { ATTACKER, type Role, runInner, TARGET, withRole } from '../sequence/sequence';
import { type Attack, type AttackState, withBody } from './attack';
import { FIGHT_STEPS } from './fightSteps';
import { outcomeIn, RISKED, RUINED } from './hazard';
import { landStrike } from './strike';
import { ENCORE_STEP, VOLLEY_STEPS } from './volleySteps';

const ammoStep = (by: Role): Attack['steps'][number] => ({
  id: `ammo${by}`,
  move({ parties }, state) {
    const { ammo } = parties[by];
    const [owed, body] = [state.ammoRolls[by], state.bodies[by]];
    if (!ammo || !owed || body.state === 'out') return;
    return runInner(ammo, { body, owed: owed * (ammo.rolls ?? 1), failures: 0, dry: false }, (end) => ({
      ...withBody(state, by, end.body),
      ammoRolls: withRole(state.ammoRolls, by, 0),
      jammed: withRole(state.jammed, by, state.jammed[by] || end.dry),
    }));
  },
});

/** It comes before the ammo rolls, which a ruined weapon does not make. */
const HAZARD_STEP: Attack['steps'][number] = {
  id: 'hazard',
  move({ hazard }, state) {
    if (!hazard) return;
    const [owed, body] = [state.ammoRolls[ATTACKER], state.bodies[ATTACKER]];
    if (!owed || body.state === 'out' || outcomeIn(state.due) !== undefined) return;
    return runInner(hazard, { body, owed, stage: '', outcome: '', ruined: false }, ({ body, outcome, ruined }) => ({
      ...withBody(state, ATTACKER, body),
      ammoRolls: withRole(state.ammoRolls, ATTACKER, ruined ? 0 : owed),
      jammed: withRole(state.jammed, ATTACKER, state.jammed[ATTACKER] || ruined),
      due: [...state.due, RISKED + outcome, ...(ruined ? [RUINED] : [])],
    }));
  },
};

const LEDGE_STEPS: Attack['steps'] = [
  {
    id: 'footing',
    move({ ledge, volley }, state) {
      const threshold = ledge?.footing;
      const stance = state.bodies[TARGET].state;
      const teeters =
        stance !== 'out' && (state.footing === 'rocked' || (state.footing === 'steady' && stance === 'down'));
      // With two weapons, the second's attack makes the one test.
      if (!threshold || !teeters || volley?.encore) return;
      return tryFor<AttackState>(
        { purpose: 'footing', by: TARGET, threshold },
        { state: { ...state, footing: 'kept' } },
        { state: { ...state, footing: 'slipped' }, effect: { on: TARGET, falls: true } },
      );
    },
  },
  {
    id: 'fall',
    move({ ledge }, state) {
      if (state.footing !== 'slipped') return;
      const fallen: AttackState = { ...state, footing: 'fell' };
      if (ledge?.landing)
        return landStrike(ledge.landing, state.bodies[TARGET], (body) => withBody(fallen, TARGET, body));
      const body = takenOut(state.bodies[TARGET]);
      return {
        roll: { purpose: 'pit', by: TARGET, dice: 0 },
        resolve: () => ({ state: withBody(fallen, TARGET, body), verdict: 'out', effect: { on: TARGET, body } }),
      };
    },
  },
];

export const ATTACK_STEPS: Attack['steps'] = [
  ...VOLLEY_STEPS,
  ...FIGHT_STEPS,
  ...LEDGE_STEPS,
  HAZARD_STEP,
  ammoStep(ATTACKER),
  ammoStep(TARGET),
  ENCORE_STEP,
];
