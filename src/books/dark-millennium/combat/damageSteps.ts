// One hit on a wound pool: a die and the Strength, any multiplier, and then what is left of the pool.

import { diceOf } from '../../../content/amount';
import { oncePer } from '../../../content/oncePer';
import { type Body, marked, spending, takenOut } from '../../../rules/body';
import { sum } from '../../../rules/dice';
import type { Reading, Verdict } from '../../../rules/roll';
import { tryFor } from '../../../rules/sequence/moves';
import { unspent } from '../../../rules/steps/injure';
import { awaits, cleared, endWoundRoll, type Strike, type StrikeState } from '../../../rules/steps/strike';
import { forceOf, negated, pointsOf, type Toll, throwOfToll } from '../../../rules/steps/toll';

type StrikeStep = Strike['steps'][number];

/** Points beyond the pool change nothing, so they are dropped, and a lascannon has as few states as a knife. */
function dealing(state: StrikeState, points: number) {
  const reading: Reading = points ? { text: `${points} damage`, tone: 'harm' } : { text: 'No damage', tone: 'dull' };
  const taken = Math.min(points, Math.max(1, state.body.wounds));
  return {
    state: points ? { ...cleared(state, 'damage'), points: taken } : endWoundRoll(state),
    total: points,
    reading,
  };
}

const FORCE: StrikeStep = {
  id: 'force',
  move({ toll: planned, damage, by, victim, cause }, state) {
    if (!awaits(state, 'wound')) return;
    const toll = planned as Toll;
    const alone = damage === 1;
    return {
      roll: {
        purpose: 'wound',
        by,
        ...throwOfToll(toll),
        cause,
        words: by === victim ? 'rolls for the damage taken' : 'rolls for damage',
        parts: alone ? [...toll.adds.parts, ...negated(toll.soak.parts)] : toll.adds.parts,
        suffered: by === victim || undefined,
      },
      resolve(faces) {
        const force = forceOf(toll, faces);
        if (alone) {
          const dealt = dealing(cleared(state, 'wound'), pointsOf(toll, force, 1));
          return { ...dealt, verdict: dealt.total ? 'pass' : 'fail' };
        }
        const reading: Reading = { text: `${force} × ${damage}`, tone: 'harm' };
        return { state: { ...cleared(state, 'wound'), points: force }, verdict: 'pass', total: force, reading };
      },
    };
  },
};

const MULTIPLY: StrikeStep = {
  id: 'multiply',
  move({ toll, damage, by, cause }, state) {
    if (!awaits(state, 'damage')) return;
    const { dice, sides, bonus } = diceOf(damage);
    const parts = negated((toll as Toll).soak.parts);
    return {
      roll: { purpose: 'damage', by, dice, sides, cause, parts, words: `multiplies the ${state.points}` },
      resolve: (faces) => ({
        ...dealing(state, pointsOf(toll as Toll, state.points, sum(faces) + bonus)),
        verdict: 'total',
      }),
    };
  },
};

/** A roll for each point, unless the hit would empty the pool outright. */
const ENDURE: StrikeStep = {
  id: 'endure',
  move({ shrug, victim }, state) {
    const { points, body } = state;
    if (!shrug || !points || points >= body.wounds) return;
    return (
      state.cleared.filter((id) => id === 'felt').length < points &&
      tryFor(
        { purpose: 'shrug', by: victim, threshold: shrug },
        { state: points > 1 ? { ...state, points: points - 1 } : endWoundRoll(state) },
        { state: cleared(state, 'felt') },
      )
    );
  },
};

interface Drained {
  body: Body;
  verdict: Verdict;
  reading?: Reading;
  cause?: string;
}

const leftWith = (body: Body, wounds: number, cause?: string): Drained => ({
  body: { ...body, wounds },
  verdict: 'woundLost',
  reading: { text: `${wounds} left`, tone: 'harm' },
  cause,
});

function emptied({ cushion, reprieve, downMark, out }: Strike, before: Body, face: number | undefined): Drained {
  const body = cushion && face ? spending(before, cushion.trait) : before;
  if (cushion && face && face <= cushion.upTo) return leftWith(body, 1, cushion.cause);
  if (out.need > 6 || (downMark && body.state === 'standing'))
    return { body: { ...(downMark ? marked(body, downMark) : body), state: 'down', wounds: 0 }, verdict: 'down' };
  const grit = body.state === 'standing' && unspent(body, reprieve);
  return grit ? leftWith(spending(body, grit.trait), 1, grit.cause) : { body: takenOut(body), verdict: 'out' };
}

const DRAIN: StrikeStep = {
  id: 'drain',
  move(strike, state) {
    const { points, body: before } = state;
    if (!points) return;
    const { victim, cushion } = strike;
    const empties = points >= before.wounds;
    const cushioned = empties && before.state === 'standing' && unspent(before, cushion);
    const words = cushioned
      ? `keeps a last point on ${cushioned.upTo} or less, with ${cushioned.cause}`
      : empties
        ? 'has no wounds to spare'
        : `loses ${points} of ${before.wounds} wounds`;
    return {
      roll: { purpose: 'injury', by: victim, dice: Number(Boolean(cushioned)), words },
      resolve([face]) {
        const { body, ...judgement } = empties
          ? emptied(strike, before, face)
          : leftWith(before, before.wounds - points);
        const total = before.wounds - body.wounds;
        return { state: endWoundRoll({ ...state, body }), ...judgement, total, effect: { on: victim, body } };
      },
    };
  },
};

/** Wards come first, since there is no roll to wound for them to follow. */
const REPLACEMENTS: Record<string, readonly StrikeStep[]> = {
  wound: [],
  save: [],
  damage: [FORCE, MULTIPLY],
  shrug: [ENDURE],
  injury: [DRAIN],
};

/** Any step that another rule has added stays where it is. */
export const pooledSteps = oncePer((steps: Strike['steps']) => steps.flatMap((step) => REPLACEMENTS[step.id] ?? step));
