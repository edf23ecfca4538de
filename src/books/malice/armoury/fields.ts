// A force field is tested once in an attack, and the margin says how many of its hits it stops.
import { spending } from '../../../rules/body';
import { sum } from '../../../rules/dice';
import { certain, type Threshold } from '../../../rules/roll';
import { TARGET } from '../../../rules/sequence/sequence';
import { type Attack, type AttackState, withBody } from '../../../rules/steps/attack';
import type { Strike } from '../../../rules/steps/strike';
import { characteristicTest, meets } from '../../../rules/tests';
import { GEAR } from '../../../traits/gear';
import type { Trait, Traits } from '../../../traits/trait';
import { wrapHit } from './aftereffect';
import { before } from './steps';

interface Field {
  test: Threshold;
  /** The trait that a 6 burns out. */
  overloads: string | undefined;
}
type Shielded = Strike & { field?: Field };

/** In an attack's `due`: the field has been tested, and one entry for each hit that it will yet stop. */
const [TESTED, HOLDS] = ['fieldTested', 'fieldHolds'];

/** The field takes the hits in the order that they would land. */
const lessOneHit = (state: AttackState, due: readonly string[]): AttackState =>
  state.criticals ? { ...state, due, criticals: state.criticals - 1 } : { ...state, due, hits: state.hits - 1 };

const FIELD_STEP: Attack['steps'][number] = {
  id: 'field',
  move({ volley }, state) {
    const field = (state.criticals || state.hits) && (volley?.strike as Shielded | undefined)?.field;
    const { due, bodies } = state;
    if (!field || bodies[TARGET].state === 'out') return;
    const { test, overloads } = field;
    if (due.includes(HOLDS))
      return {
        roll: { purpose: 'ward', by: TARGET, dice: 0, threshold: certain(test.basis.label) },
        resolve: () => ({
          state: lessOneHit(state, due.toSpliced(due.indexOf(HOLDS), 1)),
          verdict: 'pass',
          reading: { text: 'Stopped', tone: 'safe' },
        }),
      };
    if (due.includes(TESTED)) return;
    return {
      roll: { purpose: 'ward', by: TARGET, dice: 1, threshold: test },
      resolve(faces) {
        const margin = test.need - sum(faces);
        if (meets(test, faces))
          return {
            state: lessOneHit(state, [...due, TESTED, ...Array<string>(margin).fill(HOLDS)]),
            verdict: 'pass',
            reading: { text: `Stops ${margin + 1}`, tone: 'safe' },
          };
        const tested = { ...state, due: [...due, TESTED] };
        if (!overloads || sum(faces) < 6)
          return { state: tested, verdict: 'fail', reading: { text: 'Pierced', tone: 'harm' } };
        const body = spending(bodies[TARGET], overloads);
        return {
          state: withBody(tested, TARGET, body),
          verdict: 'fail',
          reading: { text: 'Burns out', tone: 'harm' },
          effect: { on: TARGET, body },
        };
      },
    };
  },
};

const withFieldStep = before('land', FIELD_STEP);

/** Of two fields, only the stronger works. */
function field(name: string, rating: number, overloads?: string): Pick<Trait, 'defend' | 'steps'> {
  const test = characteristicTest(name, rating);
  const rider = { test, effect: 'stops 1 hit, and 1 more for each pip under' };
  return {
    steps: withFieldStep,
    defend(strike) {
      if (strike.kind !== 'shot' && strike.kind !== 'area') return;
      wrapHit(strike, (hit: Shielded): Shielded => {
        if (hit.field && hit.field.test.need >= rating) return hit;
        const others = (hit.riders ?? []).filter(({ effect }) => effect !== rider.effect);
        return { ...hit, field: { test, overloads }, riders: [rider, ...others] };
      });
    },
  };
}

const stops = (rating: number) =>
  `Once in each attack by shot, blast or flame, a roll of ${rating} or less stops one hit, and one more for each pip under.`;

export const REFRACTOR = 'malice-refractor';

export const FIELDS: Traits = {
  'personal-powerfield': {
    name: 'Personal powerfield',
    summary: `${stops(5)} A 6 burns it out for the battle.`,
    ...field('Powerfield', 5, 'personal-powerfield'),
  },
  [REFRACTOR]: {
    name: 'Rated refractor field',
    summary: `${stops(2)} Its glow gives +1 to hit the wearer.`,
    targeted: GEAR['refractor-field'].targeted,
    ...field('Refractor field', 2),
  },
};
