// Less-than-lethal blows. The hit runs as an inner sequence, so this works with any book's rules for damage.

import type { Arm } from '../../../content/arms';
import { oncePer } from '../../../content/oncePer';
import type { FightDraft } from '../../../rules/attack/drafts';
import { type AttackContext, statsOf } from '../../../rules/attack/hooks';
import { planTest } from '../../../rules/attack/planTest';
import { type Body, marked, takenOut } from '../../../rules/body';
import type { Modifier, Threshold } from '../../../rules/roll';
import { happen, tryFor } from '../../../rules/sequence/moves';
import { type Step, withRole } from '../../../rules/sequence/sequence';
import type { Flurry } from '../../../rules/steps/flurry';
import { landStrike, STRIKE_STEPS, type Strike, type StrikeState } from '../../../rules/steps/strike';
import { isMachine } from '../armoury/aftereffect';
import { fatigueOf, KNOCKED_OUT, withFatigue } from './fatigue';
import { revise, withBlows } from './revising';

interface Tiring extends Strike {
  hit: Strike;
  stamina: Threshold;
  /** The most fatigue that the victim can bear. */
  bears: number;
}

const next = (body: Body, ...due: string[]): StrikeState => ({ body, woundRolls: 0, cleared: due, points: 0 });

const TIRING_STEPS: readonly Step<Tiring, StrikeState>[] = [
  ...STRIKE_STEPS.filter(({ id }) => id === 'evade'),
  {
    id: 'tiringHit',
    move: ({ hit }, state) =>
      state.woundRolls === null &&
      landStrike(hit, state.body, (body) => (body.state === 'standing' ? next(body, 'stamina') : next(body))),
  },
  {
    id: 'stamina',
    move({ stamina, bears, victim }, { body, cleared: [due] }) {
      const becomes = (after: Body, ...then: string[]) => happen(next(after, ...then), { on: victim, body: after });
      if (due === 'collapse') return becomes(takenOut(body), 'senseless');
      if (due === 'senseless') return becomes(marked(body, KNOCKED_OUT));
      if (due !== 'stamina') return;
      const tired = withFatigue(body, 1);
      return tryFor(
        { purpose: 'resist', by: victim, threshold: stamina, cause: 'Fatigue' },
        { state: next(body) },
        {
          state: fatigueOf(tired) > bears ? next(tired, 'collapse') : next(tired),
          effect: { on: victim, body: tired },
        },
      );
    },
  },
];

const SPARE: Flurry['steps'][number] = {
  id: 'spare',
  move({ strikes: [{ victim }] }, state) {
    if (state.due === 'nothing' || state.body.state !== 'out' || state.body.marks.includes(KNOCKED_OUT)) return;
    const body = marked(state.body, KNOCKED_OUT);
    return happen({ ...state, body }, { on: victim, body });
  },
};

/** Equal lists are one object, since odds are remembered by it. */
const withSpare = oncePer((steps: Flurry['steps']) => [...steps, SPARE]);

const sparing = (flurry: Flurry): Flurry => ({ ...flurry, steps: withSpare(flurry.steps) });

/** Makes the blows of some weapons less than lethal. If all are, whoever they take out is only knocked out. */
export function subdue(
  draft: FightDraft,
  context: AttackContext,
  isSoft: (weapon?: Arm) => boolean,
  modifiers: Modifier[] = [],
) {
  revise(draft, (fight, corner) => {
    const { role, rival, weapons } = corner;
    if (isMachine(rival) || !weapons.some(isSoft)) return fight;
    const stamina = planTest(context, rival, 't', 'fatigue', modifiers);
    const bears = statsOf(context, rival).t;
    const tiring = (hit: Strike): Tiring => ({
      ...hit,
      steps: TIRING_STEPS as Strike['steps'],
      riders: [...(hit.riders ?? []), { test: stamina, effect: 'shrugs off fatigue' }],
      hit: { ...hit, evasions: [] },
      stamina,
      bears,
    });
    const tired = withBlows(fight, corner, (hit, weapon) => (isSoft(weapon) ? tiring(hit) : hit));
    if (!weapons.every(isSoft)) return tired;
    return { ...tired, flurries: withRole(tired.flurries, role, sparing(tired.flurries[role])) };
  });
}
