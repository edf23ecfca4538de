// Shots, their hits, and what follows from having been hit at all.

import { diceOf } from '../../content/amount';
import { marked } from '../body';
import { sum } from '../dice';
import { plainThreshold } from '../roll';
import { happen, tryFor } from '../sequence/moves';
import { ATTACKER, runInner, TARGET, withRole } from '../sequence/sequence';
import { AIM_START } from './aim';
import { type Attack, type AttackState, having, runWithin, type Volley, withBody } from './attack';
import { landStrike } from './strike';
import { SUPPRESSED, takesHold } from './suppression';

const SEQUELS = ['forfeits', 'affliction', 'cookOff', 'suppression'] as const;
const COOK_OFF: ReturnType<typeof plainThreshold> = { ...plainThreshold('Carrying grenades', 5), under: true };

function struck({ volley, ledge }: Attack, state: AttackState): AttackState {
  const sequels = SEQUELS.filter((name) => volley?.[name] !== undefined && !state.due.includes(name));
  return {
    ...state,
    footing: ledge?.onAnyHit ? 'rocked' : state.footing,
    due: sequels.length ? [...state.due, ...sequels] : state.due,
  };
}

export const VOLLEY_STEPS: Attack['steps'] = [
  {
    id: 'number',
    move({ volley }, state) {
      if (state.shotsLeft !== null) return;
      const { shots, fewest, most = Number.POSITIVE_INFINITY, aim, strike } = volley as Volley;
      const { dice, sides, bonus } = diceOf(shots);
      return {
        roll: { purpose: aim ? 'shots' : 'hits', by: ATTACKER, dice, sides, cause: strike.cause },
        resolve(faces) {
          const total = Math.min(most, Math.max(fewest, sum(faces) + bonus));
          return { state: { ...state, shotsLeft: total }, verdict: 'total', total };
        },
      };
    },
  },
  {
    id: 'land',
    move({ volley }, state) {
      const { criticals, hits, bodies } = state;
      if (!volley || !(criticals || hits)) return;
      const fewer = criticals ? { ...state, criticals: criticals - 1 } : { ...state, hits: hits - 1 };
      const strike = (criticals && volley.critical) || volley.strike;
      return landStrike(strike, bodies[TARGET], (body) => withBody(fewer, TARGET, body));
    },
  },
  {
    id: 'shoot',
    move(attack, state) {
      const { volley } = attack;
      const { shotsLeft, ammoRolls } = state;
      if (!volley || !shotsLeft) return;
      const { aim, hitsPerShot, hitsPerSix, critical } = volley;
      if (!aim)
        return happen(struck(attack, { ...state, shotsLeft: 0, hits: shotsLeft * hitsPerShot }), { on: TARGET });
      return runInner(aim, AIM_START, ({ hits, naturalSix, near }): AttackState => {
        const criticals = hits && naturalSix && critical ? hitsPerShot : 0;
        return {
          ...(hits ? struck(attack, state) : near ? having(state, 'suppression', 'suppression') : state),
          shotsLeft: shotsLeft - 1,
          criticals,
          hits: hits ? hitsPerShot - criticals + (naturalSix ? hitsPerSix : 0) : 0,
          ammoRolls: withRole(ammoRolls, ATTACKER, ammoRolls[ATTACKER] + Number(naturalSix && volley.owesAmmo)),
        };
      });
    },
  },
  {
    id: 'forfeit',
    move: ({ volley }, state) =>
      volley?.forfeits !== undefined &&
      state.due.includes('forfeits') &&
      happen(
        { ...having(state, 'forfeits'), jammed: withRole(state.jammed, ATTACKER, true) },
        { on: ATTACKER, loses: { slot: volley.forfeits, how: 'thrown' } },
      ),
  },
  {
    id: 'afflict',
    move({ volley }, state) {
      if (!volley?.affliction) return;
      const { mark, cause, test, dice, ward, lesser, strike } = volley.affliction;
      const before = state.bodies[TARGET];
      if (strike && state.due.includes('afflicted'))
        return landStrike(strike, before, (body) => withBody(having(state, 'afflicted'), TARGET, body));
      if (!state.due.includes('affliction')) return;
      const spared = having(having(state, 'unwarded'), 'affliction');
      if (before.state !== 'standing' || before.marks.includes(mark)) return happen(spared, { on: TARGET });
      if (ward && !state.due.includes('unwarded'))
        return tryFor(
          { purpose: 'resist', by: TARGET, threshold: ward, cause },
          { state: spared },
          { state: having(state, 'unwarded', 'unwarded') },
        );
      const leaving = (left: string, after: AttackState) => {
        const body = marked(before, left);
        return { state: withBody(after, TARGET, body), effect: { on: TARGET, body } as const };
      };
      const caught = leaving(mark, strike ? having(spared, 'affliction', 'afflicted') : spared);
      if (!test) return happen(caught.state, caught.effect);
      const resisted = lesser ? leaving(lesser, spared) : { state: spared };
      return tryFor({ purpose: 'resist', by: TARGET, threshold: test, cause, ...(dice && { dice }) }, resisted, caught);
    },
  },
  {
    id: 'cookOff',
    move({ volley }, state) {
      if (!volley?.cookOff) return;
      const { slot, cause, blast } = volley.cookOff;
      if (state.due.includes('blast')) return runWithin(blast, having(state, 'blast'));
      return (
        state.due.includes('cookOff') &&
        tryFor(
          { purpose: 'cookOff', by: TARGET, threshold: COOK_OFF, cause },
          { state: having(state, 'cookOff') },
          { state: having(state, 'cookOff', 'blast'), effect: { on: TARGET, detonates: slot } },
        )
      );
    },
  },
  {
    id: 'suppress',
    move({ volley }, state) {
      if (!volley?.suppression || !state.due.includes('suppression')) return;
      const before = state.bodies[TARGET];
      if (!takesHold(volley.suppression, before)) return happen(having(state, 'suppression'), { on: TARGET });
      const body = marked(before, volley.suppression.mark);
      return happen(withBody(having(state, 'suppression', SUPPRESSED), TARGET, body), { on: TARGET, body });
    },
  },
];

/** After the first weapon's ammo rolls, since an explosion may stop the second. */
export const ENCORE_STEP: Attack['steps'][number] = {
  id: 'encore',
  move({ volley }, state) {
    if (!volley?.encore || state.bodies[ATTACKER].state !== 'standing') return;
    const { slot, attack } = volley.encore;
    if (state.due.includes('draw')) return happen(having(state, 'draw', 'encore'), { on: ATTACKER, fires: slot });
    return state.due.includes('encore') && runWithin(attack, having(state, 'encore'));
  },
};
