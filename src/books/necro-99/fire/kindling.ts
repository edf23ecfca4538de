// The first point of damage from an incendiary sets its victim alight in place of hurting it.
import { oncePer } from '../../../content/oncePer';
import { happen } from '../../../rules/sequence/moves';
import { awaits, endWoundRoll, type Strike } from '../../../rules/steps/strike';
import { countersOn, FLAMED, withCounters } from './counters';

const KINDLE: Strike['steps'][number] = {
  id: 'kindle',
  move({ victim }, state) {
    if (!state.points || awaits(state, 'damage') || countersOn(state.body)) return;
    const body = withCounters(state.body, 1);
    const alight = { ...state, body, points: state.points - 1 };
    return happen(alight.points ? alight : endWoundRoll(alight), { on: victim, body });
  },
};

/** The same list each time, since odds are remembered by it. */
const withKindle = oncePer((steps: Strike['steps']) => [KINDLE, ...steps]);

export function kindling(strike: Strike): Strike {
  const steps = withKindle(strike.steps);
  return { ...strike, steps, riders: [...(strike.riders ?? []), { effect: 'sets it alight', mark: FLAMED[0] }] };
}
