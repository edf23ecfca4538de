// The contest of a fight, and all that its result brings.
import { happen, tryFor } from '../sequence/moves';
import { ATTACKER, opponentOf, type Role, runInner, TARGET, withRole } from '../sequence/sequence';
import { type Attack, type AttackState, having, withBody } from './attack';
import { CONTEST_START } from './contest';
import type { FlurryState } from './flurry';
import { landStrike } from './strike';

export const FIGHT_STEPS: Attack['steps'] = [
  {
    id: 'contest',
    move: ({ fight, parties }, state) =>
      fight &&
      state.margin === null &&
      runInner(fight.contest, CONTEST_START, ({ margin, fumbled, parried }): AttackState => {
        const owed = (role: Role) => (fumbled[role] && parties[role].ammo ? 1 : 0);
        const due = [
          ...fight.freeHits.map((_, place) => `freeHit${place}`),
          ...(fight.hurls && Number(margin) > 0 ? ['hurl'] : []),
          ...(parried === null ? [] : [`parried${parried}`]),
        ];
        return { ...state, margin, ammoRolls: [owed(ATTACKER), owed(TARGET)], due };
      }),
  },
  {
    id: 'freeHit',
    move({ fight }, state) {
      const place = fight ? fight.freeHits.findIndex((_, index) => state.due.includes(`freeHit${index}`)) : -1;
      if (!fight || place < 0) return;
      const strike = fight.freeHits[place];
      const after = having(state, `freeHit${place}`);
      return landStrike(strike, state.bodies[strike.victim], (body) => withBody(after, strike.victim, body));
    },
  },
  {
    id: 'flurry',
    move({ fight }, state) {
      if (!fight || !state.margin) return;
      const winner = state.margin > 0 ? ATTACKER : TARGET;
      const loser = opponentOf(winner);
      const flurry = fight.flurries[winner];
      const hits = Math.abs(state.margin);
      const start: FlurryState = { body: state.bodies[loser], hits, dealt: 0, due: flurry.bonus ? 'bonus' : 'finish' };
      const dealt = { ...state, margin: 0 };
      return runInner(flurry, start, ({ body }) => withBody(dealt, loser, body));
    },
  },
  {
    id: 'hurl',
    move: ({ ledge }, state) =>
      state.due.includes('hurl') &&
      state.bodies[TARGET].state !== 'out' &&
      happen<AttackState>(
        { ...having(state, 'hurl', 'hurled'), footing: ledge ? 'slipped' : state.footing },
        { on: TARGET, falls: true },
      ),
  },
  {
    id: 'sunder',
    move({ fight }, state) {
      if (!fight || !state.due.length) return;
      const role = state.due.includes(`parried${ATTACKER}`) ? ATTACKER : TARGET;
      const brittle = state.due.includes(`parried${role}`) && fight.brittle[role];
      if (!brittle) return;
      const after = having(state, `parried${role}`);
      return tryFor(
        { purpose: 'gambit', by: opponentOf(role), threshold: brittle.threshold, cause: brittle.threshold.basis.label },
        {
          state: { ...after, jammed: withRole(state.jammed, role, true) },
          effect: { on: role, loses: { slot: brittle.slot, how: 'broken' } },
        },
        { state: after },
      );
    },
  },
];
